import type { Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { taskUntouched } from '../../rules/scope.ts';
import { runHiddenTests } from '../hidden/tests.ts';
import { type CheckContext, type Evidence, NO_EVIDENCE } from './context.ts';

/** Runs what the extent calls for. The result's `passed` holds the tasks that are proven in every way they need. */
export async function prove(
  trial: CheckContext,
  findTouched: () => Promise<Set<Task>>,
  tasks: readonly Task[],
  staticObservations: readonly Observation[],
  vaultKey?: string,
): Promise<Evidence> {
  const { extent, contracts, change } = trial;
  if (extent === 'static') return NO_EVIDENCE;
  const touched = await findTouched();
  const started = tasks.filter((task) => touched.has(task));
  const untouched = contracts.flatMap((governing) =>
    governing.contract.tasks
      .filter((task) => extent === 'full' && tasks.includes(task) && !touched.has(task))
      .map((task) =>
        taskUntouched(
          task,
          governing,
          change.files.some(({ path }) => task.inScope(path) && trial.isTestFile(path)),
        ),
      ),
  );
  const { runCommands } = await import('../commands/commands.ts');
  const visible = await runCommands(trial, started, staticObservations);
  const blind = extent === 'full' ? started.filter((task) => task.blind) : [];
  const hidden = blind.length > 0 ? await runHiddenTests(trial, blind, vaultKey) : NO_EVIDENCE;
  return {
    observations: [...untouched, ...visible.observations, ...hidden.observations],
    commands: [...visible.commands, ...hidden.commands],
    passed: new Set([...visible.passed].filter((task) => !task.blind || hidden.passed.has(task))),
    notes: [...visible.notes, ...hidden.notes],
  };
}
