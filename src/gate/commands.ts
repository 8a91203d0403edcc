import type { Task } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import type { CommandReport } from '../model/report.ts';
import { constraintFailed, type Ending, verifyFailed } from '../rules/verify.ts';
import { type Evidence, NO_EVIDENCE, type Trial } from './trial.ts';
import { openWorkbench } from './workbench.ts';

/** Runs the `verify` of `tasks`, and for finished work the constraints and the policy's `test`. */
export async function runCommands(trial: Trial, tasks: readonly Task[]): Promise<Evidence> {
  const { change, policy, extent } = trial;
  const constraints = (extent === 'full' ? trial.contracts : []).flatMap(({ contract, path }) =>
    contract.constraints.map((constraint) => ({ constraint, path })),
  );
  const verifies = new Set([
    ...tasks.map(({ verify }) => verify),
    ...(extent !== 'push' && policy.test ? [policy.test] : []),
  ]);
  if (verifies.size + constraints.length === 0) return NO_EVIDENCE;

  const bench = await openWorkbench(change.repository, change.head, { ...trial, parent: change.headCommit });
  const observations: Observation[] = [];
  const commands: CommandReport[] = [];
  const passed = new Set<Task>();
  const endings = new Map<string, Ending>();
  const run = async (
    command: string,
    purpose: CommandReport['purpose'],
    timeoutMs = policy.timeoutMs,
    ids: string[] = [],
  ): Promise<Ending> => {
    const known = endings.get(command);
    if (known) return known;
    const ending = await bench.run(command, { timeoutMs });
    commands.push({
      command,
      purpose,
      tree: 'head',
      tasks: ids,
      exitCode: ending.exitCode,
      durationMs: ending.durationMs,
    });
    endings.set(command, ending);
    return ending;
  };
  try {
    const setup = bench.setup;
    if (setup && setup.exitCode !== 0) return { ...NO_EVIDENCE, commands, observations: [verifyFailed(setup, tasks)] };
    for (const command of verifies) {
      const served = tasks.filter(({ verify }) => verify === command);
      const timeouts = served.map(({ timeoutMs }) => timeoutMs ?? policy.timeoutMs);
      const timeoutMs = served.length > 0 ? Math.max(...timeouts) : undefined;
      const ending = await run(
        command,
        served.length > 0 ? 'verify' : 'test',
        timeoutMs,
        served.map(({ id }) => id),
      );
      if (ending.exitCode === 0) for (const task of served) passed.add(task);
      else observations.push(verifyFailed(ending, served));
    }
    for (const { constraint, path } of constraints) {
      const ending = await run(constraint.check, 'constraint', constraint.timeoutMs);
      if (ending.exitCode !== 0) observations.push(constraintFailed(ending, constraint, path));
    }
    return { observations, commands, passed, notes: [] };
  } finally {
    bench.remove();
  }
}
