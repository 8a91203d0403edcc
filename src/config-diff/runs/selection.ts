// Which test files a run picks.

import { groupBy } from '../../model/collections.ts';
import type { Matcher } from '../../model/glob.ts';
import { memoized } from '../memory.ts';
import { folderOf, isDynamic, resolved, within } from '../names.ts';
import { indexByWords, requiredWords } from '../pattern-index.ts';
import { isOff, lists } from './options.ts';
import { alternativesOf, expressionMatcher, globMatcher } from './patterns.ts';
import type { Option, RunnerInvocation } from './runner.ts';

/** The option that keeps a run from a file, `defaults` if its defaults or its folder do, and nothing if it runs the file. */
export type Obstacle = (path: string) => Option | 'defaults' | undefined;

const SCRIPT = /\.[cm]?[jt]sx?$/;
const LANGUAGES: Readonly<Record<string, RegExp>> = {
  JavaScript: SCRIPT,
  browser: SCRIPT,
  Python: /\.py$/,
  Go: /\.go$/,
  Java: /\.(java|kt)$/,
  Ruby: /\.rb$/,
};
const PLAIN_PATH = /^[\w./ @-]+$/;
/** Files of settings whose patterns start where the runner does, and not beside the file. */
const TUCKED_AWAY = /(^|\/)(\.mvn|\.config|\.cargo)\/[^/]+$|mocha\.opts$/;
/** Options that name the folder at which the other patterns may start. */
const ROOTS = 'root rootDir dir testDir';

/** The folder that the patterns of `option` start from. */
export function originOf({ cwd }: RunnerInvocation, { file }: Option): string {
  return file === undefined || TUCKED_AWAY.test(file) ? cwd : folderOf(file);
}

export function speaksLanguage({ runner }: RunnerInvocation, path: string): boolean {
  return LANGUAGES[runner.family]?.test(path) ?? false;
}

const descends = memoized(
  ({ runner, options }: RunnerInvocation) =>
    !runner.descendsWith || options.some(({ key, value }) => key === runner.descendsWith && !isOff(value)),
);

/** What `globsFor` gives for a path without wildcards, at a fraction of the cost. */
function plainMatcher(stem: string, goesDeep: boolean): Matcher {
  return (path) => {
    if (!path.startsWith(stem)) return false;
    const rest = path.slice(stem.length);
    return rest === '' || (goesDeep && rest.startsWith('/')) || /^[./][^/]*$/.test(rest);
  };
}

function globsFor(stem: string, goesDeep: boolean): Matcher {
  const mayBeFolder = !goesDeep || !/(^|\/)\*$/.test(stem);
  const endings = ['', '.*', ...(mayBeFolder ? [goesDeep ? '/**' : '/*'] : [])];
  const globs = endings.map((ending) => globMatcher(stem + ending));
  return (path) => globs.some((matches) => matches(path));
}

/** A pattern for a folder covers what is in it, one level deep unless the run `goesDeep`. A file's ending may be left off. */
function glob(pattern: string, origin: string, goesDeep: boolean, anywhere = false): Matcher {
  // To jest, `(a|b)` means `@(a|b)`.
  const written = pattern.replace(/^<rootDir>\/?/, './').replace(/(?<![?*+@!])\((?=[^()]*\|)/g, '@(');
  const full = resolved(origin, written);
  if (full === '') return (path) => goesDeep || !path.includes('/');
  const stems = anywhere && !written.startsWith('.') ? [full, `**/${written}`] : [full];
  const compiled = stems.flatMap(alternativesOf).map((stem) => ({
    stem,
    matches: PLAIN_PATH.test(stem) ? plainMatcher(stem, goesDeep) : globsFor(stem, goesDeep),
  }));
  const candidates = indexByWords(compiled, ({ stem }) => requiredWords(stem));
  return (path) => candidates(path).some(({ matches }) => matches(path));
}

function expression(pattern: string, origin: string): Matcher {
  const source = pattern.replace('<rootDir>', origin && `/${origin}`).replace(/^\.\//, '');
  // A shell glob is expanded before the runner sees it. So is, at best, what is no regular expression.
  const matches = /(^|\/)\*/.test(source) ? undefined : expressionMatcher(source);
  return matches ? (path) => matches(`/${path}`) : glob(pattern, origin, true);
}

/** Whether an option says nothing that can be tried on a path. A Go package can be named by its import path. */
function isOpaque({ runner }: RunnerInvocation, { key, value }: Option): boolean {
  return isDynamic(value) || (runner.family === 'Go' && !value.startsWith('.') && !lists(runner.expressions, key));
}

function matcherAt(origin: string, run: RunnerInvocation, option: Option): Matcher {
  const { runner } = run;
  const { key, effect, value } = option;
  if (isOpaque(run, option)) return () => effect !== 'exclude';
  if (lists(runner.expressions, key)) return expression(value, origin);
  const goesDeep = effect === 'exclude' || descends(run);
  return glob(value.replace(/\.class$/, '.java'), origin, goesDeep, lists(runner.names, key));
}

const rootsByProject = memoized(({ options }: RunnerInvocation) =>
  groupBy(
    options.filter(({ key }) => lists(ROOTS, key)),
    ({ project }) => project,
  ),
);

function matcherFor(run: RunnerInvocation, option: Option): Matcher {
  const origin = originOf(run, option);
  const projects = new Set([undefined, option.project]);
  const roots = [...projects]
    .flatMap((project) => rootsByProject(run).get(project) ?? [])
    .filter((one) => one !== option);
  const origins = [origin, ...roots.map(({ value }) => resolved(origin, value.replace('<rootDir>', '.')))];
  const matchers = origins.map((folder) => matcherAt(folder, run, option));
  return (path) => matchers.some((matches) => matches(path));
}

function wordsRequiredBy(run: RunnerInvocation, option: Option): string[] {
  return isOpaque(run, option) ? [] : requiredWords(option.value.replace(/\.class$/, ''));
}

/** For a run that is given paths: lists of words, such that each file which it picks holds all the words of one list. */
export function wordsOfArguments(run: RunnerInvocation): string[][] {
  const first = run.options.find(({ key }) => key === '_');
  if (!first || run.runner.family === 'any' || !/match|within/.test(first.effect)) return [];
  const alternatives = run.options
    .filter(({ effect }) => effect === first.effect)
    .filter(({ key, effect }) => key === '_' || effect === 'match');
  return alternatives.map((option) => wordsRequiredBy(run, option));
}

/** Gives a function that finds those of `options` whose patterns match a path. */
export function matchingAmong(run: RunnerInvocation, options: readonly Option[]): (path: string) => Option[] {
  const compiled = options.map((option) => ({ option, matches: matcherFor(run, option) }));
  const candidates = indexByWords(compiled, ({ option }) => wordsRequiredBy(run, option));
  return (path) => candidates(path).flatMap(({ option, matches }) => (matches(path) ? option : []));
}

function isCollected(run: RunnerInvocation, path: string): boolean {
  // With `--recursive`, mocha looks below its folder too.
  const flattened = run.runner.descendsWith === 'recursive' && descends(run) ? path.replace(/\/.*\//, '/') : path;
  return run.runner.collects?.test(flattened) ?? true;
}

function obstacleAmong(run: RunnerInvocation, all: readonly Option[]): Obstacle {
  const hasArguments = all.some(({ key }) => key === '_');
  // pytest looks at `testpaths` only when it is given no path.
  const options = all.filter(({ key }) => !(hasArguments && key === 'testpaths'));
  const excluding = matchingAmong(
    run,
    options.filter(({ effect }) => effect === 'exclude'),
  );
  const selecting = options.filter(({ effect }) => effect !== 'exclude');
  const named = new Set(selecting.map(({ value }) => value));
  // A file must fit one pattern of each group.
  const byName = groupBy(selecting, ({ effect, key }) => (effect === 'match' ? effect : key));
  const groups = [...byName.values()].map((group) => ({ first: group[0], matching: matchingAmong(run, group) }));

  return (path) => {
    const own = within(run.cwd, path);
    const isOutOfReach = !hasArguments && (own === undefined || (run.runner.descendsWith === '_' && own.includes('/')));
    const isAskedFor = byName.has('match') || (own !== undefined && named.has(own));
    if (!speaksLanguage(run, path) || isOutOfReach || !(isAskedFor || isCollected(run, own ?? path))) return 'defaults';
    return groups.find(({ matching }) => matching(path).length === 0)?.first ?? excluding(path)[0];
  };
}

export const obstacleIn = memoized((run: RunnerInvocation): Obstacle => {
  if (run.runner.family === 'any') return () => undefined;
  const options = run.options.filter(({ effect }) => effect === 'match' || effect === 'within' || effect === 'exclude');
  const byProject = groupBy(options, ({ project }) => project);
  const shared = byProject.get(undefined) ?? [];
  byProject.delete(undefined);
  const projects = (byProject.size > 0 ? [...byProject.values()] : [[]]).map((own: Option[]) => ({
    own,
    obstacle: obstacleAmong(run, [...shared, ...own]),
  }));
  const candidates = indexByWords(projects, ({ own }) => {
    const [only, ...others] = [...shared, ...own].filter(({ effect }) => effect === 'match');
    return only && others.length === 0 ? wordsRequiredBy(run, only) : [];
  });
  return (path) => (candidates(path).some(({ obstacle }) => !obstacle(path)) ? undefined : projects[0]?.obstacle(path));
});

/** The folder that holds every file which `run` can pick. */
export function reachOf({ cwd, options }: RunnerInvocation): string {
  const mayLeave = ({ value }: Option): boolean => value.includes('..') || value.startsWith('/') || isDynamic(value);
  return options.some((option) => option.key === '_' && mayLeave(option)) ? '' : cwd;
}
