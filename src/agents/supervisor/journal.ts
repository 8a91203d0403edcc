// What `--resume` carries on from: the settings and what has been spent. No verdict rests on it.
import validate from '../../../schemas/run.json?validator';
import { isSupervised, journalFile } from '../../gate/records/live-run.ts';
import type { Setback } from '../../gate/records/setbacks.ts';
import { GateError } from '../../model/error.ts';
import { refuseNewer, schemaProblems } from '../../model/schema.ts';
import type { RunProgress } from '../../model/supervision.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { readText } from '../../system/files.ts';
import type { AgentName } from '../agents.ts';
import { parseObject } from '../payload.ts';

export interface Settings {
  readonly agent?: AgentName;
  readonly command?: string;
  readonly extra: readonly string[];
  readonly base?: string;
  readonly contract?: string;
  readonly learn?: true;
  readonly maxTurns: number;
  readonly maxTimeMs: number;
  readonly maxDollars?: number;
  readonly idleMs: number;
}

export interface Journal extends RunProgress {
  readonly version: 1;
  readonly settings: Settings;
  /** A digest of the policy and the contracts at the start. */
  readonly terms: string;
  readonly durationMs: number;
  /** For a learning pass, the paths of the experiences that it must read. */
  readonly experiences?: readonly string[];
  readonly setbacks?: readonly Setback[];
  /** The ids of those that the agent was briefed with. */
  readonly skills?: readonly string[];
  readonly session?: string;
  /** What the agent last gave as the cost of that whole conversation. */
  readonly sessionDollars?: number;
}

export const NO_SESSION = { session: undefined, sessionDollars: undefined };

export function readJournal(gitDir: string): Journal | undefined {
  const file = journalFile(gitDir);
  const text = readText(file);
  if (text === undefined) return undefined;
  const data = parseObject(text);
  refuseNewer(file, data);
  const [problem] = schemaProblems(validate, data, () => 1);
  if (problem) throw new GateError(`${file} is damaged: ${problem.message} Start a new run, without \`--resume\`.`);
  return data as unknown as Journal;
}

export function writeJournal(gitDir: string, journal: Journal): void {
  writeAtomically(journalFile(gitDir), `${JSON.stringify(journal, null, 2)}\n`);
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
  if (journal && journal.pid !== process.pid && isSupervised(gitDir, journal)) {
    throw new GateError(
      `Process ${journal.pid} is already supervising this working tree. Stop it with \`agent-gate run --stop\`, or use another worktree.`,
    );
  }
  return journal;
}
