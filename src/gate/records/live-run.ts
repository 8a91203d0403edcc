// Whether a supervisor is at work in a working tree, and how far it is. An agent can write the file that this reads, so
// it is only ever shown.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import validate from '../../../schemas/run.json?validator';
import { dollarsOf, HEARTBEAT_MS, type LiveRun, type RunProgress } from '../../model/supervision.ts';
import { readText } from '../../system/files.ts';
import { isRunning, startTimeOf } from '../../system/processes.ts';

const MISSED_HEARTBEATS = 12;

export function journalFile(gitDir: string): string {
  return join(gitDir, 'agent-gate', 'run.json');
}

/** The id of a supervisor that was killed may since have been given to another process. */
export function isSupervised(gitDir: string, { pid, processStart }: RunProgress): boolean {
  if (pid === undefined || !isRunning(pid)) return false;
  const actualStart = processStart && startTimeOf(pid);
  if (actualStart) return actualStart === processStart;
  const savedAt = statSync(journalFile(gitDir), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - savedAt < MISSED_HEARTBEATS * HEARTBEAT_MS;
}

function readProgress(gitDir: string): RunProgress | undefined {
  try {
    const data: unknown = JSON.parse(readText(journalFile(gitDir)) ?? '');
    return validate(data) ? (data as RunProgress) : undefined;
  } catch {
    // A live supervisor writes the file anew every few seconds, so a missing or damaged one means that there is none.
    return undefined;
  }
}

/** `gitDir` is git's folder for one working tree. Returns undefined unless a run is going on there. */
export function liveRun(gitDir: string): LiveRun | undefined {
  const progress = readProgress(gitDir);
  if (!progress || !isSupervised(gitDir, progress)) return undefined;
  const { id, turns, openTurn, lastVerdict, settings } = progress;
  return {
    id,
    turn: turns.length + (openTurn ? 1 : 0),
    maxTurns: settings.maxTurns,
    dollars: dollarsOf([...turns, openTurn ?? {}]),
    verdict: lastVerdict,
  };
}
