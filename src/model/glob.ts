import { braceExpand, Minimatch } from 'minimatch';
import { GateError } from './error.ts';

export type Matcher = (path: string) => boolean;

const MAX_LENGTH = 1024;
const MAX_EXPANSIONS = 1000;
// By default minimatch skips dotfiles, reads `#` as a comment and turns `!x` into "everything else".
const OPTIONS = { dot: true, nocomment: true, nonegate: true, noext: true, nobrace: true, platform: 'linux' } as const;
/** A path segment such as `[id]`, `[id].tsx` or `[[...slug]]`, but not `[a-z]` or `[ab]*`. */
const ROUTE_SEGMENT = /^\[(?!!?(?:\w-\w)+\])[^*?]*\](?![*?])/;

/** The pattern as users mean it: forward slashes, anchored at the root. */
function normalized(pattern: string): string {
  const unescaped = pattern.includes('\\]') ? pattern.replace(/\\([[\]])/g, '$1') : pattern;
  const segments = unescaped.trim().normalize().split(/[\\/]/);
  return segments.filter((segment) => segment !== '' && segment !== '.').join('/');
}

function expand(pattern: string): string[] {
  return pattern.includes('{') ? braceExpand(pattern, { braceExpandMax: MAX_EXPANSIONS + 1 }) : [pattern];
}

function subtree(folder: string): Matcher {
  const prefix = `${folder}/`;
  return (path) => path.startsWith(prefix);
}

function compileOne(pattern: string, isFolder: boolean): Matcher[] {
  if (pattern === '' || pattern === '**') return [() => true];
  const stem = pattern.replace(/\/\*\*$/, '');
  const literal = stem === pattern ? [(path: string) => path === pattern, subtree(pattern)] : [subtree(stem)];
  const escapeBrackets = (segment: string): string => segment.replace(/[[\]]/g, '\\$&');
  const segments = pattern
    .split('/')
    .map((segment) => (ROUTE_SEGMENT.test(segment) ? escapeBrackets(segment) : segment));
  if (!/[*?]|(?<!\\)\[/.test(segments.join('/').replace(/\/\*\*$/, ''))) return literal;

  // Other brackets are a character class, and also stand for themselves.
  const readings = [...new Set([segments.join('/'), escapeBrackets(pattern)])];
  const covered = isFolder || !hasWildcard(pattern) ? readings.map((reading) => `${reading}/**`) : [];
  return [...readings, ...covered].map((reading) => {
    const matcher = new Minimatch(reading, OPTIONS);
    return (path) => matcher.match(path);
  });
}

function compile(pattern: string): Matcher[] {
  const problem = globProblem(pattern);
  if (problem) throw new GateError(problem);
  const isFolder = pattern.endsWith('/') || pattern.endsWith('\\');
  return expand(normalized(pattern)).flatMap((expanded) => compileOne(expanded, isFolder));
}

export function hasWildcard(pattern: string): boolean {
  return pattern.includes('*') || pattern.includes('?');
}

/** The folders, and perhaps the file, that a pattern names before its first wildcard. */
export function fixedSteps(pattern: string): string[] {
  const steps = normalized(pattern).split('/').filter(Boolean);
  const open = steps.findIndex((step) => /[*?{[]/.test(step));
  return open < 0 ? steps : steps.slice(0, open);
}

export function isExclusion(pattern: string): boolean {
  return pattern.startsWith('!');
}

/** Whether `pattern` names exactly this file, without a wildcard. */
export function namesFile(pattern: string, path: string): boolean {
  return expand(normalized(pattern)).includes(path.normalize());
}

/** Why a pattern cannot be used, if it cannot. */
export function globProblem(written: string): string | undefined {
  const pattern = written.replace(/^!/, '');
  if (pattern.trim() === '') return 'A pattern is empty.';
  if (pattern.length > MAX_LENGTH) return `A pattern is longer than ${MAX_LENGTH} characters.`;
  const plain = normalized(pattern);
  if (plain.split('/').includes('..')) return `"${written}" has ".." in it. Patterns start at the repository's root.`;
  if (expand(plain).length > MAX_EXPANSIONS) return `"${written}" expands to more than ${MAX_EXPANSIONS} patterns.`;
  return undefined;
}

/** Matches what some pattern covers and no `!pattern` excludes, in whichever order they stand. */
export function globs(patterns: readonly string[]): Matcher {
  const included = patterns.filter((pattern) => !isExclusion(pattern)).flatMap(compile);
  const excluded = patterns.filter(isExclusion).flatMap((pattern) => compile(pattern.slice(1)));
  return (raw) => {
    const path = raw.normalize();
    return included.some((matches) => matches(path)) && !excluded.some((matches) => matches(path));
  };
}
