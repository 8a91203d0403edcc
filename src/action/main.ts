import { errorReport, type Report } from '../model/report.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { watchOutput } from '../system/output.ts';
import { connector } from './api.ts';
import { agree, confirm } from './confirm.ts';
import { readInputs } from './inputs.ts';
import { isFork, type Job, type PullRequest, readJob } from './job.ts';
import { pullRequestOf, type Step } from './judge-event.ts';
import { conclude, show, tell } from './output.ts';
import { attempt, publish } from './publish.ts';
import { causeOf, rerun } from './rerun.ts';
import { parseResult } from './result.ts';
import { judgeWithTwins } from './same-commit.ts';

interface Verdict {
  readonly report: Report;
  /** Another job of this run has the same annotations and summary. */
  readonly shownBefore?: boolean;
}

function failure(error: unknown): Verdict {
  return { report: { ...errorReport(error), next: 'Nothing was judged. Mend the cause and run the check again.' } };
}

function markdownOptions({ server, repository, runUrl }: Job, pull?: PullRequest): MarkdownOptions {
  return {
    runUrl,
    filesUrl: pull && `${server}/${repository}/blob/${pull.head?.sha}`,
    // A review of a fork's pull request starts a job whose token cannot run the check again.
    byReview: pull?.head && !isFork(pull),
  };
}

async function verdictOn(step: Step, pull?: PullRequest): Promise<Verdict> {
  const { job, inputs } = step;
  if (inputs.role !== 'confirm') return { report: await judgeWithTwins(step, pull) };
  const claim = parseResult(inputs.result);
  // In a merge queue there are only commands to judge.
  if (job.event === 'merge_group') return { report: claim, shownBefore: true };
  const statically = { ...inputs, static: true };
  const report = await confirm(claim, (reported) => judgeWithTwins({ ...step, inputs: statically, reported }, pull));
  return { report, shownBefore: agree(report, claim) };
}

async function main(): Promise<void> {
  const [inputs, job] = [readInputs(), readJob()];
  const cause = inputs.role === 'confirm' ? undefined : causeOf(job);
  if (!cause && (inputs.role === 'rerun' || job.event === 'issue_comment')) {
    return tell('This event neither gives nor withdraws an approval, so there is nothing to do.');
  }
  const connect = connector(job, inputs.token);
  const pull = await pullRequestOf(job, connect);
  if (inputs.role !== 'rerun') {
    const { report, shownBefore } = await verdictOn({ job, inputs, connect }, pull).catch(failure);
    const markdown = markdownOptions(job, pull);
    if (!shownBefore) show(report, markdown);
    conclude(report);
    // After a comment the verdict is a static one, which must not replace the check's.
    if (inputs.token && job.event !== 'issue_comment') {
      await publish(await connect(), job, report, { pull, comment: inputs.comment, markdown });
    }
  }
  if (cause) await attempt('start the check again', 'actions', async () => rerun(await connect(), job, cause, pull));
}

const isOutputLost = watchOutput();
// If the work were ever left hanging, Node would exit 0 on its own.
let finished = false;
process.on('exit', () => {
  if (!finished || isOutputLost()) process.exitCode = 1;
});
main()
  .catch((error) => {
    const { report } = failure(error);
    show(report, {});
    conclude(report);
  })
  .then(() => {
    finished = true;
  });
