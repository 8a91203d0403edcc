import type { Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { hiddenName } from '../../model/layout.ts';
import { taskUnproven } from '../../rules/proof.ts';
import { taskUntouched } from '../../rules/scope.ts';
import type { ShownWork } from '../proof/show-work.ts';
import type { TaskProof } from '../proof/tasks.ts';
import type { Inspection } from '../static/test-changes.ts';
import { runHiddenTests } from '../vault/tests.ts';
import { type CheckContext, type Evidence, NO_EVIDENCE, NO_HIDDEN_EVIDENCE } from './context.ts';
import { NOTHING_SHOWN } from './evidence.ts';

function untouchedTasks(context: CheckContext, tasks: readonly Task[]): Observation[] {
  const { contracts, change, isTestFile } = context;
  return contracts.flatMap((active) =>
    active.contract.tasks
      .filter((task) => tasks.includes(task))
      .map((task) =>
        taskUntouched(
          task,
          active,
          change.files.some(({ path }) => task.inScope(path) && isTestFile(path)),
        ),
      ),
  );
}

/** Every checkout is gone when this returns, so nothing that the visible tests started can see a hidden one. */
async function runVisibleTests(
  context: CheckContext,
  started: readonly Task[],
  inspection: Inspection,
): Promise<Evidence & { shown: ShownWork }> {
  const { openRuns, runCommands } = await import('../commands/commands.ts');
  const { prepareToShow, showWork } = await import('../proof/show-work.ts');
  const workOf = (await import('../proof/work.ts')).workInChange(context);
  const runs = await openRuns(context);
  try {
    prepareToShow(runs, workOf(started[0]), inspection.written);
    const results = await runCommands(runs, started, inspection);
    return { ...results, shown: await showWork(runs, results, inspection.written, workOf) };
  } finally {
    runs.close();
  }
}

function withHiddenProof(proof: TaskProof): TaskProof {
  const name = hiddenName(proof.task?.blind?.suite ?? '');
  return { ...proof, shortfall: undefined, failing: [...proof.failing, { name, kind: 'hidden-suite' }] };
}

/** Runs what the mode of the check calls for. The result's `passed` holds the tasks whose commands have all passed. */
export async function prove(
  context: CheckContext,
  findTouched: () => Promise<Set<Task>>,
  tasks: readonly Task[],
  inspection: Inspection,
  vaultKey?: string,
): Promise<Evidence & { shown: ShownWork }> {
  if (context.checkMode === 'static') return { ...NO_EVIDENCE, shown: NOTHING_SHOWN };
  const isFinished = context.checkMode === 'full';
  const touched = await findTouched();
  const started = tasks.filter((task) => touched.has(task));
  const untouched = isFinished
    ? untouchedTasks(
        context,
        tasks.filter((task) => !touched.has(task)),
      )
    : [];
  const { shown, ...visible } = await runVisibleTests(context, started, inspection);

  const blind = isFinished ? started.filter((task) => task.blind) : [];
  const owing = shown.proofs.filter(({ shortfall, task }) => shortfall && task?.proof !== 'refactor');
  const works = new Map(owing.flatMap(({ task, work }) => (task ? [[task, work] as const] : [])));
  const hidden = blind.length > 0 ? await runHiddenTests(context, blind, works, vaultKey) : NO_HIDDEN_EVIDENCE;
  const passed = new Set([...visible.passed].filter((task) => !task.blind || hidden.passed.has(task)));
  const proofs = shown.proofs.map((proof) =>
    proof.task && hidden.proven.has(proof.task) ? withHiddenProof(proof) : proof,
  );
  // Hidden tests that have not run or passed may yet be the proof, and have a finding of their own.
  const unproven = proofs.flatMap(({ task, shortfall }) =>
    task && shortfall && passed.has(task) ? taskUnproven({ task, shortfall }, context.contracts) : [],
  );
  return {
    observations: [...untouched, ...visible.observations, ...hidden.observations, ...unproven, ...shown.observations],
    settled: visible.settled,
    commands: [...visible.commands, ...hidden.commands],
    passed,
    notes: [...visible.notes, ...hidden.notes, ...shown.notes],
    shown: { ...shown, proofs },
  };
}
