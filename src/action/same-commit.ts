// GitHub keeps a check by commit, not by pull request. A pass against some other base, where the diff may be next to
// nothing, would also turn green a pull request that takes the same commit into the default branch.
import { GateError } from '../model/error.ts';
import { exitCodeOf, type Report } from '../model/report.ts';
import { describeFailure } from './api.ts';
import { defaultBranch, type PullRequest } from './job.ts';
import { judgeEvent, type Step } from './judge-event.ts';

/** The other pull request, if there is one, or a note on why that is not known. */
async function twinOf({ job, connect }: Step, pull: PullRequest): Promise<PullRequest | string | undefined> {
  try {
    const { rest, repo, paginate } = await connect();
    const query = { ...repo, commit_sha: pull.head.sha, per_page: 100 };
    const pulls = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, query);
    return pulls.find(
      ({ state, base, head }) => state === 'open' && head.sha === pull.head.sha && base.ref === defaultBranch(job),
    );
  } catch (error) {
    return `Did not look for other pull requests of this commit. ${describeFailure(error)}`;
  }
}

export async function judgeWithTwins(step: Step, pull?: PullRequest): Promise<Report> {
  const report = await judgeEvent(step, pull);
  if (!pull || report.verdict !== 'pass' || pull.base.ref === defaultBranch(step.job)) return report;
  const twin = await twinOf(step, pull);
  if (typeof twin === 'string') return { ...report, notes: [...report.notes, twin] };
  if (!twin || exitCodeOf(await judgeEvent(step, twin)) === 0) return report;
  throw new GateError(
    `This commit is also the head of pull request ${twin.number}, into ${twin.base.ref}, where it does not pass. ` +
      'GitHub would show a pass here on both. Settle that one first, or push a commit that is only on this branch.',
  );
}
