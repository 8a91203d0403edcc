// Keeps an agent working until the contract is done, it cannot be, or a budget is spent.

import type { Judgement } from '../../gate/judge/judge.ts';
import { type Change, readChange } from '../../git/change.ts';
import { withRepository } from '../../git/repository.ts';
import { GateError } from '../../model/error.ts';
import type { Report } from '../../model/report.ts';
import { HEARTBEAT_MS } from '../../model/supervision.ts';
import { placeOf } from '../../report/text.ts';
import { atExit } from '../../system/cleanup.ts';
import { withLock } from '../../system/lock.ts';
import { startTimeOf } from '../../system/processes.ts';
import { AGENTS } from '../agents.ts';
import { errorsIn } from '../missing.ts';
import { examinerFor } from './examiner.ts';
import { earlierRun, NO_SESSION, type Settings } from './journal.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { type Display, SupervisedRun } from './run.ts';
import { killLeftovers, newRunId } from './turn.ts';

interface RunRequest {
  readonly cwd: string;
  readonly resume: boolean;
  /** Only what the user gave: the rest is the default, or the resumed run's. */
  readonly settings: Partial<Settings>;
  readonly display: Display;
}

function settingsFor(given: Partial<Settings>, earlier?: Settings): Settings {
  const worker = given.agent || given.command ? { agent: undefined, command: undefined, extra: [] } : {};
  const defined = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const settings: Settings = { extra: [], ...DEFAULT_LIMITS, ...earlier, ...worker, ...defined };
  if (settings.agent || settings.command?.trim()) return settings;
  throw new GateError('Say what to run: `--agent NAME`, or `--command CMD` for one that reads its prompt from stdin.');
}

/** An edit of a contract may be the work of the agent that a resumed run left off with, and then it can undo it. */
function requireSound({ report, context }: Judgement, resumed: boolean): void {
  const fatal = ['contract.invalid', 'contract.unfrozen', ...(resumed ? [] : ['contract.modified'])];
  const fault = errorsIn(report).find(({ rule }) => fatal.includes(rule));
  if (fault) throw new GateError(`${placeOf(fault)} (${fault.rule}): ${fault.message} ${fault.remedy}`);
  if (context.contracts.length > 0) return;
  throw new GateError(
    `No contract governs the change against ${context.change.base.name}, so nothing could tell when the agent is done. ` +
      'Write one with `agent-gate plan` and freeze it, or name one with `--contract`.',
  );
}

function opening({ agent, command, maxDollars }: Settings, start: Change): string[] {
  const name = agent ? AGENTS[agent].title : `\`${command}\``;
  const blind = maxDollars !== undefined && !(agent && AGENTS[agent].headless?.cost);
  return [
    `Supervising ${name} against ${start.base.name}.`,
    ...(blind ? ['It does not report its cost, so --max-cost cannot be enforced.'] : []),
  ];
}

/** The report of the last check, with the course of the run. */
export function supervise({ cwd, resume, settings: given, display }: RunRequest): Promise<Report> {
  return withRepository(cwd, async (repository) => {
    const earlier = earlierRun(repository.gitDir, resume);
    // A supervisor that was killed outright has left its agent at work.
    if (earlier?.pid) killLeftovers(earlier.id);
    const resumed = resume ? earlier : undefined;
    const settings = settingsFor(given, resumed?.settings);
    const start = await readChange(repository, { base: settings.base });
    const examiner = await examinerFor(start, settings.contract, display.progress);
    requireSound(examiner.found, resume);
    if (resumed && resumed.terms !== examiner.digest) {
      throw new GateError(
        'The contract or the policy is not what the run began with. Look at what changed; then restore it, or start ' +
          'a new run without `--resume`.',
      );
    }
    const forgets = resumed?.settings.agent === settings.agent ? {} : NO_SESSION;
    const fresh = { version: 1, id: newRunId(), terms: examiner.digest, turns: [], durationMs: 0 } as const;
    const run = new SupervisedRun(start, examiner, { ...fresh, ...resumed, ...forgets, settings }, display);
    await withLock(repository.gitDir, () => {
      // Another supervisor may have started while this one was judging the work.
      earlierRun(repository.gitDir, false);
      run.save({ pid: process.pid, processStart: startTimeOf(process.pid), lastVerdict: undefined });
    });
    const heartbeat = setInterval(() => run.save(), HEARTBEAT_MS);
    const close = atExit(() => {
      clearInterval(heartbeat);
      run.save({ pid: undefined, processStart: undefined });
    });
    display.tell(...opening(settings, start));
    return run.finish().finally(close);
  });
}
