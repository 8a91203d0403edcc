// The builtins that change the shell itself: its options, its folder and how it ends.
import { asksForHelp, trapResult } from './idioms.ts';
import { readOptions } from './options.ts';
import { readShellArguments } from './shell-options.ts';
import { type Frame, withConditions } from './state.ts';
import { type Failures, failingWith, join, NO_FAILURES, type Status, SUCCESS } from './status.ts';

/** Applies a builtin to the shell and returns its status. `failure` is the builtin's own failure. */
type Builtin = (args: readonly string[], frame: Frame, failure: Failures) => Status;

/** The script ends here without a failure, so the commands that follow run only if this place is not reached. */
export function endShell({ walk, shell, reachedIf, isUnreached }: Frame): void {
  if (isUnreached || shell.hasEnded) return;
  if (reachedIf === undefined) {
    shell.hasEnded = true;
  } else if (!asksForHelp(reachedIf)) {
    shell.conditions = withConditions(walk, shell.conditions, [`unless \`${reachedIf}\``]);
  }
}

/** The failures that `exit` or `return` passes on. */
function leave([code = '$?']: readonly string[], frame: Frame, failure: Failures): Failures {
  if (code !== '0' && code !== '$?') return failure;
  const passedOn = code === '0' ? NO_FAILURES : frame.lastStatus;
  if (!passedOn.canHappen) endShell(frame);
  return passedOn;
}

const exit: Builtin = (args, frame, failure) => {
  frame.shell.exits = join(frame.shell.exits, leave(args, frame, failure));
  return SUCCESS;
};

const returnFromFunction: Builtin = (args, frame, failure) => ({ ...SUCCESS, fatal: leave(args, frame, failure) });

const set: Builtin = (args, { shell }) => {
  Object.assign(shell, readShellArguments(args).options);
  return SUCCESS;
};

const shift: Builtin = ([count = '1'], { shell, reachedIf, isUnreached }) => {
  const alwaysHappens = reachedIf === shell.argsGivenIf && !isUnreached;
  if (alwaysHappens && Number(count) > 0) shell.args = shell.args.slice(Number(count));
  return SUCCESS;
};

const changeFolder: Builtin = (args, { walk, shell }, failure) => {
  const [target] = readOptions(args).operands;
  shell.cwd = walk.options.changeFolder?.(shell.cwd, target === '-' ? undefined : target) ?? shell.cwd;
  return failingWith(failure);
};

const trap: Builtin = ([handler = '', ...signals], { shell }) => {
  const result = trapResult(handler);
  const catchesErrors = signals.includes('ERR');
  const catchesExit = signals.includes('EXIT') || signals.includes('0');
  if (result === 'success' && (catchesErrors || catchesExit)) shell.trapsFailures = true;
  if (result === 'failure' && catchesErrors) shell.errexit = true;
  return SUCCESS;
};

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map([
  ['cd', changeFolder],
  ['exit', exit],
  ['popd', changeFolder],
  ['pushd', changeFolder],
  ['return', returnFromFunction],
  ['set', set],
  ['shift', shift],
  ['trap', trap],
]);
