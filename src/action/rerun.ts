// Starts the pull request's check again when an approval is given or withdrawn. A run on the approval's own event could
// not replace it: GitHub keeps each event's checks apart, and shows those of a comment under the default branch.
import { setTimeout as sleep } from 'node:timers/promises';
import { GateError } from '../model/error.ts';
import { type Api, hasWritePermission, isOutdated, PAGE_SIZE } from './api.ts';
import { mentionsCommand } from './approval-command.ts';
import { type EventPayload, type Job, type PullRequest, required } from './job.ts';
import { log } from './output.ts';

type WorkflowRun = Awaited<ReturnType<Api['rest']['actions']['listWorkflowRuns']>>['data']['workflow_runs'][number];

/** An approval that was given or withdrawn. */
export interface RerunTrigger {
  /** Whose approval it is. */
  readonly login?: string;
  /** Whether a finished run could end differently now. */
  canChange(run: WorkflowRun): boolean;
}

const MAX_WAIT_MS = 55 * 60_000;
const FIRST_PAUSE_MS = 1000;
const MAX_PAUSE_MS = 30_000;
const CHECK_EVENTS = new Set(['pull_request', 'pull_request_target']);

function approvalGiven(login?: string): RerunTrigger {
  return { login, canChange: (run) => run.conclusion !== 'success' };
}

/** A run can fail in another job while the check itself is green, so a withdrawal repeats every run. */
function approvalWithdrawn(login?: string): RerunTrigger {
  return { login, canChange: () => true };
}

function commentTrigger({ action, issue, comment, changes }: EventPayload): RerunTrigger | undefined {
  if (!issue?.pull_request) return undefined;
  if (!mentionsCommand(comment?.body) && !mentionsCommand(changes?.body?.from)) return undefined;
  const login = comment?.user?.login;
  return action === 'created' ? approvalGiven(login) : approvalWithdrawn(login);
}

function reviewTrigger({ action, review, pull_request: pull }: EventPayload): RerunTrigger | undefined {
  const state = action === 'dismissed' ? 'dismissed' : review?.state.toLowerCase();
  if (action === 'edited' || state === 'commented') return undefined;
  // In a repository that dismisses stale reviews, every push brings this event.
  const isStale = state !== 'changes_requested' && review?.commit_id !== pull?.head.sha;
  if (isStale) return undefined;
  const login = review?.user?.login;
  return state === 'approved' ? approvalGiven(login) : approvalWithdrawn(login);
}

/** The review of a fork's pull request arrives through `workflow_run`, whose token may start a run. */
function forkReviewTrigger({ workflow_run: reviewRun, sender }: EventPayload): RerunTrigger | undefined {
  if (reviewRun?.event !== 'pull_request_review') return undefined;
  return {
    login: sender?.login,
    canChange: (run) => Date.parse(run.run_started_at ?? '') <= Date.parse(reviewRun.created_at),
  };
}

/** Returns undefined if the event neither gives nor withdraws an approval. */
export function rerunTriggerOf({ event, payload }: Job): RerunTrigger | undefined {
  if (event === 'issue_comment') return commentTrigger(payload);
  if (event === 'pull_request_review') return reviewTrigger(payload);
  if (event === 'workflow_run') return forkReviewTrigger(payload);
  return undefined;
}

/** Two pull requests can share a head. The runs of a fork's pull request name none. */
function mayBelongTo(run: WorkflowRun, pull?: PullRequest): boolean {
  if (!pull || !run.pull_requests?.length) return true;
  return run.pull_requests.some(({ number }) => number === pull.number);
}

async function latestRun(
  { rest, repo, paginate }: Api,
  job: Job,
  pull?: PullRequest,
): Promise<WorkflowRun | undefined> {
  const reviewRun = job.payload.workflow_run;
  const runs = await paginate(rest.actions.listWorkflowRuns, {
    ...repo,
    workflow_id: required(reviewRun?.workflow_id ?? job.workflow, 'workflow'),
    head_sha: required(reviewRun?.head_sha ?? pull?.head.sha, 'head_sha'),
    per_page: PAGE_SIZE,
  });
  const checks = runs.filter((run) => CHECK_EVENTS.has(run.event) && mayBelongTo(run, pull));
  return checks.sort((a, b) => b.id - a.id)[0];
}

export async function rerun(api: Api, job: Job, trigger: RerunTrigger, pull?: PullRequest): Promise<void> {
  const { login } = trigger;
  if (!login || !(await hasWritePermission(api, login))) {
    return log(`${login} has no write permission, so nothing changes.`);
  }
  const deadline = Date.now() + MAX_WAIT_MS;
  for (let pause = FIRST_PAUSE_MS; Date.now() < deadline; pause = Math.min(2 * pause, MAX_PAUSE_MS)) {
    const run = await latestRun(api, job, pull);
    if (!run) return log('This workflow has not checked the head of the pull request, so there is no run to repeat.');
    if (run.status === 'completed') {
      if (!trigger.canChange(run)) return log(`This cannot change the outcome of ${run.html_url}.`);
      if (pull && (await isOutdated(api, pull))) return log('The pull request has moved on.');
      try {
        await api.rest.actions.reRunWorkflow({ ...api.repo, run_id: run.id });
        return log(`Started ${run.html_url} again.`);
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
