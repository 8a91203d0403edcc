// Reads the approvals and waivers on a pull request: comments with codes, and approving reviews.
import type { Approval, FoundApprovals, Waiver } from '../model/approval.ts';
import type { Policy } from '../model/policy.ts';
import { type Api, hasWritePermission, isNotFound, listComments, PAGE_SIZE } from './api.ts';
import { commandsIn, mentionsCommand } from './approval-command.ts';
import type { Account, PullRequest } from './job.ts';

type Review = Awaited<ReturnType<Api['rest']['pulls']['listReviews']>>['data'][number];
type Comment = Awaited<ReturnType<typeof listComments>>[number];

/** A review or a comment that looks like an approval. */
interface Candidate {
  readonly user: Account;
  readonly kind: 'comment' | 'review';
  /** The text of a comment. */
  readonly body?: string;
  /** Why it does not count, whoever wrote it. */
  readonly problem?: string;
}

/** After one of these, the diff is not the one that was reviewed, though GitHub may point the review at the new head. */
const REWRITE_EVENTS = new Set([
  'head_ref_force_pushed',
  'base_ref_force_pushed',
  'base_ref_changed',
  'automatic_base_change_succeeded',
]);
const MAX_PEOPLE = 100;

/** Returns 0 if there was no force push and no change of base. */
async function lastRewriteTime({ rest, repo, paginate }: Api, pull: PullRequest): Promise<number> {
  const query = { ...repo, issue_number: pull.number, per_page: PAGE_SIZE };
  // GitHub documents a change of base only among an issue's events, and a force push to the base in neither list.
  const lists = await Promise.allSettled([
    paginate(rest.issues.listEvents, query),
    paginate(rest.issues.listEventsForTimeline, query),
  ]);
  const failures = lists.flatMap((list) => (list.status === 'rejected' ? [list.reason] : []));
  const failure = failures.find((error) => failures.length === lists.length || !isNotFound(error));
  if (failure) throw failure;
  let latest = 0;
  for (const event of lists.flatMap<object>((list) => (list.status === 'fulfilled' ? list.value : []))) {
    if ('created_at' in event && 'event' in event && REWRITE_EVENTS.has(`${event.event}`)) {
      latest = Math.max(latest, Date.parse(`${event.created_at}`));
    }
  }
  return latest;
}

/** The reviews that approve, request changes or were dismissed, oldest first. */
async function listDecidingReviews({ rest, repo, paginate }: Api, pull: PullRequest): Promise<Review[]> {
  const reviews = await paginate(rest.pulls.listReviews, { ...repo, pull_number: pull.number, per_page: PAGE_SIZE });
  return reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
}

function submissionTime(review: Review): number {
  return Date.parse(review.submitted_at ?? '');
}

function problemWithReview(review: Review, pull: PullRequest, rewriteTime: number): string | undefined {
  if (review.commit_id !== pull.head.sha) return 'it is of an earlier commit';
  if (submissionTime(review) > rewriteTime) return undefined;
  return 'a force push or a change of base came after it';
}

function problemWithComment(comment: Comment, reviews: readonly Review[]): string | undefined {
  // Anyone with write permission can edit anyone's comment, and the API does not say who did.
  if (comment.updated_at !== comment.created_at) return 'it was edited; post a new one';
  const requestedChangesLater = reviews
    .filter(({ user, state }) => user?.login === comment.user?.login && state === 'CHANGES_REQUESTED')
    .some((review) => submissionTime(review) >= Date.parse(comment.created_at));
  return requestedChangesLater ? 'they requested changes afterwards' : undefined;
}

async function findCandidates(api: Api, pull: PullRequest): Promise<Candidate[]> {
  const reviews = await listDecidingReviews(api, pull);
  const lastReviewByUser = new Map(reviews.map((review) => [review.user?.login, review]));
  const approvingReviews = [...lastReviewByUser.values()].filter(({ state }) => state === 'APPROVED');
  const rewriteTime = approvingReviews.length > 0 ? await lastRewriteTime(api, pull) : 0;

  const candidates: Candidate[] = [];
  for (const review of approvingReviews) {
    if (!review.user) continue;
    candidates.push({ user: review.user, kind: 'review', problem: problemWithReview(review, pull, rewriteTime) });
  }
  for (const comment of await listComments(api, pull)) {
    const { user, body } = comment;
    if (!user || !mentionsCommand(body)) continue;
    candidates.push({ user, kind: 'comment', body, problem: problemWithComment(comment, reviews) });
  }
  return candidates;
}

/** Why this user cannot approve the pull request. Returns undefined if they can. */
async function problemWithUser(
  api: Api,
  user: Account,
  pull: PullRequest,
  policy: Policy,
): Promise<string | undefined> {
  const login = user.login.toLowerCase();
  if (user.type === 'Bot' || login.endsWith('[bot]')) return 'only a person can approve';
  if (policy.approvers.length > 0) {
    if (!policy.approvers.includes(login)) return "they are not among the policy's `approvers`";
  } else if (login === pull.user?.login.toLowerCase()) {
    return "they opened the pull request, and the policy's `approvers` does not list them";
  }
  return (await hasWritePermission(api, user.login)) ? undefined : 'they have no write permission';
}

export async function readApprovals(api: Api, pull: PullRequest, policy: Policy): Promise<FoundApprovals> {
  const approvals: Approval[] = [];
  const waivers: Waiver[] = [];
  const notes = new Set<string>();
  const problemsByUser = new Map<string, string | undefined>();
  // The newest come first, so that many comments by strangers cannot push an approver's past the limit.
  const candidates = (await findCandidates(api, pull)).reverse();
  for (const { user, kind, body, problem } of candidates) {
    if (!problemsByUser.has(user.login)) {
      if (problemsByUser.size === MAX_PEOPLE) {
        notes.add(`Only the approvals of ${MAX_PEOPLE} people were read. To be among them, post a new comment.`);
        continue;
      }
      problemsByUser.set(user.login, await problemWithUser(api, user, pull, policy));
    }
    const reject = (reason: string) => notes.add(`A ${kind} by ${user.login} does not count as approval: ${reason}.`);
    const reason = problemsByUser.get(user.login) ?? problem;
    if (reason) {
      reject(reason);
      continue;
    }
    const by = user.login;
    if (body === undefined) {
      approvals.push({ by, codes: 'all' });
      continue;
    }
    const commands = await commandsIn(body);
    if (commands.approves.length > 0) approvals.push({ by, codes: commands.approves });
    for (const waiver of commands.waives) waivers.push({ by, codes: [waiver.code], reason: waiver.reason });
    if (commands.problem) reject(commands.problem);
  }
  return { approvals, waivers, notes: [...notes] };
}
