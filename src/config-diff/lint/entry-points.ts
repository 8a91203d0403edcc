// The ways into a project's linters: those into its tests, the tasks that are named for linting, and its git hooks.
import { AT_ROOT, type Call } from '../commands/call.ts';
import { type EntryPoint, entryPointsOf, followOnBothSides } from '../commands/entry-points.ts';
import { type CommandOutline, follow } from '../commands/follow.ts';
import type { Comparison } from '../comparison.ts';
import { folderOf, nameOf } from '../path-names.ts';
import type { Project } from '../project.ts';
import type { Linter } from './linter.ts';

/** The commands that one way in leads to. */
export interface LintEntryPoint {
  readonly isCi: boolean;
  readonly before: readonly Call[];
  readonly after: readonly Call[];
}

/** For example `lint:css`, `type-check` and `ci`. */
const CHECKING_TASK = /lint|check|\btyp(es?|ing)\b|\b(verify|validate|ci|qa|static)\b/i;
/** Nobody runs such a task for a verdict. */
const HELPING_TASK = /fix|watch|staged|format|fmt|dev|gen|update/i;

async function lintTasks(comparison: Comparison, linters: readonly Linter[]): Promise<EntryPoint[]> {
  const { base, head, changed } = comparison;
  const programs = linters.flatMap(({ commands }) => commands);
  const isForLinting = (task: string): boolean =>
    (CHECKING_TASK.test(task) || programs.some((program) => task.includes(program))) && !HELPING_TASK.test(task);
  const entryPoints: Promise<EntryPoint>[] = [];
  for (const { fileNames, command, namesIn } of head.tools.all('taskLists')) {
    const edited = [...changed.keys()].filter((path) => fileNames.includes(nameOf(path)));
    for (const file of new Set([...fileNames, ...edited])) {
      if (head.tools.files.isInSampleProject(file)) continue;
      const tasks = new Set([...(await namesIn(base, file)), ...(await namesIn(head, file))].filter(isForLinting));
      for (const task of tasks) {
        const origin = { kind: 'usual', command: `${command} ${task}`, cwd: folderOf(file) } as const;
        entryPoints.push(followOnBothSides(comparison, origin));
      }
    }
  }
  return Promise.all(entryPoints);
}

/** The commands of all hook managers, or with `startedBy` only of the one which that call starts. */
async function hookCalls(project: Project, startedBy?: Call): Promise<Call[]> {
  const calls: Call[] = [];
  for (const manager of project.tools.all('hookManagers')) {
    if (startedBy && !manager.command.test(startedBy.words.join(' '))) continue;
    const { runs, steps } = await follow(project, await manager.calls(project, startedBy ?? AT_ROOT));
    calls.push(...runs, ...steps);
  }
  return calls;
}

async function callsIn(project: Project, { runs, steps }: CommandOutline): Promise<Call[]> {
  const ofHooks = await Promise.all(runs.map((run) => hookCalls(project, run)));
  return [...runs, ...steps, ...ofHooks.flat()];
}

/** `commands` are those that the policy and the contracts name. One that is past a limit is a finding of its own. */
export async function lintEntryPointsOf(
  comparison: Comparison,
  commands: readonly string[],
  linters: readonly Linter[],
): Promise<LintEntryPoint[]> {
  const { base, head } = comparison;
  const followed = [...(await entryPointsOf(comparison, commands)), ...(await lintTasks(comparison, linters))];
  const entryPoints = followed
    .filter(({ kind }) => kind !== 'install')
    .map(async ({ kind, before, after }) => ({
      isCi: kind === 'ci',
      before: await callsIn(base, before),
      after: await callsIn(head, after),
    }));
  const hooks = { isCi: false, before: await hookCalls(base), after: await hookCalls(head) };
  return [...(await Promise.all(entryPoints)), hooks];
}
