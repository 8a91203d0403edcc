// GitHub stores a check by commit, not by pull request. A pass against some other base, where the diff may be almost
// empty, would also turn green a pull request that takes the same commit into the default branch.
import { GateError } from '../model/error.ts';
import { exitCodeOf, type Report } from '../model/report.ts';
import { describeFailure, PAGE_SIZE } from './api.ts';
import { defaultBranch, type PullRequest } from './job.ts';
import { judgeEvent, type Step } from './judge-event.ts';

async function findPullIntoDefaultBranch({ job, connect }: Step, commit: string): Promise<PullRequest | undefined> {
  const { rest, repo, paginate } = await connect();
  // GitHub's list of a commit's pull requests is empty for a commit of a fork.
  const query = { ...repo, state: 'open', base: defaultBranch(job), per_page: PAGE_SIZE } as const;
  const pulls = await paginate(rest.pulls.list, query);
  return pulls.find(
    ({ state, base, head }) => state === 'open' && head.sha === commit && base.ref === defaultBranch(job),
  );
}

/** Judges the event. A pass stands only if a pull request of the same commit into the default branch passes too. */
export async function judgeWithSameCommit(step: Step, pull?: PullRequest): Promise<Report> {
  const report = await judgeEvent(step, pull);
  if (!pull || report.verdict !== 'pass' || pull.base.ref === defaultBranch(step.job)) return report;

  let otherPull: PullRequest | undefined;
  try {
    otherPull = await findPullIntoDefaultBranch(step, pull.head.sha);
  } catch (error) {
    const note = `Did not look for other pull requests of this commit. ${describeFailure(error)}`;
    return { ...report, notes: [...report.notes, note] };
  }
  if (!otherPull || exitCodeOf(await judgeEvent(step, otherPull)) === 0) return report;
  throw new GateError(
    `This commit is also the head of pull request ${otherPull.number}, into ${otherPull.base.ref}, where it does not pass. ` +
      'GitHub would show a pass here on both. Settle that one first, or push a commit that is only on this branch.',
  );
}
