// Which test files a run picks.
import { groupBy } from '../../model/collections.ts';
import { memoized } from '../cache.ts';
import { isDynamic, within } from '../path-names.ts';
import { indexByWords } from '../pattern-index.ts';
import { UNKNOWN_RUNNERS } from './families.ts';
import { descends, matchingAmong, wordsRequiredBy } from './file-patterns.ts';
import { type Option, POSITIONAL, type RunnerInvocation } from './runner.ts';

/**
 * Returns the option that keeps a run from a file, or `defaults` if the runner's defaults or its folder do. Returns
 * undefined if the run takes the file in.
 */
export type ExclusionFinder = (path: string) => Option | 'defaults' | undefined;

const isPositional = ({ key }: Option): boolean => key === POSITIONAL;
const picksFiles = ({ effect }: Option): boolean => effect === 'match' || effect === 'within';

export function isInLanguageOf({ runner }: RunnerInvocation, path: string): boolean {
  return runner.family.sourceFiles?.test(path) ?? false;
}

/** For a run that is given paths: lists of words, such that each file which it picks holds all the words of one list. */
export function wordsOfArguments(run: RunnerInvocation): string[][] {
  const first = run.options.find(isPositional);
  if (!first || run.runner.family === UNKNOWN_RUNNERS || !picksFiles(first)) return [];
  const alternatives = run.options
    .filter(({ effect }) => effect === first.effect)
    .filter((option) => isPositional(option) || option.effect === 'match');
  return alternatives.map((option) => wordsRequiredBy(run, option));
}

function isCollectedByDefault(run: RunnerInvocation, path: string): boolean {
  const { descendsWith = POSITIONAL, collects } = run.runner;
  // With a switch such as `--recursive`, a file in a subfolder counts like one in the runner's own folder.
  const ignoresSubfolders = descendsWith !== POSITIONAL && descends(run);
  return collects?.test(ignoresSubfolders ? path.replace(/\/.*\//, '/') : path) ?? true;
}

function exclusionFinderAmong(run: RunnerInvocation, all: readonly Option[]): ExclusionFinder {
  const { runner, cwd } = run;
  const hasArguments = all.some(isPositional);
  const options = all.filter(({ key }) => !(hasArguments && key === runner.defaultPathsOption));
  const excluding = matchingAmong(
    run,
    options.filter(({ effect }) => effect === 'exclude'),
  );
  const selecting = options.filter(picksFiles);
  const namedPaths = new Set(selecting.map(({ value }) => value));
  // A file must fit one pattern of each group.
  const byName = groupBy(selecting, ({ effect, key }) => (effect === 'match' ? effect : key));
  const groups = [...byName.values()].map((group) => ({ first: group[0], matching: matchingAmong(run, group) }));

  return (path) => {
    if (!isInLanguageOf(run, path)) return 'defaults';
    const fromCwd = within(cwd, path);
    const isOutOfReach = fromCwd === undefined || (runner.descendsWith === POSITIONAL && fromCwd.includes('/'));
    if (isOutOfReach && !hasArguments) return 'defaults';
    const isAskedFor = byName.has('match') || (fromCwd !== undefined && namedPaths.has(fromCwd));
    if (!isAskedFor && !isCollectedByDefault(run, fromCwd ?? path)) return 'defaults';
    return groups.find(({ matching }) => matching(path).length === 0)?.first ?? excluding(path)[0];
  };
}

export const exclusionFinderFor = memoized((run: RunnerInvocation): ExclusionFinder => {
  if (run.runner.family === UNKNOWN_RUNNERS) return () => undefined;
  const options = run.options.filter((option) => picksFiles(option) || option.effect === 'exclude');
  const byProject = groupBy(options, ({ project }) => project);
  const shared = byProject.get(undefined) ?? [];
  byProject.delete(undefined);
  const optionsOfProjects: Option[][] = byProject.size > 0 ? [...byProject.values()] : [[]];
  const projects = optionsOfProjects.map((own) => ({ own, exclusion: exclusionFinderAmong(run, [...shared, ...own]) }));
  const candidates = indexByWords(projects, ({ own }) => {
    const [only, ...others] = [...shared, ...own].filter(({ effect }) => effect === 'match');
    return only && others.length === 0 ? wordsRequiredBy(run, only) : [];
  });
  return (path) => {
    const isRunBySomeProject = candidates(path).some(({ exclusion }) => !exclusion(path));
    return isRunBySomeProject ? undefined : projects[0]?.exclusion(path);
  };
});

/** The folder that holds every file which `run` can pick. */
export function reachOf({ cwd, options }: RunnerInvocation): string {
  const mayLeave = ({ value }: Option): boolean => value.includes('..') || value.startsWith('/') || isDynamic(value);
  return options.some((option) => isPositional(option) && mayLeave(option)) ? '' : cwd;
}
