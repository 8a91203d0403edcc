// Finds, for each command that started a linter on base, what takes its place on head.
import { isFlag } from '../../shell/words.ts';
import { memoized } from '../cache.ts';
import { type Call, lineOf } from '../commands/call.ts';
import { isPassive } from '../commands/follow.ts';
import type { Tools } from '../tools.ts';
import type { LintEntryPoint } from './entry-points.ts';
import type { LintArguments, Linter, LintReader } from './linter.ts';

/** A command that starts the linter to check files. */
export interface LintRun {
  readonly call: Call;
  readonly args: LintArguments;
}

export interface Succession {
  readonly old: LintRun;
  /** The runs on head that count whenever `old` did. */
  readonly successors: readonly LintRun[];
  /** The same command on head, if it counts no longer or only on a new condition. */
  readonly restricted?: Call;
}

/** For example `lint`, `lint:js` and `scripts/typecheck.mjs`, but not `markdownlint`. */
const NAMES_LINTING = /(^|[/:=_-])(lint|type-?check)([:._-]|$)/;
/** Many programs have a subcommand of this name, so it counts only as the name of a task. */
const NAMES_CHECKING = /(^|[/:=_-])checks?([:._-]|$)/;

export const commandKey = memoized((call: Call) => `${call.cwd}\0${lineOf(call)}`);

function startsWith({ words }: Call, command: string): boolean {
  return command.split(' ').every((word, index) => words[index] === word);
}

export function newGuardOf(old: Call, now: Call): string | undefined {
  return now.guards.find((guard) => !old.guards.includes(guard));
}

const newCallsOf = memoized(({ before, after }: LintEntryPoint) => {
  const known = new Set(before.map(commandKey));
  return after.filter((call) => !known.has(commandKey(call)));
});

export class LintCommands {
  readonly #linter: Linter;
  readonly #taskRunner: RegExp;
  readonly #entryPoints: readonly LintEntryPoint[];
  readonly #runsAmong: (calls: readonly Call[]) => LintRun[];

  constructor(linter: Linter, reader: LintReader, entryPoints: readonly LintEntryPoint[], tools: Tools) {
    const taskRunners = tools.all('opaqueTaskCommands').map(({ source }) => source);
    this.#taskRunner = RegExp(`^(${taskRunners.join('|')})$`);
    this.#linter = linter;
    this.#entryPoints = entryPoints;
    const runOf = (call: Call): LintRun[] => {
      const command = linter.commands.find((one) => startsWith(call, one));
      if (!command || call.words.includes('--version') || call.words.includes('--help')) return [];
      const place = { cwd: call.cwd, file: call.trail.at(-1) };
      const args = reader.argumentsOf(call.words.slice(command.split(' ').length), place);
      return args ? [{ call, args }] : [];
    };
    this.#runsAmong = memoized((calls: readonly Call[]) => calls.flatMap(runOf));
  }

  /** Whether a new command may do the linter's work: another linter, or a task for linting that cannot be followed. */
  #mayReplace(call: Call): boolean {
    if (this.#linter.alternatives.some((command) => startsWith(call, command))) return true;
    if ('runner' in call || isPassive(call)) return false;
    const isTask = ('script' in call && call.script !== undefined) || this.#taskRunner.test(call.words[0] ?? '');
    const words = call.words.filter((word) => !isFlag(word));
    return words.some((word) => NAMES_LINTING.test(word) || (isTask && NAMES_CHECKING.test(word)));
  }

  /** A task may hand the linter over to a new task or to CI. If the task is gone, any other will do. CI has no such excuse. */
  #callsElsewhere(entryPoint: LintEntryPoint): (readonly Call[])[] {
    if (entryPoint.isCi) return [];
    const isGone = entryPoint.after.length === 0;
    // A task that does nothing still passes, and so misleads whoever runs it.
    const isEmptied = entryPoint.after.every(isPassive);
    return this.#entryPoints.map((other) => (isGone || (other.isCi && !isEmptied) ? other.after : newCallsOf(other)));
  }

  /** Undefined if another program has taken over. */
  #successionOf(old: LintRun, entryPoint: LintEntryPoint): Succession | undefined {
    const counts = (call: Call): boolean => !call.ignoredReason && !newGuardOf(old.call, call);
    const counting = (calls: readonly Call[]): LintRun[] => this.#runsAmong(calls).filter(({ call }) => counts(call));
    const own = this.#runsAmong(entryPoint.after).map(({ call }) => call);
    const inSameJob = own.filter(({ job }) => job === old.call.job);
    const same = inSameJob.filter((call) => commandKey(call) === commandKey(old.call));
    if (same.some(counts)) return { old, successors: counting(entryPoint.after) };

    const restricted = same[0] ?? (inSameJob.some(counts) ? undefined : inSameJob[0]);
    const newCalls = entryPoint.isCi || restricted ? newCallsOf(entryPoint) : this.#entryPoints.flatMap(newCallsOf);
    if (newCalls.some((call) => counts(call) && this.#mayReplace(call))) return undefined;
    if (restricted) {
      const oldJobs = new Set(entryPoint.before.map(({ job }) => job));
      const inNewJobs = counting(entryPoint.after).filter(({ call }) => !oldJobs.has(call.job));
      return { old, restricted, successors: [...counting(newCalls), ...inNewJobs] };
    }
    return { old, successors: [entryPoint.after, ...this.#callsElsewhere(entryPoint)].flatMap(counting) };
  }

  successions(): Succession[] {
    return this.#entryPoints.flatMap((entryPoint) => {
      const enforcing = this.#runsAmong(entryPoint.before).filter(({ call }) => !call.ignoredReason);
      return enforcing.flatMap((old) => this.#successionOf(old, entryPoint) ?? []);
    });
  }

  /** Whether the change starts another linter that can take this one's place. */
  hasNewAlternative(): boolean {
    const isAlternative = (call: Call): boolean => this.#linter.alternatives.some((one) => startsWith(call, one));
    return this.#entryPoints.flatMap(newCallsOf).some((call) => !call.ignoredReason && isAlternative(call));
  }

  /** The runs that the change adds or edits. Settings may have moved into their flags. */
  newRuns(): LintRun[] {
    return this.#entryPoints.flatMap((entryPoint) => this.#runsAmong(newCallsOf(entryPoint)));
  }
}
