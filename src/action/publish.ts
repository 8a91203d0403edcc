// Writes the commit status and the gate's one comment. Both are optional: a failure to write them changes no verdict.
import { exitCodeOf, type Report } from '../model/report.ts';
import { formatMarkdown, headline, type MarkdownOptions } from '../report/markdown.ts';
import { cut } from '../report/markdown-text.ts';
import { oneLine } from '../report/plain.ts';
import { type Api, describeFailure, isOutdated, isPermissionDenied, listComments } from './api.ts';
import { isZeroId, type Job, type PullRequest } from './job.ts';
import { log, warn } from './output.ts';
import { withoutOutput } from './result.ts';

export const COMMENT_MARKER = '<!-- agent-gate:report v1 -->';
const MAX_COMMENT_BYTES = 65_000;
const MAX_DESCRIPTION_BYTES = 140;
const MAX_CONTEXT_BYTES = 100;
/** GitHub refuses these in the description of a status. */
const FOUR_BYTE_CHARACTERS = /[\u{10000}-\u{10ffff}]/gu;
const STATUS_STATES = { pass: 'success', fail: 'failure', review: 'pending', error: 'error' } as const;

/** A static check, or a check of one task, has its own status, so that it never overwrites that of the full check. */
function statusContext({ task, extent }: Report): string {
  if (task !== undefined) return cut(`agent-gate/task ${oneLine(task)}`, MAX_CONTEXT_BYTES);
  return extent === 'static' ? 'agent-gate/static' : 'agent-gate/verdict';
}

async function setStatus({ rest, repo }: Api, sha: string, report: Report, runUrl?: string): Promise<void> {
  const description = oneLine(`${headline(report)}. ${report.error?.message ?? report.next}`);
  await rest.repos.createCommitStatus({
    ...repo,
    sha,
    context: statusContext(report),
    state: exitCodeOf(report) === 0 ? 'success' : STATUS_STATES[report.verdict],
    description: cut(description.replace(FOUR_BYTE_CHARACTERS, '?'), MAX_DESCRIPTION_BYTES),
    target_url: runUrl,
  });
}

/** Checks the author too. Anyone can post the marker, and could then edit what the gate writes into their comment. */
async function findOwnComment(api: Api, pull: PullRequest): Promise<{ id: number; body?: string } | undefined> {
  const marked = (await listComments(api, pull)).filter(({ body }) => body?.startsWith(COMMENT_MARKER));
  const byActionsBot = marked.find(({ user }) => user?.login === 'github-actions[bot]');
  if (byActionsBot || marked.length === 0) return byActionsBot;
  try {
    const { data: self } = await api.rest.users.getAuthenticated();
    return marked.find(({ user }) => user?.login === self.login);
  } catch (error) {
    if (!isPermissionDenied(error)) throw error;
    // An app's token may not ask for its own name.
    return marked.find(({ user }) => user?.type === 'Bot' && user.login !== pull.user?.login);
  }
}

/** A pass is worth a comment if the reviewer would otherwise miss something that it let through. */
function isWorthAComment({ verdict, findings, waived, excused }: Report): boolean {
  return (
    verdict !== 'pass' || waived.length + excused.length > 0 || findings.some(({ rule }) => rule === 'task.blocked')
  );
}

async function writeComment(api: Api, pull: PullRequest, report: Report, options: MarkdownOptions): Promise<void> {
  const { rest, repo } = api;
  const earlier = await findOwnComment(api, pull);
  if (!earlier && !isWorthAComment(report)) return;
  if (await isOutdated(api, pull)) return log('The pull request has moved on, so its comment is left as it is.');

  const body = `${COMMENT_MARKER}\n${formatMarkdown(withoutOutput(report), { ...options, limit: MAX_COMMENT_BYTES })}`;
  if (!earlier) await rest.issues.createComment({ ...repo, issue_number: pull.number, body });
  else if (earlier.body !== body) await rest.issues.updateComment({ ...repo, comment_id: earlier.id, body });
}

/** Sends a write to GitHub, and only logs a failure. `permission` is what the token needs for it. */
export async function tryToWrite(what: string, permission: string, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (isPermissionDenied(error))
      log(`Did not ${what}, which needs \`${permission}: write\`. ${describeFailure(error)}`);
    else warn(`Could not ${what}. ${describeFailure(error)}`);
  }
}

interface PublishOptions {
  readonly pull?: PullRequest;
  /** The input `comment`. */
  readonly comment: boolean;
  readonly markdown: MarkdownOptions;
}

export async function publish(
  api: Api,
  { payload, runUrl }: Job,
  report: Report,
  options: PublishOptions,
): Promise<void> {
  const { pull, markdown } = options;
  const sha = pull?.head.sha ?? payload.merge_group?.head_sha ?? payload.after;
  if (sha && !isZeroId(sha)) {
    await tryToWrite('set the commit status', 'statuses', () => setStatus(api, sha, report, runUrl));
  }
  // The jobs of a matrix would write over each other, and one task's verdict is not the contract's.
  if (pull && options.comment && report.task === undefined) {
    await tryToWrite('write the comment', 'pull-requests', () => writeComment(api, pull, report, markdown));
  }
}
