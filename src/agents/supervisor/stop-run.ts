// `run --stop`. The process id in a journal may be forged, or be another program's by now, so it is never signalled.
// A file asks the supervisor to stop, and the supervisor ends its agent and then itself.
import { existsSync, rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { isSupervised } from '../../gate/records/live-run.ts';
import { locate } from '../../git/repository.ts';
import { GateError } from '../../model/error.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { startTimeOf } from '../../system/processes.ts';
import { type Journal, readJournal } from './journal.ts';
import { stopRequestFile } from './run-files.ts';
import { killLeftovers } from './turn.ts';

const POLL_MS = 200;
const WAIT_SECONDS = 20;

/** For the supervisor. Returns a function that ends the watch. */
export function watchForStopRequest(gitDir: string, id: string, stop: () => void): () => void {
  const file = stopRequestFile(gitDir, id);
  const timer = setInterval(() => existsSync(file) && stop(), POLL_MS).unref();
  return () => clearInterval(timer);
}

/** A request to the supervisor that has ended must not stop the one that resumes its run. */
export function forgetStopRequest(gitDir: string, id: string): void {
  rmSync(stopRequestFile(gitDir, id), { force: true, recursive: true });
}

/** Returns whether the supervisor has ended. */
async function askToStop(gitDir: string, journal: Journal): Promise<boolean> {
  const { id, pid = 0, processStart } = journal;
  // A supervisor that looks for requests also stores its start time, wherever the system gives one.
  if (processStart === undefined && startTimeOf(pid) !== undefined) return false;
  writeAtomically(stopRequestFile(gitDir, id), '');
  for (let waited = 0; waited < WAIT_SECONDS * 1000; waited += POLL_MS) {
    await setTimeout(POLL_MS);
    if (!isSupervised(gitDir, journal)) return true;
  }
  return false;
}

/** Returns the id of the run that was stopped, or undefined if none was going on. */
export async function stopRun(cwd: string): Promise<string | undefined> {
  const { gitDir, root } = await locate(cwd);
  const journal = readJournal(gitDir);
  if (journal?.pid === undefined) return undefined;
  const isLive = isSupervised(gitDir, journal);
  if (isLive && !(await askToStop(gitDir, journal))) {
    throw new GateError(
      `Process ${journal.pid}, which the run's journal names, does not answer. It may be another program, so it was ` +
        'sent no signal. If it is `agent-gate run`, end it yourself: the run can still be resumed.',
    );
  }
  // A supervisor that was killed outright has left processes of its agent.
  killLeftovers(journal.id, root);
  return isLive ? journal.id : undefined;
}
