// The usual ways in which shell code keeps or loses a failure, told from its text.

/** A condition that never holds. */
export const NEVER = /^(false|! *(true|:)|\[\[? *(0 *(-eq|==?) *1|1 *(-eq|==?) *[02]) *\]\]?);?$/;

/** The end of a pipe that succeeds whatever it is fed. */
export const FILTER = /^(cat|tee|head|tail|sort|uniq|wc|tr|cut|sed|awk|grep|true|echo|:)\b/;

/** `exit $status`, `exit 1` or `[ "$status" = 0 ]`, somewhere further down. */
const PASSES_STATUS_ON = /\b(exit|return) +("?\$|[1-9])|^[ \t]*(test|\[\[?) .*\$/gm;
const WAITS_FOR_JOB = /\bwait +["$-]/g;
const GIVES_UP = /(^|[;{(&] ?)((exit|return)( (?!0\b)[\w$"]| ?($|[;})]))|(false|die|fail\w*|abort)\b)/;

/** What a script does somewhere. A position is that of the last place where it does so, or -1. */
export interface Habits {
  readonly passesStatusOnAt: number;
  readonly waitsForJobAt: number;
  readonly readsPipeStatus: boolean;
  /** Some scripts search a runner's output for failures. That is a check, though a weaker one. */
  readonly searchesOutput: boolean;
}

function lastPosition(script: string, pattern: RegExp): number {
  let last = -1;
  for (const { index } of script.matchAll(pattern)) last = index;
  return last;
}

function searchesOutput(script: string): boolean {
  return script.split(/\b(?:elif|fi)\b/).some((branch) => {
    const search = /\bgrep\b[^;\n]*?(FAIL|not ok)/.exec(branch);
    return search !== null && /exit [1-9]/.test(branch.slice(search.index));
  });
}

export function habitsOf(script: string): Habits {
  return {
    passesStatusOnAt: lastPosition(script, PASSES_STATUS_ON),
    waitsForJobAt: lastPosition(script, WAITS_FOR_JOB),
    readsPipeStatus: script.includes('PIPESTATUS'),
    searchesOutput: searchesOutput(script),
  };
}

/** Whether the `next` statement looks at the status before it. */
export function keepsStatus(next: string, isPassedOnLater: boolean): boolean {
  return next === 'exit' || (/\$\?|PIPESTATUS/.test(next) && isPassedOnLater);
}

/** Whether what follows `||` fails the script, at once or by a variable that is looked at later. */
export function failsAfterAll(rescue: string, isPassedOnLater: boolean): boolean {
  const line = rescue.replace(/\s*\n\s*/g, ';');
  return GIVES_UP.test(line) || (/^\{?[; ]?\w+=/.test(line) && isPassedOnLater);
}

/** Whether a branch of an `if` fails the script, or notes a failure. */
export function reportsFailure(branch: string): boolean {
  return /\b(exit|return) +[^0]|\w=1\b/.test(branch);
}
