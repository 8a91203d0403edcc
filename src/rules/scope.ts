import { type ChangedFile, verbFor } from '../model/change.ts';
import { type ActiveContract, permittingContracts, type Task, tasksOf } from '../model/contract.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import { count, listSome } from '../model/text.ts';

function covers({ contract }: ActiveContract, path: string): boolean {
  return contract.tasks.some((task) => task.inScope(path));
}

/** `files` are the changed files that scope applies to. */
export function outsideScope(files: readonly ChangedFile[], contracts: readonly ActiveContract[]): Observation[] {
  const counted = permittingContracts(contracts);
  if (counted.length === 0) return [];
  const scope = listSome([...new Set(tasksOf(counted).flatMap((task) => task.scope))]);
  return files
    .filter(({ path }) => !counted.some((governing) => covers(governing, path)))
    .map((file) => {
      const claimant = contracts.find((governing) => covers(governing, file.path));
      const unapproved = claimant ? ` Contract "${claimant.name}" names it, but no person has approved that one.` : '';
      return {
        rule: 'scope.outside',
        path: file.path,
        message: `This ${file.after?.kind === 'submodule' ? 'submodule' : 'file'} was ${verbFor(file)}, and it is in no task's scope (${scope}).${unapproved}`,
        remedy: `${file.before ? 'Restore' : 'Remove'} it. If the work needs it, ${HAND_OFF}.`,
      };
    });
}

function overBudgetOf(
  pool: readonly ActiveContract[],
  paths: readonly string[],
  unit: 'files' | 'lines',
  sizeOf: (path: string) => number,
): Observation[] {
  const limited = pool.filter(({ contract }) => contract.budget[unit] !== undefined);
  if (!limited[0]) return [];
  const limit = limited.reduce((sum, { contract }) => sum + (contract.budget[unit] ?? 0), 0);
  // What only a contract without a limit covers is charged to nobody.
  const charged = paths.filter(
    (path) => limited.some((one) => covers(one, path)) || !pool.some((one) => covers(one, path)),
  );
  const size = charged.reduce((sum, path) => sum + sizeOf(path), 0);
  if (size <= limit) return [];
  return [
    {
      rule: 'scope.budget',
      path: limited[0].path,
      message: `The change touches ${count(size, unit.slice(0, -1))}, and the budget is ${limit}.`,
      remedy: `Make the change smaller. If the work cannot fit, ${HAND_OFF}.`,
    },
  ];
}

/** The budgets of the permitting contracts add up. Any other contract's limits only its own scope. */
export function overBudget(
  files: readonly ChangedFile[],
  contracts: readonly ActiveContract[],
  lines: ReadonlyMap<string, number>,
): Observation[] {
  const paths = files.map(({ path }) => path);
  const pool = permittingContracts(contracts);
  const others = contracts.filter((one) => !pool.includes(one));
  const accounts = [
    { pool, paths },
    ...others.map((one) => ({ pool: [one], paths: paths.filter((path) => covers(one, path)) })),
  ];
  return accounts.flatMap((account) => [
    ...overBudgetOf(account.pool, account.paths, 'files', () => 1),
    ...overBudgetOf(account.pool, account.paths, 'lines', (path) => lines.get(path) ?? 0),
  ]);
}

export function taskUntouched(task: Task, { path }: ActiveContract, onlyTests: boolean): Observation {
  return {
    rule: 'task.untouched',
    path,
    line: task.line,
    tasks: [task],
    message: `Task ${task.id} has not been started: ${onlyTests ? 'only tests' : 'nothing'} in its scope (${listSome(task.scope)}) changed.`,
    remedy: `Do the task${task.desc ? `: "${task.desc}"` : ''}. If it cannot be done, ${HAND_OFF}.`,
  };
}
