import { posix } from 'node:path';

/** Patterns as GitHub workflows have them. With none wanted, all are. */
export interface Filter {
  readonly wanted: readonly string[];
  readonly ignored: readonly string[];
}

/** The circumstances in which a command runs. */
export interface Context {
  /** From the repository's root, which is ''. */
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** Why a failure here fails nothing, if that is so. */
  readonly moot?: string;
  /** Restrictions on when it runs, in words that follow "runs". */
  readonly guards: readonly string[];
  /** The file that made it moot or last restricted it. */
  readonly curbedIn?: string;
  /** The files that led here, outermost first. */
  readonly trail: readonly string[];
  /** The CI job that it belongs to, and the changed files that start it. */
  readonly job?: string;
  readonly watches?: Filter;
}

/** One simple command. */
export interface Call extends Context {
  readonly words: readonly string[];
  /** The files that its output is redirected to. */
  readonly writes?: readonly string[];
}

export const AT_ROOT: Context = { cwd: '', env: {}, guards: [], trail: [] };
export const IGNORED = 'can no longer fail';
export const UNREACHED = 'is no longer reached';

export function through(context: Context, file: string): Context {
  const { cwd, env, moot, guards, trail, job, watches, curbedIn } = context;
  return { cwd, env, moot, guards, job, watches, curbedIn, trail: [...trail, file] };
}

export function mooted<T extends Context>(context: T, reason: string | false | undefined): T {
  return reason && !context.moot ? { ...context, moot: reason, curbedIn: context.trail.at(-1) } : context;
}

export function guarded<T extends Context>(context: T, ...guards: readonly string[]): T {
  if (guards.length === 0 || context.moot) return context;
  return { ...context, guards: [...context.guards, ...guards], curbedIn: context.trail.at(-1) };
}

/** `path` as seen from `cwd`, spelt from the root. */
export function resolved(cwd: string, path: string): string {
  return posix.join(cwd, path.replaceAll('\\', '/')).replace(/^\.(\/|$)|\/$/g, '');
}

export function folderOf(path: string): string {
  return resolved(path, '..');
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Whether a word gets its value only when the command runs. */
export function isDynamic(word: string): boolean {
  return /\$[\w{(@*]|`|\{\{|^\{[\w[:]+[^,]*\}/.test(word);
}

export function isTestName(name: string): boolean {
  return /(^|[^a-z])(run|unit|py)?(tests?|specs?)([^a-z]|$)/i.test(name);
}
