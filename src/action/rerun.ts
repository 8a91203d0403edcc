// Starts the pull request's check again when an approval comes or goes. A run on the approval's own event could not
// stand in for it: GitHub keeps each event's checks apart, and files a comment's under the default branch.
import { setTimeout as sleep } from 'node:timers/promises';
import { GateError } from '../model/error.ts';
import { type Api, hasMovedOn, mayWrite } from './api.ts';
import { mentionsCommand } from './approvals.ts';
import { type Job, type PullRequest, required } from './job.ts';
import { tell } from './output.ts';

type Run = Awaited<ReturnType<Api['rest']['actions']['listWorkflowRuns']>>['data']['workflow_runs'][number];

/** Whose approval came or went, and which runs that could change. */
export interface Cause {
  readonly login?: string;
  outdates(run: Run): boolean;
}

const PATIENCE_MS = 55 * 60_000;
const LONGEST_PAUSE_MS = 30_000;

export function causeOf({ event, payload }: Job): Cause | undefined {
  const { action, review, comment, changes, issue, workflow_run: relayed } = payload;
  const cause = (gives: boolean): Cause => ({
    login: (review ?? comment)?.user?.login,
    // A run can fail in another job while the check itself is green, so a withdrawal always repeats it.
    outdates: ({ conclusion }) => !gives || conclusion !== 'success',
  });
  if (event === 'issue_comment' && issue?.pull_request) {
    return [comment?.body, changes?.body?.from].some(mentionsCommand) ? cause(action === 'created') : undefined;
  }
  if (event === 'pull_request_review' && action !== 'edited') {
    const state = action === 'dismissed' ? action : review?.state.toLowerCase();
    // Where stale reviews are dismissed, every push brings this event.
    const stale = state !== 'changes_requested' && review?.commit_id !== payload.pull_request?.head.sha;
    return state === 'commented' || stale ? undefined : cause(state === 'approved');
  }
  if (event === 'workflow_run' && relayed?.event === 'pull_request_review') {
    const outdates = (run: Run): boolean => Date.parse(run.run_started_at ?? '') <= Date.parse(relayed.created_at);
    return { login: payload.sender?.login, outdates };
  }
  return undefined;
}

async function latestRun({ rest, repo, paginate }: Api, job: Job, pull?: PullRequest): Promise<Run | undefined> {
  const relayed = job.payload.workflow_run;
  const runs = await paginate(rest.actions.listWorkflowRuns, {
    ...repo,
    workflow_id: required(relayed?.workflow_id ?? job.workflow, 'workflow'),
    head_sha: required(relayed?.head_sha ?? pull?.head.sha, 'head_sha'),
    per_page: 100,
  });
  // Two pull requests can share a head. A fork's runs name none.
  const isOurs = ({ pull_requests: named }: Run): boolean =>
    !pull || !named?.length || named.some(({ number }) => number === pull.number);
  const checks = runs.filter((run) => /^pull_request(_target)?$/.test(run.event) && isOurs(run));
  return checks.sort((a, b) => b.id - a.id)[0];
}

export async function rerun(api: Api, job: Job, { login, outdates }: Cause, pull?: PullRequest): Promise<void> {
  if (!login || !(await mayWrite(api, login))) return tell(`${login} has no write permission, so nothing changes.`);
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 1000; Date.now() < deadline; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const run = await latestRun(api, job, pull);
    if (!run) return tell('This workflow has not checked the head of the pull request, so there is no run to repeat.');
    if (run.status === 'completed') {
      if (!outdates(run)) return tell(`This cannot change the outcome of ${run.html_url}.`);
      if (pull && (await hasMovedOn(api, pull))) return tell('The pull request has moved on.');
      try {
        await api.rest.actions.reRunWorkflow({ ...api.repo, run_id: run.id });
        return tell(`Started ${run.html_url} again.`);
      } catch (error) {
        // Another approval may have started it a moment ago.
        if ((await latestRun(api, job, pull))?.status === 'completed') throw error;
      }
    }
    // A run that is under way may have read the approvals already, and GitHub repeats only a finished one.
    await sleep(pause);
  }
  throw new GateError('The check is still running. Once it ends, start it again from its page.');
}
