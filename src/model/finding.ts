import type { Task } from './contract.ts';
import type { Level, RuleId } from './rules.ts';

interface Statement {
  readonly rule: RuleId;
  readonly path?: string;
  readonly line?: number;
  readonly message: string;
  readonly remedy: string;
  /** The test concerned: its suites and its title, joined by " > ". */
  readonly test?: string;
  /** The text concerned, on base and on head. */
  readonly before?: string;
  readonly after?: string;
  /** The useful end of a command's output. */
  readonly output?: string;
}

/** What a rule saw, before policy and contracts give it a level. */
export interface Observation extends Statement {
  /** The tasks that it keeps from being done. */
  readonly tasks?: readonly Task[];
  /** Never more than a warning. */
  readonly advisory?: boolean;
  /** The content that an approval is bound to, where that is not the whole change to `path`. */
  readonly fingerprint?: string;
}

export interface GradedObservation extends Observation {
  readonly level: Level;
}

/** As reported. */
export interface Finding extends Statement {
  readonly level: Level;
  readonly tasks?: readonly string[];
}

export function toFinding(graded: GradedObservation): Finding {
  const { rule, level, path, line, message, remedy, test, before, after, output, tasks } = graded;
  return { rule, level, path, line, message, remedy, test, before, after, output, tasks: tasks?.map(({ id }) => id) };
}

export const HAND_OFF = 'run `agent-gate handoff "why"` and a person will decide';
