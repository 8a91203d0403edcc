import type { Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { taskUntouched } from '../../rules/scope.ts';
import { runHiddenTests } from '../vault/tests.ts';
import { type CheckContext, type Evidence, NO_EVIDENCE } from './context.ts';

/** Runs what the mode of the check calls for. The result's `passed` holds the tasks that are proven in every way they need. */
export async function prove(
  context: CheckContext,
  findTouched: () => Promise<Set<Task>>,
  tasks: readonly Task[],
  staticObservations: readonly Observation[],
  vaultKey?: string,
): Promise<Evidence> {
  const { checkMode, contracts, change } = context;
  if (checkMode === 'static') return NO_EVIDENCE;
  const touched = await findTouched();
  const started = tasks.filter((task) => touched.has(task));
  const untouched = contracts.flatMap((active) =>
    active.contract.tasks
      .filter((task) => checkMode === 'full' && tasks.includes(task) && !touched.has(task))
      .map((task) =>
        taskUntouched(
          task,
          active,
          change.files.some(({ path }) => task.inScope(path) && context.isTestFile(path)),
        ),
      ),
  );
  const { runCommands } = await import('../commands/commands.ts');
  const visible = await runCommands(context, started, staticObservations);
  const blind = checkMode === 'full' ? started.filter((task) => task.blind) : [];
  const hidden = blind.length > 0 ? await runHiddenTests(context, blind, vaultKey) : NO_EVIDENCE;
  return {
    observations: [...untouched, ...visible.observations, ...hidden.observations],
    commands: [...visible.commands, ...hidden.commands],
    passed: new Set([...visible.passed].filter((task) => !task.blind || hidden.passed.has(task))),
    notes: [...visible.notes, ...hidden.notes],
  };
}
