// A command has failed on the judged tree. This finds out what the base has to do with that.
import { pathsSaidToBeMissing } from '../../execution/missing-files.ts';
import { ignoredAmong } from '../../git/checkout.ts';
import type { Observation } from '../../model/finding.ts';
import { type CommandRun, failuresOf, succeeded, type TestResult } from '../../model/run.ts';
import { listSome } from '../../model/text.ts';
import { failsOnBaseToo, lacksIgnoredFiles } from '../../rules/base-failures.ts';
import { testsWithStatus } from '../../rules/completeness.ts';
import { failsLikeBase, identity, newFailures } from '../../rules/runs.ts';
import { verifyFailed, verifyPreexisting, withEmptySubmodules, withLfsPointers } from '../../rules/verify.ts';
import { testLocations } from './completeness.ts';
import { type Job, needsBuilding, type Runs } from './runs.ts';

function among(tests: readonly TestResult[], others: readonly TestResult[]): TestResult[] {
  const known = new Set(others.map(identity));
  return tests.filter((test) => known.has(identity(test)));
}

/** A task's command must pass. If it cannot on the base either, the reader should know before they look at the work. */
async function taskFailure(runs: Runs, job: Job, run: CommandRun): Promise<Observation> {
  const { change, isTestFile } = runs.context;
  const failed = verifyFailed(run, job.tasks);
  const failures = failuresOf(run);
  const added = new Set(change.files.flatMap(({ path, before }) => (before ? [] : path)));
  const older = failures.filter(({ file = '' }) => !added.has(file));
  if (run.exitCode === null || (failures.length > 0 && older.length === 0)) return failed;
  // Without results, a failure on the base may only mean that the command names a new test.
  if (failures.length === 0 && [...added].some(isTestFile)) return failed;

  const tests = older.length > 0 ? older : undefined;
  const base = await runs.someOnBase(job, { tests, keepsStyleChecks: !tests });
  const shared = among(older, failuresOf(base));
  const failsAlike = tests ? shared.length > 0 : !succeeded(base) && base.exitCode === run.exitCode;
  return failsAlike ? failsOnBaseToo(failed, shared, failures.length) : failed;
}

/** Tries whether the tests pass on the base once it has the files that git ignores in the user's folder. */
async function mendedByIgnoredFiles(
  runs: Runs,
  job: Job,
  failures: readonly TestResult[],
  paths: readonly string[],
): Promise<TestResult[]> {
  const { fork } = runs.context.change;
  const options = { tests: failures, runsPastLoadErrors: true, label: `${job.command} (with ignored files)` };
  const passing = testsWithStatus(await runs.trialWithCopies(job, fork, paths, options), 'passed');
  const mended = among(failures, passing);
  if (mended.length === 0) return [];
  // They may pass only because fewer tests ran.
  return among(mended, failuresOf(await runs.someOnBase(job, { tests: failures })));
}

/** A test that fails on both sides for want of an ignored file has checked nothing, so it excuses nothing. */
async function uncheckedTests(runs: Runs, job: Job, run: CommandRun): Promise<Observation | undefined> {
  const { change, tools } = runs.context;
  const failures = failuresOf(run);
  const mentions = new Map(failures.map((test) => [test, pathsSaidToBeMissing(test, tools)]));
  const ignored = await ignoredAmong(change.repository, [...mentions.values()].flat());
  const lacking = failures.filter((test) => mentions.get(test)?.some((path) => ignored.includes(path)));
  if (lacking.length > 0) return lacksIgnoredFiles(run, lacking, ignored);

  const { uncopiedPaths = [], missingIgnoredPaths = [] } = await runs.onHead(job);
  const mended = uncopiedPaths.length > 0 ? await mendedByIgnoredFiles(runs, job, failures, uncopiedPaths) : [];
  const likeliest = missingIgnoredPaths.length > 0 ? missingIgnoredPaths : uncopiedPaths;
  return mended.length > 0 ? lacksIgnoredFiles(run, mended, likeliest) : undefined;
}

/** The whole suite may stay as red as it is on the base. */
async function suiteFailure(runs: Runs, job: Job, run: CommandRun): Promise<Observation> {
  const { context } = runs;
  const { change, policy } = context;
  const failures = failuresOf(run);
  if (run.exitCode === null || failures.length === 0) return verifyFailed(run, []);
  const { run: base, emptySubmodules: emptyOnBase = [] } = await runs.onBase(job);
  const fresh = newFailures(run, base, await testLocations(context, failures, change.fork, change.head));
  if (fresh.length > 0) return verifyFailed(run, [], fresh);
  if (emptyOnBase.length > 0) {
    const remedy = `The failures could not be compared with the base, whose commit of the submodule ${listSome(emptyOnBase)} is missing. Run \`git fetch\` in that submodule, with \`--unshallow\` if it is shallow.`;
    return { ...verifyFailed(run, []), remedy };
  }
  // A file that loads only in the user's folder is not broken on the base. It has been checked on neither side.
  const { missingIgnoredPaths = [] } = await runs.onHead(job);
  if (!policy.setup && missingIgnoredPaths.length > 0 && failures.some(({ name }) => name === ''))
    throw needsBuilding(run, missingIgnoredPaths);
  if (!failsLikeBase(run, base)) return verifyFailed(run, []);
  return (await uncheckedTests(runs, job, run)) ?? verifyPreexisting(run);
}

export async function judgeFailure(runs: Runs, job: Job, run: CommandRun): Promise<Observation> {
  const { emptySubmodules = [], lfsPointers = [] } = await runs.onHead(job);
  if (emptySubmodules.length > 0) return withEmptySubmodules(verifyFailed(run, job.tasks), emptySubmodules);
  if (lfsPointers.length > 0) return withLfsPointers(verifyFailed(run, job.tasks), lfsPointers);
  return job.tasks.length > 0 ? taskFailure(runs, job, run) : suiteFailure(runs, job, run);
}
