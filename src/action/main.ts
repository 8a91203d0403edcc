import { errorReport, type Report } from '../model/report.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { type Connect, connector } from './api.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { isFork, type Job, type PullRequest, readJob } from './job.ts';
import { attempt, publish } from './publish.ts';
import { causeOf, rerun } from './rerun.ts';
import { parseResult, type Result, resultOf } from './result.ts';
import { conclude, tell } from './runner.ts';
import { judgeEvent, pullRequestOf } from './verdict.ts';

function failure(error: unknown): Report {
  return { ...errorReport(error), next: 'Nothing was judged. Mend the cause and run the check again.' };
}

function markdownOptions({ server, repository, runUrl }: Job, pull?: PullRequest): MarkdownOptions {
  return {
    runUrl,
    filesUrl: pull && `${server}/${repository}/blob/${pull.head?.sha}`,
    // A review of a fork's pull request starts a job whose token cannot run the check again.
    byReview: pull?.head && !isFork(pull),
  };
}

async function resultFor(job: Job, inputs: Inputs, connect: Connect, pull?: PullRequest): Promise<Result> {
  if (inputs.role === 'publish') return parseResult(inputs.result);
  const report = await judgeEvent(job, inputs, connect, pull).catch(failure);
  conclude(report, markdownOptions(job, pull));
  return resultOf(report);
}

async function main(): Promise<void> {
  const [inputs, job] = [readInputs(), readJob()];
  const cause = inputs.role === 'publish' ? undefined : causeOf(job);
  if (!cause && (inputs.role === 'rerun' || job.event === 'issue_comment')) {
    return tell('This event neither gives nor withdraws an approval, so there is nothing to do.');
  }
  const connect = connector(job, inputs.token);
  const pull = await pullRequestOf(job, connect);
  if (inputs.role !== 'rerun') {
    const result = await resultFor(job, inputs, connect, pull);
    // After a comment the verdict is a static one, which must not replace the check's.
    if (inputs.token && job.event !== 'issue_comment') {
      const where = { pull, comment: inputs.comment, markdown: markdownOptions(job, pull) };
      await publish(await connect(), job, result, where);
    }
  }
  if (cause) await attempt('start the check again', 'actions', async () => rerun(await connect(), job, cause, pull));
}

// If the work were ever left hanging, Node would exit 0 on its own.
let finished = false;
process.on('exit', () => {
  if (!finished) process.exitCode = 1;
});
main()
  .catch((error) => conclude(failure(error)))
  .then(() => {
    finished = true;
  });
