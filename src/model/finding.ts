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
  /** Where one finding stands for several tests, all of them. `test` is the first. */
  readonly tests?: readonly string[];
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
  /** Only a warning wherever its rule has the level that it has without a contract. */
  readonly isRoutine?: boolean;
  /** The content that an approval is bound to, where that is not the whole change to `path`. */
  readonly fingerprint?: string;
  /** Its tests have only gained data and assertions. It ends once they have passed as the base has them. */
  readonly awaitsBaseTests?: boolean;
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
  const { rule, level, path, line, message, remedy, test, tests, before, after, output, tasks } = graded;
  return {
    rule,
    level,
    path,
    line,
    message,
    remedy,
    test,
    tests,
    before,
    after,
    output,
    tasks: tasks?.map(({ id }) => id),
  };
}

const WAIVABLE = /^(scope\..*|test\..*|runner\.changed|verify\.(regressed|incomplete)|task\.unproven)$/;

/** Whether it is an error that a person may accept. A command that fails never is. */
export function isWaivable({ rule, level }: Pick<Finding, 'rule' | 'level'>): boolean {
  return level === 'error' && WAIVABLE.test(rule);
}

/** An agent's way out of a finding. report/reader.ts words it for other readers. */
export const HAND_OFF = 'run `agent-gate handoff "why"` and a person will decide';
