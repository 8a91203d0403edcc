// What `--resume` carries on from: the settings and what has been spent. It holds no verdict.
import { statSync } from 'node:fs';
import validate from '../../../schemas/run.json?validator';
import { GateError } from '../../model/error.ts';
import { refuseNewer, schemaProblems } from '../../model/schema.ts';
import type { TurnReport } from '../../model/supervision.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { readText } from '../../system/files.ts';
import { isRunning } from '../../system/processes.ts';
import type { AgentName } from '../agents.ts';
import { parseObject } from '../payload.ts';
import { statePath } from '../state.ts';

/** A supervisor saves this often, which tells it from another process that has since been given its id. */
export const HEARTBEAT_MS = 5000;

export interface Settings {
  readonly agent?: AgentName;
  readonly command?: string;
  readonly extra: readonly string[];
  readonly base?: string;
  readonly contract?: string;
  readonly maxTurns: number;
  readonly maxTimeMs: number;
  readonly maxDollars?: number;
  readonly idleMs: number;
}

export interface Journal {
  readonly version: 1;
  readonly id: string;
  readonly settings: Settings;
  /** A digest of the policy and the contracts at the start. */
  readonly terms: string;
  readonly turns: readonly TurnReport[];
  readonly durationMs: number;
  /** The supervisor's process, until the run has ended. */
  readonly pid?: number;
  readonly session?: string;
  /** What the agent last gave as the cost of that whole conversation. */
  readonly sessionDollars?: number;
}

export const NO_SESSION = { session: undefined, sessionDollars: undefined };

const fileIn = (gitDir: string): string => statePath(gitDir, 'run.json');

function readJournal(gitDir: string): Journal | undefined {
  const file = fileIn(gitDir);
  const text = readText(file);
  if (text === undefined) return undefined;
  const data = parseObject(text);
  refuseNewer(file, data);
  const [problem] = schemaProblems(validate, data, () => 1);
  if (problem) throw new GateError(`${file} is damaged: ${problem.message} Start a new run, without \`--resume\`.`);
  return data as unknown as Journal;
}

export function writeJournal(gitDir: string, journal: Journal): void {
  writeAtomically(fileIn(gitDir), `${JSON.stringify(journal, null, 2)}\n`);
}

/** The earlier run, if there is a sound record of one. It must have ended. */
export function earlierRun(gitDir: string, needed: boolean): Journal | undefined {
  let journal: Journal | undefined;
  try {
    journal = readJournal(gitDir);
  } catch (error) {
    // A new run replaces the journal, damaged or not.
    if (needed) throw error;
  }
  if (!journal && needed) throw new GateError('There is no run to resume in this working tree. Leave out `--resume`.');
  const { pid } = journal ?? {};
  if (
    pid &&
    pid !== process.pid &&
    isRunning(pid) &&
    Date.now() - statSync(fileIn(gitDir)).mtimeMs < 12 * HEARTBEAT_MS
  ) {
    throw new GateError(`Process ${pid} is already supervising this working tree. Stop it, or use another worktree.`);
  }
  return journal;
}
