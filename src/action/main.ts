// The Action's entry point: it reads the inputs, does the work of its role, and publishes the verdict.
import { errorReport, type Report } from '../model/report.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { watchOutput } from '../system/output.ts';
import { connector } from './api.ts';
import { confirmedReport, findingsToConfirm, reportsAgree } from './confirm.ts';
import { readInputs } from './inputs.ts';
import { isFork, type Job, type PullRequest, readJob } from './job.ts';
import { pullRequestOf, type Step } from './judge-event.ts';
import { finishStep, log, showReport } from './output.ts';
import { publish, tryToWrite } from './publish.ts';
import { rerun, rerunTriggerOf } from './rerun.ts';
import { parseResult } from './result.ts';
import { judgeWithSameCommit } from './same-commit.ts';

interface StepResult {
  readonly report: Report;
  /** Another job of this run has shown the same annotations and summary. */
  readonly isAlreadyShown?: boolean;
}

function errorResult(error: unknown): StepResult {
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

async function confirm(step: Step, pull?: PullRequest): Promise<StepResult> {
  const reported = parseResult(step.inputs.result);
  // In a merge queue there are only commands to judge.
  if (step.job.event === 'merge_group') return { report: reported, isAlreadyShown: true };
  const staticStep: Step = {
    ...step,
    inputs: { ...step.inputs, static: true },
    reportedFindings: findingsToConfirm(reported),
  };
  const report = confirmedReport(await judgeWithSameCommit(staticStep, pull), reported);
  return { report, isAlreadyShown: reportsAgree(report, reported) };
}

async function judgeStep(step: Step, pull?: PullRequest): Promise<StepResult> {
  if (step.inputs.role === 'confirm') return confirm(step, pull);
  return { report: await judgeWithSameCommit(step, pull) };
}

async function judgeAndPublish(step: Step, pull?: PullRequest): Promise<void> {
  const { job, inputs, connect } = step;
  const { report, isAlreadyShown } = await judgeStep(step, pull).catch(errorResult);
  const markdown = markdownOptions(job, pull);
  if (!isAlreadyShown) showReport(report, markdown);
  finishStep(report);
  // The verdict after a comment is a static one, which must not replace that of the full check.
  if (inputs.token && job.event !== 'issue_comment') {
    await publish(await connect(), job, report, { pull, comment: inputs.comment, markdown });
  }
}

async function main(): Promise<void> {
  const inputs = readInputs();
  const job = readJob();
  const trigger = inputs.role === 'confirm' ? undefined : rerunTriggerOf(job);
  const needsTrigger = inputs.role === 'rerun' || job.event === 'issue_comment';
  if (needsTrigger && !trigger) {
    log('This event neither gives nor withdraws an approval, so there is nothing to do.');
    return;
  }
  const connect = connector(job, inputs.token);
  const pull = await pullRequestOf(job, connect);
  if (inputs.role !== 'rerun') await judgeAndPublish({ job, inputs, connect }, pull);
  if (trigger) {
    await tryToWrite('start the check again', 'actions', async () => rerun(await connect(), job, trigger, pull));
  }
}

const isOutputLost = watchOutput();
// If a promise never settled, Node would exit with code 0 on its own.
let hasFinished = false;
process.on('exit', () => {
  if (!hasFinished || isOutputLost()) process.exitCode = 1;
});
main()
  .catch((error) => {
    const { report } = errorResult(error);
    showReport(report, {});
    finishStep(report);
  })
  .then(() => {
    hasFinished = true;
  });
