// Turns an event into a base, a head and a branch name, and hands them to the judge.
import { check } from '../gate/check.ts';
import type { JudgeOptions } from '../gate/judge/judge.ts';
import type { Revision } from '../git/branches.ts';
import { Remote } from '../git/fetch.ts';
import { GateError } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import { APPROVALS_FOLDER } from '../model/layout.ts';
import { makeReport, type Report } from '../model/report.ts';
import { type Connect, describeFailure } from './api.ts';
import { readApprovals } from './approvals.ts';
import type { Inputs } from './inputs.ts';
import { defaultBranch, isZeroId, type Job, objectId, type PullRequest, required } from './job.ts';
import { logProgress } from './output.ts';

/** The commits that an event compares, and the options that the event sets for the judge. */
interface EventChange extends Partial<JudgeOptions> {
  readonly base: Revision;
  readonly head: string;
  readonly authority?: string;
  readonly branch: string;
  readonly notes?: readonly string[];
}

const PULL_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_target', 'issue_comment'];
/** These have secrets and a write token even for a stranger's pull request. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'issue_comment'];
const BRANCH_PREFIX = 'refs/heads/';

/** Returns undefined for a ref that is no branch, such as a tag. */
function branchNameOf(ref: string): string | undefined {
  return ref.startsWith(BRANCH_PREFIX) ? ref.slice(BRANCH_PREFIX.length) : undefined;
}

/** The pull request that an event is about. A run that is started again gets its old payload, so the base is read anew. */
export async function pullRequestOf({ event, payload }: Job, connect: Connect): Promise<PullRequest | undefined> {
  if (!PULL_EVENTS.includes(event)) return undefined;
  const read = async (number: number): Promise<PullRequest> => {
    const { rest, repo } = await connect();
    return (await rest.pulls.get({ ...repo, pull_number: number })).data;
  };
  if (event === 'issue_comment') {
    return read(required(payload.issue, 'issue').number).catch((error) => {
      throw new GateError(`Could not read the pull request that was commented on. ${describeFailure(error)}`);
    });
  }
  const fromEvent = required(payload.pull_request, 'pull_request');
  // Without the API, the base in the event is used. It is out of date only if the pull request has since got another.
  const { base = fromEvent.base } = await read(fromEvent.number).catch(() => fromEvent);
  return { ...fromEvent, base };
}

async function pullRequestChange(job: Job, remote: Remote, pull: PullRequest, connect: Connect): Promise<EventChange> {
  // The payload's base.sha can be hours old.
  const name = required(pull.base?.ref, 'pull_request.base.ref');
  const commit = await remote.tip(name);
  const isPrivileged = PRIVILEGED_EVENTS.includes(job.event);
  return {
    base: { name, commit },
    authority: name === defaultBranch(job) ? commit : await remote.tip(defaultBranch(job)),
    head: await remote.commit(objectId(pull.head?.sha, 'pull_request.head.sha')),
    branch: pull.head.ref,
    author: pull.user?.login,
    approvals: async (policy) =>
      readApprovals(await connect(), pull, policy).catch((error) => {
        throw new GateError(describeFailure(error));
      }),
    ...(isPrivileged && { checkMode: 'static', notes: [`Under ${job.event}, no code from the pull request is run.`] }),
  };
}

async function mergeQueueChange(job: Job, remote: Remote): Promise<EventChange> {
  const group = required(job.payload.merge_group, 'merge_group');
  const name = branchNameOf(group.base_ref) ?? group.base_ref;
  return {
    base: { name, commit: await remote.commit(objectId(group.base_sha, 'merge_group.base_sha')) },
    authority: await remote.tip(defaultBranch(job)),
    head: await remote.commit(objectId(group.head_sha, 'merge_group.head_sha')),
    branch: '',
    checkMode: 'suite',
    contract: undefined,
    task: undefined,
  };
}

async function pushChange(job: Job, remote: Remote): Promise<EventChange> {
  const { ref, forced, sender } = job.payload;
  const before = objectId(job.payload.before, 'before');
  const branch = branchNameOf(required(ref, 'ref')) ?? '';
  const pushed = { head: await remote.commit(objectId(job.payload.after, 'after')), branch, author: sender?.login };
  const previousTip = async (): Promise<Revision> => ({
    name: before.slice(0, 10),
    commit: await remote.commit(before),
  });
  const main = defaultBranch(job);
  // The default branch's tip is what was just pushed, and a change does not set its own rules.
  if (branch === main) return { ...pushed, base: isZeroId(before) ? { name: 'the empty tree' } : await previousTip() };

  const authority = await remote.tip(main);
  // After a rebase, the old tip would make the default branch's commits look like part of the push.
  const continuesHistory = !isZeroId(before) && !forced;
  const base = continuesHistory ? await previousTip().catch(() => undefined) : undefined;
  if (base) return { ...pushed, base, authority };
  const reason = continuesHistory
    ? 'The commit before the push could not be fetched'
    : 'The push continues no earlier commit';
  const notes = [`${reason}, so all that ${main} lacks was judged.`];
  return { ...pushed, base: { name: main, commit: authority }, notes };
}

function nothingToJudge(reason: string): Report {
  return makeReport({ verdict: 'pass', extent: 'static', next: 'Nothing stands in the way.', notes: [reason] });
}

/** What a step needs in order to judge its event. */
export interface Step {
  readonly job: Job;
  readonly inputs: Inputs;
  readonly connect: Connect;
  /** For the role `confirm`: the findings of the job that ran the commands. */
  readonly reportedFindings?: readonly Finding[];
}

function changeOf(job: Job, remote: Remote, connect: Connect, pull?: PullRequest): Promise<EventChange> {
  if (pull) return pullRequestChange(job, remote, pull, connect);
  return job.event === 'push' ? pushChange(job, remote) : mergeQueueChange(job, remote);
}

export async function judgeEvent(
  { job, inputs, connect, reportedFindings }: Step,
  pull?: PullRequest,
): Promise<Report> {
  const { event, payload, workspace, server, repository } = job;
  if (!pull && event !== 'push' && event !== 'merge_group') {
    const events = [...PULL_EVENTS, 'merge_group', 'push'].join(', ');
    throw new GateError(`The event "${event}" brings no change to judge. Run the Action on ${events}.`);
  }
  if (event === 'push' && isZeroId(payload.after ?? '')) return nothingToJudge(`The push deleted ${payload.ref}.`);
  if (event === 'merge_group' && inputs.static) {
    return nothingToJudge("In a merge queue only the policy's `test` is judged, and `static` runs no commands.");
  }
  const remote = await Remote.open(workspace, { server, repository, token: inputs.token }).catch((error) => {
    throw new GateError(`The workspace holds no usable clone. Run actions/checkout first.\n${describeFailure(error)}`);
  });
  const { head, notes = [], ...eventOptions } = await changeOf(job, remote, connect, pull);
  // Whether a signature was used before shows only in the base's whole history.
  await remote.connect(eventOptions.base.commit, head, APPROVALS_FOLDER);
  const { checkMode = inputs.static ? 'static' : 'full' } = eventOptions;
  if (checkMode !== 'static') await remote.fetchLargeFiles(eventOptions.base.commit, head);
  const report = await check({
    cwd: workspace,
    head: { revision: head },
    checkMode,
    contract: inputs.contract,
    task: inputs.task,
    vaultKey: inputs.vaultKey,
    progress: logProgress,
    reportedFindings,
    ...eventOptions,
  });
  return { ...report, notes: [...notes, ...remote.notes, ...report.notes] };
}
