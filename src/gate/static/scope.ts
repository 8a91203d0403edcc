import { changedLines } from '../../git/diff.ts';
import type { ChangedFile } from '../../model/change.ts';
import { suitesOf, type Task, tasksOf } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { globs, isExclusion } from '../../model/glob.ts';
import { APPROVALS_FOLDER, isUnder, suiteFile } from '../../model/layout.ts';
import { outsideScope, overBudget } from '../../rules/scope.ts';
import type { CheckContext } from '../judge/context.ts';
import type { ResolvedContract } from '../judge/find-contracts.ts';

/** The active contracts' own files. A suite that is already on the base belongs only to a contract from there. */
export function contractPaths({ change }: CheckContext, resolvedContracts: readonly ResolvedContract[]): Set<string> {
  const replaced = new Set(change.files.filter(({ before }) => before).map(({ path }) => path));
  const suites = resolvedContracts.flatMap(({ active }) => {
    const files = active ? suitesOf(active.contract).map(suiteFile) : [];
    return files.filter((path) => active?.kind === 'issued' || !replaced.has(path));
  });
  return new Set([...resolvedContracts.flatMap(({ files }) => files), ...suites]);
}

/** The changed files that scope applies to. */
export function scopedFiles({ change, isTestFile, policy }: CheckContext, exempt: ReadonlySet<string>): ChangedFile[] {
  const isAlwaysInScope = globs(policy.alwaysInScope);
  return change.files.filter(
    ({ path }) => !exempt.has(path) && !isTestFile(path) && !isUnder(APPROVALS_FOLDER, path) && !isAlwaysInScope(path),
  );
}

/** A file that any task may change is work only on a task that is about it: one for `docs/**`, say, and not for `**`. */
function isMeantFor({ scope, proof }: Task, path: string): boolean {
  return proof === 'none' || globs(scope.filter((pattern) => pattern.replace(/[*./]/g, '') !== ''))(path);
}

export async function scopeObservations(
  { change, contracts }: CheckContext,
  scoped: readonly ChangedFile[],
): Promise<Observation[]> {
  const countsLines = contracts.some(({ contract }) => contract.budget.lines !== undefined);
  const lines = countsLines ? await changedLines(change.repository, change.fork, change.head) : new Map();
  return [...outsideScope(scoped, contracts), ...overBudget(scoped, contracts, lines)];
}

/** Each pattern must be meant for tests: it matches no other file, and matches a test or is spelt like one. */
async function holdsOnlyTests({ change, isTestFile }: CheckContext, task: Task): Promise<boolean> {
  const paths = (await change.head.list()).map(({ path }) => path).filter(task.inScope);
  const meantForTests = (pattern: string): boolean =>
    paths.some(globs([pattern])) || [pattern, `${pattern}/x`].some((sample) => isTestFile(sample.replace(/\*+/g, 'x')));
  return paths.every(isTestFile) && task.scope.filter((pattern) => !isExclusion(pattern)).every(meantForTests);
}

/** The tasks that the change has worked on. Writing tests counts only for a task whose scope holds nothing else. */
export async function touchedTasks(
  context: CheckContext,
  ownFiles: ReadonlySet<string>,
  isWork: (task: Task, path: string) => boolean,
): Promise<Set<Task>> {
  const touched = new Set<Task>();
  const work = context.change.files.filter(({ path }) => !ownFiles.has(path) && !isUnder(APPROVALS_FOLDER, path));
  const pins = new Set(context.contracts.flatMap(({ lock }) => Object.keys(lock?.tests ?? {})));
  const isAlwaysInScope = globs(context.policy.alwaysInScope);
  for (const task of tasksOf(context.contracts)) {
    const inScope = work.filter(
      ({ path }) => task.inScope(path) && isWork(task, path) && (!isAlwaysInScope(path) || isMeantFor(task, path)),
    );
    const source = inScope.some(({ path }) => !context.isTestFile(path));
    // The acceptance tests were there at the freeze, so they are not the task's work.
    const tests = inScope.some(({ path }) => !pins.has(path));
    if (source || (tests && (await holdsOnlyTests(context, task)))) touched.add(task);
  }
  return touched;
}
