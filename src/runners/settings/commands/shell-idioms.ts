// The usual ways in which shell code keeps or loses a failure, told from its text.

const MAX_SEARCHED = 4096;

/** A condition that never holds. */
export const NEVER = /^(false|! *(true|:)|\[\[? *(0 *(-eq|==?) *1|1 *(-eq|==?) *[02]) *\]\]?);?$/;

/** The end of a pipe that succeeds whatever it is fed. */
export const FILTER = /^(cat|tee|head|tail|sort|uniq|wc|tr|cut|sed|awk|grep|true|echo|:)\b/;

/** `exit $status`, `exit 1` or `[ "$status" = 0 ]`, somewhere further down. */
const PASSES_STATUS_ON = /\b(exit|return) +("?\$|[1-9])|^\s*(test|\[\[?) .*\$/m;
const GIVES_UP = /(^|[;{(&] ?)((exit|return)( (?!0\b)[\w$"]| ?($|[;})]))|(false|die|fail\w*|abort)\b)/;

/** Whether the `next` statement looks at the status before it. `rest` is all the script from there on. */
export function keepsStatus(next: string, rest: string): boolean {
  return next === 'exit' || (/\$\?|PIPESTATUS/.test(next) && PASSES_STATUS_ON.test(rest));
}

/** Whether what follows `||` fails the script, at once or by a variable that the `rest` looks at. */
export function failsAfterAll(rescue: string, rest: string): boolean {
  const line = rescue.replace(/\s*\n\s*/g, ';');
  return GIVES_UP.test(line) || (/^\{?[; ]?\w+=/.test(line) && PASSES_STATUS_ON.test(rest));
}

/** Whether a branch of an `if` fails the script, or notes a failure. */
export function reportsFailure(branch: string): boolean {
  return /\b(exit|return) +[^0]|\w=1\b/.test(branch);
}

export function waitsForJob(rest: string): boolean {
  return /\bwait +["$-]/.test(rest);
}

/** Some scripts search a runner's output for failures. That is a check, though a weaker one. */
export function searchesOutput(script: string): boolean {
  return /\bgrep\b[^;\n]*(FAIL|not ok)((?!\b(elif|fi)\b).)*exit [1-9]/s.test(script.slice(0, MAX_SEARCHED));
}
