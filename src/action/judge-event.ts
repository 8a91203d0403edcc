// Turns an event into a base, a head and a branch name, and hands them to the judge.
import { check } from '../gate/check.ts';
import type { JudgeOptions } from '../gate/judge/judge.ts';
import type { Revision } from '../git/branches.ts';
import { Remote } from '../git/fetch.ts';
import { GateError } from '../model/error.ts';
import { APPROVALS_FOLDER } from '../model/layout.ts';
import { makeReport, type Report } from '../model/report.ts';
import { type Connect, describeFailure } from './api.ts';
import { readGrants } from './approvals.ts';
import type { Inputs } from './inputs.ts';
import { defaultBranch, type Job, objectId, type PullRequest, required } from './job.ts';
import { logProgress } from './output.ts';

interface Ends extends Partial<JudgeOptions> {
  readonly base: Revision;
  readonly head: string;
  readonly authority?: string;
  readonly branch: string;
  readonly notes?: readonly string[];
}

const PULL_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_target', 'issue_comment'];
/** These have secrets and a write token even for a stranger's pull request. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'issue_comment'];
const isZero = (id: string): boolean => /^0+$/.test(id);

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
  const told = required(payload.pull_request, 'pull_request');
  // Without the API, the event's own base serves. It is out of date only if the pull request has since got another.
  const { base = told.base } = await read(told.number).catch(() => told);
  return { ...told, base };
}

async function pullEnds(job: Job, remote: Remote, pull: PullRequest, connect: Connect): Promise<Ends> {
  // The payload's base.sha can be hours old.
  const name = required(pull.base?.ref, 'pull_request.base.ref');
  const commit = await remote.tip(name);
  const privileged = PRIVILEGED_EVENTS.includes(job.event);
  return {
    base: { name, commit },
    authority: name === defaultBranch(job) ? commit : await remote.tip(defaultBranch(job)),
    head: await remote.commit(objectId(pull.head?.sha, 'pull_request.head.sha')),
    branch: pull.head.ref,
    author: pull.user?.login,
    approvals: async (policy) =>
      readGrants(await connect(), pull, policy).catch((error) => {
        throw new GateError(describeFailure(error));
      }),
    ...(privileged && { extent: 'static', notes: [`Under ${job.event}, no code from the pull request is run.`] }),
  };
}

async function queueEnds(job: Job, remote: Remote): Promise<Ends> {
  const group = required(job.payload.merge_group, 'merge_group');
  const name = group.base_ref.replace(/^refs\/heads\//, '');
  return {
    base: { name, commit: await remote.commit(objectId(group.base_sha, 'merge_group.base_sha')) },
    authority: await remote.tip(defaultBranch(job)),
    head: await remote.commit(objectId(group.head_sha, 'merge_group.head_sha')),
    branch: '',
    extent: 'suite',
    contract: undefined,
    task: undefined,
  };
}

async function pushEnds(job: Job, remote: Remote): Promise<Ends> {
  const { ref, forced, sender } = job.payload;
  const before = objectId(job.payload.before, 'before');
  const branch = /^refs\/heads\/(.*)/.exec(required(ref, 'ref'))?.[1] ?? '';
  const pushed = { head: await remote.commit(objectId(job.payload.after, 'after')), branch, author: sender?.login };
  const earlier = async (): Promise<Revision> => ({ name: before.slice(0, 10), commit: await remote.commit(before) });
  const main = defaultBranch(job);
  // The default branch's tip is what was just pushed, and a change does not set its own rules.
  if (branch === main) return { ...pushed, base: isZero(before) ? { name: 'the empty tree' } : await earlier() };

  const authority = await remote.tip(main);
  // After a rebase, the old tip would make the default branch's commits look like part of the push.
  const continues = !isZero(before) && !forced;
  const base = continues ? await earlier().catch(() => undefined) : undefined;
  if (base) return { ...pushed, base, authority };
  const reason = continues ? 'The commit before the push could not be fetched' : 'The push continues no earlier commit';
  const notes = [`${reason}, so all that ${main} lacks was judged.`];
  return { ...pushed, base: { name: main, commit: authority }, notes };
}

function nothingToJudge(reason: string): Report {
  return makeReport({ verdict: 'pass', extent: 'static', next: 'Nothing stands in the way.', notes: [reason] });
}

/** What a step has to judge with. */
export interface Step {
  readonly job: Job;
  readonly inputs: Inputs;
  readonly connect: Connect;
  readonly reported?: JudgeOptions['reported'];
}

export async function judgeEvent({ job, inputs, connect, reported }: Step, pull?: PullRequest): Promise<Report> {
  const { event, payload, workspace, server, repository } = job;
  if (!pull && event !== 'push' && event !== 'merge_group') {
    const events = [...PULL_EVENTS, 'merge_group', 'push'].join(', ');
    throw new GateError(`The event "${event}" brings no change to judge. Run the Action on ${events}.`);
  }
  if (event === 'push' && isZero(payload.after ?? '')) return nothingToJudge(`The push deleted ${payload.ref}.`);
  if (event === 'merge_group' && inputs.static) {
    return nothingToJudge("In a merge queue only the policy's `test` is judged, and `static` runs no commands.");
  }
  const remote = await Remote.open(workspace, { server, repository, token: inputs.token }).catch((error) => {
    throw new GateError(`The workspace holds no usable clone. Run actions/checkout first.\n${describeFailure(error)}`);
  });
  const {
    head,
    notes = [],
    ...ends
  } = await (pull ? pullEnds(job, remote, pull, connect) : (event === 'push' ? pushEnds : queueEnds)(job, remote));
  // Whether a signature was used before shows only in the base's whole history.
  await remote.connect(ends.base.commit, head, APPROVALS_FOLDER);
  const report = await check({
    cwd: workspace,
    head: { revision: head },
    extent: inputs.static ? 'static' : 'full',
    contract: inputs.contract,
    task: inputs.task,
    vaultKey: inputs.vaultKey,
    progress: logProgress,
    reported,
    ...ends,
  });
  return { ...report, notes: [...notes, ...remote.notes, ...report.notes] };
}
