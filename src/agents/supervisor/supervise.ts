// Keeps an agent working until its assignment is done, it cannot be, or a budget is spent.

import { withRepository } from '../../git/repository.ts';
import { GateError, messageOf } from '../../model/error.ts';
import type { Report } from '../../model/report.ts';
import { HEARTBEAT_MS } from '../../model/supervision.ts';
import { describeOutcome } from '../../report/supervision.ts';
import { formatText } from '../../report/text.ts';
import { atExit } from '../../system/cleanup.ts';
import { withLock } from '../../system/lock.ts';
import { startTimeOf } from '../../system/processes.ts';
import { AGENTS } from '../agents.ts';
import type { Assignment } from './assignment.ts';
import { contractWork } from './contract-work.ts';
import { earlierRun, type Journal, NO_SESSION, type Settings } from './journal.ts';
import { learningPass } from './learning-pass.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { type Display, SupervisedRun } from './run.ts';
import { forgetStopRequest, watchForStopRequest } from './stop-run.ts';
import { killLeftovers, newRunId } from './turn.ts';

interface RunRequest {
  readonly cwd: string;
  readonly resume: boolean;
  /** Only what the user gave: the rest is the default, or the resumed run's. */
  readonly settings: Partial<Settings>;
  readonly display: Display;
  /** Is called once nothing can refuse the run any more, and `--logs` and `--stop` find it. */
  onStart?(id: string): void;
  /** Is called at `--stop`. It must end this process, which ends the agent and leaves the run resumable. */
  onStop(): void;
}

const STOPPED = 'The run was stopped, and has no verdict. `agent-gate run --resume` carries it on.';

function settingsFor(given: Partial<Settings>, earlier?: Settings): Settings {
  if (given.learn && earlier && !earlier.learn)
    throw new GateError('The last run was no learning pass. Leave out `--resume` to start one, or `--learn` to go on.');
  const worker = given.agent || given.command ? { agent: undefined, command: undefined, extra: [] } : {};
  const defined = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const settings: Settings = { extra: [], ...DEFAULT_LIMITS, ...earlier, ...worker, ...defined };
  if (settings.agent || settings.command?.trim()) return settings;
  throw new GateError('Say what to run: `--agent NAME`, or `--command CMD` for one that reads its prompt from stdin.');
}

function opening({ agent, command, maxDollars }: Settings, { title }: Assignment): string[] {
  const name = agent ? AGENTS[agent].title : `\`${command}\``;
  const blind = maxDollars !== undefined && !(agent && AGENTS[agent].headless?.cost);
  return [
    `Supervising ${name} ${title}.`,
    ...(blind ? ['It does not report its cost, so --max-cost cannot be enforced.'] : []),
  ];
}

function journalFor(settings: Settings, { digest, experiences }: Assignment, resumed?: Journal): Journal {
  const forgets = resumed?.settings.agent === settings.agent ? {} : NO_SESSION;
  const fresh = { version: 1, id: newRunId(), terms: digest, turns: [], durationMs: 0 } as const;
  return { ...fresh, ...resumed, ...forgets, settings, experiences };
}

/** The log has its last line before the journal says that the run is over, so `--logs --follow` misses nothing. */
async function runToEnd(run: SupervisedRun, gitDir: string, id: string, onStop: () => void): Promise<Report> {
  let hasEnded = false;
  const heartbeat = setInterval(() => run.save(), HEARTBEAT_MS);
  const stopWatching = watchForStopRequest(gitDir, id, onStop);
  const close = atExit(() => {
    clearInterval(heartbeat);
    stopWatching();
    if (!hasEnded) run.tell(STOPPED);
    run.save({ pid: undefined, processStart: undefined });
  });
  try {
    const report = await run.finish();
    run.log.tell('', formatText(report), ...(report.run ? [describeOutcome(report.run)] : []));
    return report;
  } catch (error) {
    run.log.tell(`agent-gate: ${messageOf(error)}`);
    throw error;
  } finally {
    hasEnded = true;
    close();
  }
}

/** The report of the last check, with the course of the run. */
export function supervise({ cwd, resume, settings: given, display, onStart, onStop }: RunRequest): Promise<Report> {
  return withRepository(cwd, async (repository) => {
    const { root, gitDir } = repository;
    const earlier = earlierRun(gitDir, resume);
    // A supervisor that was killed outright has left its agent at work.
    if (earlier?.pid) killLeftovers(earlier.id, root);
    const resumed = resume ? earlier : undefined;
    const settings = settingsFor(given, resumed?.settings);
    const assignment = settings.learn
      ? await learningPass(repository, resumed?.experiences)
      : await contractWork(repository, settings, resume, display.progress);
    if (resumed && resumed.terms !== assignment.digest) throw new GateError(assignment.whyNotResumable);

    const journal = journalFor(settings, assignment, resumed);
    const run = new SupervisedRun(repository, assignment, journal, display);
    await withLock(gitDir, () => {
      // Another supervisor may have started while this one was judging the work.
      earlierRun(gitDir, false);
      forgetStopRequest(gitDir, journal.id);
      run.save({ pid: process.pid, processStart: startTimeOf(process.pid), lastVerdict: undefined });
    });
    run.tell(...opening(settings, assignment));
    onStart?.(journal.id);
    return runToEnd(run, gitDir, journal.id, onStop);
  });
}
