// Tries the file patterns of a run's options on paths.
import { groupBy } from '../../model/collections.ts';
import type { Matcher } from '../../model/glob.ts';
import { memoized } from '../cache.ts';
import { folderOf, isDynamic, ROOT_PLACEHOLDER, resolved } from '../path-names.ts';
import { indexByWords, requiredWords } from '../pattern-index.ts';
import { isOff, listsOption } from './options.ts';
import { alternativesOf, expressionMatcher, globMatcher } from './patterns.ts';
import type { Option, RunnerInvocation } from './runner.ts';

const PLAIN_PATH = /^[\w./ @-]+$/;
/** What may follow a plain path that names a file without its ending, or the folder that the file is right in. */
const ENDING_OR_FILE = /^[./][^/]*$/;
const IN_CONFIG_FOLDER = /(^|\/)\.config\/[^/]+$/;
const ENDS_WITH_STAR = /(^|\/)\*$/;
/** A path segment that starts with `*`, which no regular expression has. */
const SHELL_GLOB = /(^|\/)\*/;
/** The bracket of `(a|b)`, which some runners read as `@(a|b)`. */
const BARE_ALTERNATIVES = /(?<![?*+@!])\((?=[^()]*\|)/g;

/** The folder that the patterns of `option` start from. */
export function originOf({ cwd, runner }: RunnerInvocation, { file }: Option): string {
  if (file === undefined || IN_CONFIG_FOLDER.test(file) || runner.patternsStartAtRun?.test(file)) return cwd;
  return folderOf(file);
}

/** Whether the run looks into subfolders. */
export const descends = memoized(
  ({ runner, options }: RunnerInvocation) =>
    !runner.descendsWith || options.some(({ key, value }) => key === runner.descendsWith && !isOff(value)),
);

/** Matches what `wildcardMatcher` would for a path without wildcards, at a fraction of the cost. */
function plainMatcher(stem: string, goesDeep: boolean): Matcher {
  return (path) => {
    if (!path.startsWith(stem)) return false;
    const rest = path.slice(stem.length);
    return rest === '' || (goesDeep && rest.startsWith('/')) || ENDING_OR_FILE.test(rest);
  };
}

function wildcardMatcher(stem: string, goesDeep: boolean): Matcher {
  const endings = ['', '.*'];
  if (!goesDeep) endings.push('/*');
  else if (!ENDS_WITH_STAR.test(stem)) endings.push('/**');
  const globs = endings.map((ending) => globMatcher(stem + ending));
  return (path) => globs.some((matches) => matches(path));
}

function withoutRootPlaceholder(pattern: string): string {
  if (!pattern.startsWith(ROOT_PLACEHOLDER)) return pattern;
  return `./${pattern.slice(ROOT_PLACEHOLDER.length).replace(/^\//, '')}`;
}

/** A pattern for a folder covers what is in it, one level deep unless the run `goesDeep`. A file's ending may be left off. */
function matcherOfGlob(pattern: string, origin: string, goesDeep: boolean, fitsAnyFolder = false): Matcher {
  const written = withoutRootPlaceholder(pattern).replace(BARE_ALTERNATIVES, '@(');
  const full = resolved(origin, written);
  if (full === '') return (path) => goesDeep || !path.includes('/');
  const stems = fitsAnyFolder && !written.startsWith('.') ? [full, `**/${written}`] : [full];
  const compiled = stems.flatMap(alternativesOf).map((stem) => ({
    stem,
    matches: PLAIN_PATH.test(stem) ? plainMatcher(stem, goesDeep) : wildcardMatcher(stem, goesDeep),
  }));
  const candidates = indexByWords(compiled, ({ stem }) => requiredWords(stem));
  return (path) => candidates(path).some(({ matches }) => matches(path));
}

function matcherOfRegex(pattern: string, origin: string): Matcher {
  const source = pattern.replace(ROOT_PLACEHOLDER, origin && `/${origin}`).replace(/^\.\//, '');
  // A shell glob is expanded before the runner sees it. So is, at best, what is no regular expression.
  const matches = SHELL_GLOB.test(source) ? undefined : expressionMatcher(source);
  return matches ? (path) => matches(`/${path}`) : matcherOfGlob(pattern, origin, true);
}

/** Returns undefined if the option says nothing that can be tried on a path. */
function sourcePatternOf({ runner }: RunnerInvocation, option: Option): string | undefined {
  if (isDynamic(option.value)) return undefined;
  return runner.sourcePatternOf ? runner.sourcePatternOf(option) : option.value;
}

function matcherAt(origin: string, run: RunnerInvocation, option: Option): Matcher {
  const { runner } = run;
  const { key, effect } = option;
  const pattern = sourcePatternOf(run, option);
  if (pattern === undefined) return () => effect !== 'exclude';
  if (listsOption(runner.regexOptions, key)) return matcherOfRegex(pattern, origin);
  const goesDeep = effect === 'exclude' || descends(run);
  return matcherOfGlob(pattern, origin, goesDeep, listsOption(runner.anyFolderOptions, key));
}

const rootsByProject = memoized(({ runner, options }: RunnerInvocation) => {
  const roots = options.filter(({ key }) => listsOption(runner.rootOptions, key));
  return groupBy(roots, ({ project }) => project);
});

function matcherFor(run: RunnerInvocation, option: Option): Matcher {
  const origin = originOf(run, option);
  const projects = [...new Set([undefined, option.project])];
  const roots = projects.flatMap((project) => rootsByProject(run).get(project) ?? []).filter((root) => root !== option);
  const origins = [origin, ...roots.map(({ value }) => resolved(origin, value.replace(ROOT_PLACEHOLDER, '.')))];
  const matchers = origins.map((folder) => matcherAt(folder, run, option));
  return (path) => matchers.some((matches) => matches(path));
}

/** Some words that a path must hold to match the option. */
export function wordsRequiredBy(run: RunnerInvocation, option: Option): string[] {
  return requiredWords(sourcePatternOf(run, option) ?? '');
}

/** Returns a function that finds those of `options` whose patterns match a path. */
export function matchingAmong(run: RunnerInvocation, options: readonly Option[]): (path: string) => Option[] {
  const compiled = options.map((option) => ({ option, matches: matcherFor(run, option) }));
  const candidates = indexByWords(compiled, ({ option }) => wordsRequiredBy(run, option));
  return (path) => candidates(path).flatMap(({ option, matches }) => (matches(path) ? option : []));
}
