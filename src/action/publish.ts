// The commit status and the one comment. Both are a courtesy: failing to write them changes no verdict.
import { exitCodeOf, type Report } from '../model/report.ts';
import { formatMarkdown, headline, type MarkdownOptions } from '../report/markdown.ts';
import { cut } from '../report/markdown-text.ts';
import { oneLine } from '../report/plain.ts';
import { type Api, commentsOn, describeFailure, hasMovedOn, isRefusal } from './api.ts';
import type { Job, PullRequest } from './job.ts';
import { tell, warn } from './output.ts';
import { withoutOutput } from './result.ts';

export const COMMENT_MARKER = '<!-- agent-gate:report v1 -->';
const COMMENT_BYTES = 65_000;
const DESCRIPTION_BYTES = 140;
const STATES = { pass: 'success', fail: 'failure', review: 'pending', error: 'error' } as const;

/** A part of the judgement never writes over the whole's status. */
function contextOf({ task, extent }: Report): string {
  if (task !== undefined) return cut(`agent-gate/task ${oneLine(task)}`, 100);
  return extent === 'static' ? 'agent-gate/static' : 'agent-gate/verdict';
}

async function setStatus({ rest, repo }: Api, sha: string, report: Report, runUrl?: string): Promise<void> {
  const description = oneLine(`${headline(report)}. ${report.error?.message ?? report.next}`);
  await rest.repos.createCommitStatus({
    ...repo,
    sha,
    context: contextOf(report),
    state: exitCodeOf(report) === 0 ? 'success' : STATES[report.verdict],
    // A description cannot hold characters of four bytes.
    description: cut(description.replace(/[\u{10000}-\u{10ffff}]/gu, '?'), DESCRIPTION_BYTES),
    target_url: runUrl,
  });
}

/** Anyone can post the marker, and could then edit what we write into their comment. */
async function ownComment(api: Api, pull: PullRequest): Promise<{ id: number; body?: string } | undefined> {
  const marked = (await commentsOn(api, pull.number)).filter(({ body }) => body?.startsWith(COMMENT_MARKER));
  const usual = marked.find(({ user }) => user?.login === 'github-actions[bot]');
  if (usual || marked.length === 0) return usual;
  try {
    const { data: self } = await api.rest.users.getAuthenticated();
    return marked.find(({ user }) => user?.login === self.login);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // An app's token may not ask for its own name.
    return marked.find(({ user }) => user?.type === 'Bot' && user.login !== pull.user?.login);
  }
}

async function comment(api: Api, pull: PullRequest, report: Report, options: MarkdownOptions): Promise<void> {
  const { rest, repo } = api;
  const earlier = await ownComment(api, pull);
  if (!earlier && report.verdict === 'pass') return;
  if (await hasMovedOn(api, pull)) return tell('The pull request has moved on, so its comment is left as it is.');

  const body = `${COMMENT_MARKER}\n${formatMarkdown(withoutOutput(report), { ...options, limit: COMMENT_BYTES })}`;
  if (!earlier) await rest.issues.createComment({ ...repo, issue_number: pull.number, body });
  else if (earlier.body !== body) await rest.issues.updateComment({ ...repo, comment_id: earlier.id, body });
}

/** Runs a write, and says so if it fails. `permission` is what the token needs for it. */
export async function attempt(what: string, permission: string, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (isRefusal(error)) tell(`Did not ${what}, which needs \`${permission}: write\`. ${describeFailure(error)}`);
    else warn(`Could not ${what}. ${describeFailure(error)}`);
  }
}

export async function publish(
  api: Api,
  { payload, runUrl }: Job,
  report: Report,
  where: { readonly pull?: PullRequest; readonly comment: boolean; readonly markdown: MarkdownOptions },
): Promise<void> {
  const { pull, markdown } = where;
  const sha = pull?.head.sha ?? payload.merge_group?.head_sha ?? payload.after;
  if (sha && /[^0]/.test(sha)) {
    await attempt('set the commit status', 'statuses', () => setStatus(api, sha, report, runUrl));
  }
  // The jobs of a matrix would write over each other, and one task's verdict is not the contract's.
  if (pull && where.comment && report.task === undefined) {
    await attempt('write the comment', 'pull-requests', () => comment(api, pull, report, markdown));
  }
}
