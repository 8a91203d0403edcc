// Turns a shell script into calls, each with whether and when its failure would fail the script.
import type { ShellLimits, SimpleCommand, WalkedScript, WalkOptions } from '../../shell/command.ts';
import { walkScript } from '../../shell/walk.ts';
import { LIMITS, type Limit, LimitError, withFiles } from '../limits.ts';
import { isDynamic, resolved } from '../path-names.ts';
import { type Call, type CallContext, guarded, IGNORED, ignoringFailure, UNREACHED } from './call.ts';

export type ShellOptions = Pick<WalkOptions, 'errexit' | 'pipefail' | 'args' | 'sourcedFiles'>;

const LIMIT_FOR: Readonly<Record<keyof ShellLimits, Limit>> = {
  depth: LIMITS.syntaxDepth,
  shells: LIMITS.commandDepth,
  commands: LIMITS.commands,
  expansion: LIMITS.variables,
  conditions: LIMITS.conditions,
};
const WALK_LIMITS = Object.fromEntries(Object.entries(LIMIT_FOR).map(([name, limit]) => [name, limit.most]));

/** A command that was put together in an array, as in `"${CMD[@]}" ./...`. The walk keeps an array as one text. */
const ARRAY_AS_COMMAND = /^([ \t]*(?:exec )?)"\$\{(\w+)\[@\]\}"/gm;

/** A folder that only the run can tell is taken to be the repository's root. */
function changeFolder(cwd: string, target: string | undefined): string {
  return target && !isDynamic(target) ? resolved(cwd, target) : '';
}

function acceptingExitCodes(context: CallContext, codes: readonly number[] | undefined): CallContext {
  if (!codes || context.ignoredReason) return context;
  const acceptedExitCodes = [...(context.acceptedExitCodes ?? []), ...codes];
  return { ...context, acceptedExitCodes, restrictedIn: context.trail.at(-1) };
}

function contextOf({ conditions, failure, acceptedExitCodes }: SimpleCommand, outer: CallContext): CallContext {
  const context = acceptingExitCodes(guarded(outer, ...conditions), acceptedExitCodes);
  switch (failure) {
    case 'fails-script':
      return context;
    case 'output-searched':
      return guarded(context, 'with its exit code ignored');
    case 'ignored':
      return ignoringFailure(context, IGNORED);
    case 'unreached':
      return ignoringFailure(context, UNREACHED);
  }
}

export function walkInContext(script: string, context: CallContext, options: ShellOptions): WalkedScript {
  return walkScript(script.replace(ARRAY_AS_COMMAND, '$1$$$2'), {
    ...options,
    cwd: context.cwd,
    env: context.env,
    guess: true,
    stopAtShells: true,
    stopAtTextFunctions: true,
    changeFolder,
    limits: WALK_LIMITS,
    mostRepeats: LIMITS.repeats.most,
  });
}

/** `sh -c TEXT` stays one call, which `follow` opens like any other script. Throws `LimitError`. */
export function callsOf(script: string, context: CallContext, options: ShellOptions = {}): Call[] {
  const { commands, exceededLimit, repeatsTooMuch } = walkInContext(script, context, options);
  try {
    if (exceededLimit) throw new LimitError(LIMIT_FOR[exceededLimit].reason);
    if (repeatsTooMuch) throw new LimitError(LIMITS.repeats.reason);
    const programs = commands.filter(({ role, sourcedFunction }) => role === 'program' || sourcedFunction === 'call');
    return programs.map((command) => {
      const { cwd, env, words, writes, sourcedFunction } = command;
      return { ...contextOf(command, context), cwd, env, words, writes, sourcedFunction };
    });
  } catch (error) {
    throw withFiles(error, context.trail.toReversed());
  }
}
