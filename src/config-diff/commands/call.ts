import { canonical, sha256 } from '../../model/digest.ts';
import { shellWord } from '../../model/text.ts';
import type { SimpleCommand } from '../../shell/command.ts';
import { Variables } from '../../shell/variables.ts';
import { memoized } from '../cache.ts';
import { checkLimit, LIMITS, type LimitError } from '../limits.ts';

/** Patterns as GitHub workflows have them. With none wanted, all are. */
export interface PathFilter {
  readonly wanted: readonly string[];
  readonly ignored: readonly string[];
}

/** Short, and equal for equal filters. */
export const filterId = memoized((filter: PathFilter) => sha256(canonical(filter)));

/** The circumstances in which a command runs. */
export interface CallContext {
  /** From the repository's root, which is ''. */
  readonly cwd: string;
  readonly env: Variables;
  /** Why a failure here fails nothing, if that is so. */
  readonly ignoredReason?: string;
  /** Restrictions on when it runs, in words that follow "runs". */
  readonly guards: readonly string[];
  /** The file that made its failure harmless, or that last restricted it. */
  readonly restrictedIn?: string;
  /** The files that led here, outermost first. */
  readonly trail: readonly string[];
  /** The CI job that it belongs to, and the changed files that start it. */
  readonly job?: string;
  readonly watches?: PathFilter;
  /** The files from which the scripts in `trail` take variables and functions. */
  readonly sourcedFiles?: readonly string[];
  /** Exit codes other than 0 that a script around it takes for success. */
  readonly acceptedExitCodes?: readonly number[];
  /** Set if it comes from a script that could not be followed to its end, so that its circumstances are not known. */
  readonly pastLimit?: LimitError;
}

/** One simple command. */
export interface Call extends CallContext {
  readonly words: readonly string[];
  /** The files that its output is redirected to. */
  readonly writes?: readonly string[];
  readonly sourcedFunction?: SimpleCommand['sourcedFunction'];
}

export const AT_ROOT: CallContext = { cwd: '', env: new Variables(), guards: [], trail: [] };
export const IGNORED = 'can no longer fail';
export const UNREACHED = 'is no longer reached';
export const SWITCHED_OFF = 'is switched off';

/** The context of the commands in `file`. */
export function enterFile(context: CallContext, file: string): CallContext {
  const { cwd, env, ignoredReason, guards, trail, job, watches, restrictedIn } = context;
  const { sourcedFiles, acceptedExitCodes, pastLimit } = context;
  const fromScripts = { sourcedFiles, acceptedExitCodes, pastLimit };
  return { cwd, env, ignoredReason, guards, job, watches, restrictedIn, ...fromScripts, trail: [...trail, file] };
}

export function ignoringFailure(context: CallContext, reason: string | false | undefined): CallContext {
  return reason && !context.ignoredReason
    ? { ...context, ignoredReason: reason, restrictedIn: context.trail.at(-1) }
    : context;
}

export function guarded(context: CallContext, ...guards: readonly string[]): CallContext {
  if (guards.length === 0 || context.ignoredReason) return context;
  checkLimit(LIMITS.conditions, context.guards.length + guards.length);
  return { ...context, guards: [...context.guards, ...guards], restrictedIn: context.trail.at(-1) };
}

/** Stands for a script or task that is there, so that an emptied one differs from one that is gone. */
export function placeholderCall(context: CallContext): Call {
  return { ...context, words: ['true'] };
}

export function lineOf({ words }: Call): string {
  return words.map(shellWord).join(' ');
}

/** The files that led to `calls`, innermost first. */
export function filesBehind(calls: readonly (Call | undefined)[]): string[] {
  const trails = new Set(calls.map((call) => call?.trail ?? []));
  return [...new Set([...trails].flatMap((trail) => trail.toReversed()))];
}
