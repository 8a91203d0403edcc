// The usual ways in which shell code keeps or loses a failure. They involve the values of variables, which the walk
// does not follow, so they are recognised by their text.

/** `false`, `! true`, `[ 0 -eq 1 ]` and the like. */
const NEVER_HOLDS = /^(false|! *(true|:)|\[\[? *(0 *(-eq|==?) *1|1 *(-eq|==?) *[02]) *\]\]?);?$/;
/** `exit $status`, `exit 1` or `[ "$status" = 0 ]`. */
const PASSES_STATUS_ON = /\b(exit|return) +("?\$|[1-9])|^[ \t]*(test|\[\[?) .*\$/gm;
/** `wait $pid` or `wait -n`. A bare `wait` always succeeds. */
const WAITS_FOR_JOB = /\bwait +["$-]/g;
/** `exit 1`, `return $status`, or a function with a name such as `die`. */
const GIVES_UP = /(^|[;{(&] ?)((exit|return) (?!0\b|"?\$\?)[\w$"]|(die|fail\w*|abort)\b)/;
const RUNS_FALSE = /(^|[;{(&] ?)false\b/;
/** `status=1` or `{ failed=yes; ...`. */
const STARTS_WITH_ASSIGNMENT = /^\{?[; ]?\w+=/;
/** `exit 1`, `return $status` or `failed=1`. */
const REPORTS_FAILURE = /\b(exit|return) +[^0]|\w=1\b/;
/** `[ $? -eq 5 ]` or `test "$?" = 5`, on a line with single spaces. */
const COMPARES_STATUS = /^(?:test|\[\[?) "?\$\?"? (?:-eq|==?) "?(\d+)"?(?: \]\]?)?$/;
const GREPS_FOR_FAILURE = /\bgrep\b[^;\n]*?(FAIL|not ok)/;
const EXITS_WITH_SUCCESS = /\bexit 0\b/;
const EXITS_WITH_FAILURE = /\bexit +[1-9]/;
const ASKS_FOR_HELP = /\bhelp\b|-h\b/;

/** What a script does somewhere. A position is that of the last place where it does so, or -1. */
export interface ScriptTraits {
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
  const branches = script.split(/\b(?:elif|fi)\b/);
  return branches.some((branch) => {
    const search = GREPS_FOR_FAILURE.exec(branch);
    return search !== null && EXITS_WITH_FAILURE.test(branch.slice(search.index));
  });
}

export function traitsOf(script: string): ScriptTraits {
  return {
    passesStatusOnAt: lastPosition(script, PASSES_STATUS_ON),
    waitsForJobAt: lastPosition(script, WAITS_FOR_JOB),
    readsPipeStatus: script.includes('PIPESTATUS'),
    searchesOutput: searchesOutput(script),
  };
}

export function neverHolds(condition: string): boolean {
  return NEVER_HOLDS.test(condition);
}

/** Whether a condition tests for `--help`. Leaving early for that is no restriction of the tests. */
export function asksForHelp(condition: string): boolean {
  return ASKS_FOR_HELP.test(condition);
}

/** Whether a statement looks at the exit status of the one before it. */
export function readsStatus(statement: string): boolean {
  return statement.includes('$?') || statement.includes('PIPESTATUS');
}

function onOneLine(code: string): string {
  return code
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .join(';');
}

/** Whether the code after `||` fails the script, at once or through a variable that is looked at later. */
export function givesUp(fallback: string, isStatusPassedOnLater: boolean): boolean {
  const line = onOneLine(fallback);
  return GIVES_UP.test(line) || (STARTS_WITH_ASSIGNMENT.test(line) && isStatusPassedOnLater);
}

/** Whether the code after `||` fails in its turn, as `{ echo failed; false; }` does. */
export function failsAgain(fallback: string): boolean {
  return RUNS_FALSE.test(onOneLine(fallback));
}

/** The one exit code that the code after `||` takes for success, if that is all it does. */
export function exitCodeAcceptedBy(fallback: string): number | undefined {
  const [, code] = COMPARES_STATUS.exec(fallback) ?? [];
  return code === undefined ? undefined : Number(code);
}

/** Whether a branch of an `if` fails the script, or notes a failure in a variable. */
export function reportsFailure(branch: string): boolean {
  return REPORTS_FAILURE.test(branch);
}

/** How the handler of a `trap` ends the script, if it does. */
export function trapResult(handler: string): 'success' | 'failure' | undefined {
  if (EXITS_WITH_SUCCESS.test(handler)) return 'success';
  return EXITS_WITH_FAILURE.test(handler) ? 'failure' : undefined;
}
