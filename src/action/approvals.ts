// Approvals given on a pull request: comments with codes, and approving reviews.
import { APPROVE_COMMAND, type Grant, type Grants } from '../model/approval.ts';
import type { Policy } from '../model/policy.ts';
import { type Api, commentsOn, mayWrite } from './api.ts';
import type { Account, PullRequest } from './job.ts';
import { COMMENT_MARKER } from './publish.ts';

/** Something that looks like an approval. */
interface Claim {
  readonly user: Account;
  readonly kind: 'comment' | 'review';
  readonly body?: string;
  /** Why it does not count, whoever made it. */
  readonly flaw?: string;
}

/** After one of these, the diff is not the one that was reviewed, though GitHub may point the review at the new head. */
const REWRITES = ['head_ref_force_pushed', 'base_ref_force_pushed', 'base_ref_changed'];
const MOST_PEOPLE = 100;

export function mentionsCommand(body: string | undefined): boolean {
  return body?.toLowerCase().includes(APPROVE_COMMAND) === true && !body.includes(COMMENT_MARKER);
}

/** The codes after the command, where it starts a line of plain text: quoting it, or showing it as code, is no consent. */
export async function codesIn(body: string): Promise<string[]> {
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  const paragraphs = fromMarkdown(body).children.flatMap((node) =>
    node.type === 'paragraph'
      ? node.children.map((part) => (part.type === 'text' ? part.value : part.type === 'break' ? '\n' : '\0')).join('')
      : [],
  );
  const command = RegExp(`^${APPROVE_COMMAND}((?:[\\s,]+[0-9a-f]{32}\\b)+)`, 'gm');
  return [...paragraphs.join('\n').toLowerCase().matchAll(command)].flatMap(([, codes]) => codes?.match(/\w+/g) ?? []);
}

async function lastRewrite({ rest, repo, paginate }: Api, pull: number): Promise<number> {
  const events = await paginate(rest.issues.listEventsForTimeline, { ...repo, issue_number: pull, per_page: 100 });
  const times = events.map((event) =>
    'created_at' in event && REWRITES.includes(event.event ?? '') ? Date.parse(event.created_at) : 0,
  );
  return times.reduce((latest, time) => Math.max(latest, time), 0);
}

async function claimsOn(api: Api, pull: PullRequest): Promise<Claim[]> {
  const reviews = await api.paginate(api.rest.pulls.listReviews, {
    ...api.repo,
    pull_number: pull.number,
    per_page: 100,
  });
  const decisive = reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
  const approving = [...new Map(decisive.map((review) => [review.user?.login, review])).values()].filter(
    ({ state }) => state === 'APPROVED',
  );
  const rewritten = approving.length > 0 ? await lastRewrite(api, pull.number) : 0;
  const byReview = approving.map(({ user, commit_id, submitted_at = '' }) => {
    const flaw =
      (commit_id !== pull.head.sha && 'it is of an earlier commit') ||
      (!(Date.parse(submitted_at ?? '') > rewritten) && 'a force push or a change of base came after it');
    return user && ({ user, kind: 'review', flaw: flaw || undefined } as const);
  });

  const comments = (await commentsOn(api, pull.number)).filter(({ body }) => mentionsCommand(body));
  const byComment = comments.map(({ user, body, created_at, updated_at }) => {
    const objected = decisive.some(
      (review) =>
        review.user?.login === user?.login &&
        review.state === 'CHANGES_REQUESTED' &&
        Date.parse(review.submitted_at ?? '') >= Date.parse(created_at),
    );
    // Anyone with write permission can edit anyone's comment, and the API does not say who did.
    const flaw =
      (updated_at !== created_at && 'it was edited; post a new one') ||
      (objected && 'they requested changes afterwards');
    return user && ({ user, kind: 'comment', body, flaw: flaw || undefined } as const);
  });
  return [...byReview, ...byComment].filter((claim) => claim !== null);
}

async function objectionTo(api: Api, user: Account, pull: PullRequest, policy: Policy): Promise<string | undefined> {
  const login = user.login.toLowerCase();
  if (user.type === 'Bot' || login.endsWith('[bot]')) return 'only a person can approve';
  if (policy.approvers.length > 0) {
    if (!policy.approvers.includes(login)) return "they are not among the policy's `approvers`";
  } else if (login === pull.user?.login.toLowerCase()) {
    return "they opened the pull request, and the policy's `approvers` does not list them";
  }
  return (await mayWrite(api, user.login)) ? undefined : 'they have no write permission';
}

export async function readGrants(api: Api, pull: PullRequest, policy: Policy): Promise<Grants> {
  const grants: Grant[] = [];
  const notes = new Set<string>();
  const objections = new Map<string, string | undefined>();
  // Newest first, so that a crowd of strangers cannot keep an approver from being heard.
  for (const { user, kind, body, flaw } of (await claimsOn(api, pull)).reverse()) {
    if (!objections.has(user.login)) {
      if (objections.size === MOST_PEOPLE) {
        notes.add(`Only the approvals of ${MOST_PEOPLE} people were read. To be among them, post a new comment.`);
        continue;
      }
      objections.set(user.login, await objectionTo(api, user, pull, policy));
    }
    const objection = objections.get(user.login) ?? flaw;
    const codes = objection || body === undefined ? 'all' : await codesIn(body);
    const reason = objection ?? (codes.length === 0 && 'no line of it starts with the command and a whole code');
    if (reason) notes.add(`A ${kind} by ${user.login} does not count as approval: ${reason}.`);
    else grants.push({ by: user.login, codes });
  }
  return { grants, notes: [...notes] };
}
