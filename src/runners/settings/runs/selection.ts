// Which test files a run picks.
import { Minimatch } from 'minimatch';
import type { Matcher } from '../../../model/glob.ts';
import { folderOf, isDynamic, resolved, within } from '../names.ts';
import { isOff, lists } from './options.ts';
import type { Option, Run } from './runner.ts';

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
const MAX_PATTERN = 512;
/** Files of settings whose patterns start where the runner does, and not beside the file. */
const TUCKED_AWAY = /(^|\/)(\.mvn|\.config|\.cargo)\/[^/]+$|mocha\.opts$/;
/** Options that name the folder at which the other patterns may start. */
const ROOTS = 'root rootDir dir testDir';

/** The folder that the patterns of `option` start from. */
export function originOf({ cwd }: Run, { file }: Option): string {
  return file === undefined || TUCKED_AWAY.test(file) ? cwd : folderOf(file);
}

export function speaksLanguage({ runner }: Run, path: string): boolean {
  return LANGUAGES[runner.family]?.test(path) ?? false;
}

function descends({ runner, options }: Run): boolean {
  return !runner.descendsWith || options.some(({ key, value }) => key === runner.descendsWith && !isOff(value));
}

/** A pattern for a folder covers what is in it, one level deep unless the run `goesDeep`. A file's ending may be left off. */
function glob(pattern: string, origin: string, goesDeep: boolean, anywhere = false): Matcher {
  // To jest, `(a|b)` means `@(a|b)`.
  const written = pattern.replace(/^<rootDir>\/?/, './').replace(/(?<![?*+@!])\((?=[^()]*\|)/g, '@(');
  const full = resolved(origin, written);
  if (full === '') return (path) => goesDeep || !path.includes('/');
  const stems = anywhere && !written.startsWith('.') ? [full, `**/${written}`] : [full];
  const mayBeFolder = !goesDeep || !/(^|\/)\*$/.test(full);
  const endings = ['', '.*', ...(mayBeFolder ? [goesDeep ? '/**' : '/*'] : [])];
  const options = { dot: true, platform: 'linux', braceExpandMax: 100 } as const;
  const globs = stems.flatMap((stem) => endings.map((ending) => new Minimatch(stem + ending, options)));
  return (path) => globs.some((one) => one.match(path));
}

function expression(pattern: string, origin: string): Matcher {
  const source = pattern.replace('<rootDir>', origin && `/${origin}`).replace(/^\.\//, '');
  // A repeated group can take for ever to match, and a shell glob is expanded before the runner sees it.
  if (/\)[*+{]|(^|\/)\*/.test(source)) return glob(pattern, origin, true);
  try {
    const compiled = RegExp(source, 'i');
    return (path) => compiled.test(`/${path}`);
  } catch {
    return () => false;
  }
}

function matcherAt(origin: string, run: Run, { key, effect, value }: Option): Matcher {
  const { runner } = run;
  if (isDynamic(value) || value.length > MAX_PATTERN) return () => effect !== 'exclude';
  if (lists(runner.expressions, key)) return expression(value, origin);
  // A Go package can be named by its import path, which says nothing about where it is.
  if (runner.family === 'Go' && !value.startsWith('.')) return () => true;
  const goesDeep = effect === 'exclude' || descends(run);
  return glob(value.replace(/\.class$/, '.java'), origin, goesDeep, lists(runner.names, key));
}

export function matcherFor(run: Run, option: Option): Matcher {
  const origin = originOf(run, option);
  const roots = run.options.filter(
    (one) => one !== option && lists(ROOTS, one.key) && (one.project ?? option.project) === option.project,
  );
  const origins = [origin, ...roots.map(({ value }) => resolved(origin, value.replace('<rootDir>', '.')))];
  const matchers = origins.map((folder) => matcherAt(folder, run, option));
  return (path) => matchers.some((matches) => matches(path));
}

function isCollected(run: Run, path: string): boolean {
  // With `--recursive`, mocha looks below its folder too.
  const flattened = run.runner.descendsWith === 'recursive' && descends(run) ? path.replace(/\/.*\//, '/') : path;
  return run.runner.collects?.test(flattened) ?? true;
}

function obstacleAmong(run: Run, all: readonly Option[]): Obstacle {
  const hasArguments = all.some(({ key }) => key === '_');
  // pytest looks at `testpaths` only when it is given no path.
  const options = all.filter(({ key }) => !(hasArguments && key === 'testpaths'));
  const compiled = options.map((option) => ({ option, matches: matcherFor(run, option) }));
  const exclusions = compiled.filter(({ option }) => option.effect === 'exclude');
  const selecting = compiled.filter(({ option }) => option.effect !== 'exclude');
  // A file must fit one pattern of each group.
  const groupOf = ({ effect, key }: Option): string => (effect === 'match' ? effect : key);
  const names = new Set(selecting.map(({ option }) => groupOf(option)));
  const groups = [...names].map((name) => selecting.filter(({ option }) => groupOf(option) === name));

  return (path) => {
    const own = within(run.cwd, path);
    const isOutOfReach = !hasArguments && (own === undefined || (run.runner.descendsWith === '_' && own.includes('/')));
    const isAskedFor = names.has('match') || selecting.some(({ option }) => option.value === own);
    if (!speaksLanguage(run, path) || isOutOfReach || !(isAskedFor || isCollected(run, own ?? path))) return 'defaults';
    const unmet = groups.find((group) => !group.some(({ matches }) => matches(path)));
    return (unmet?.[0] ?? exclusions.find(({ matches }) => matches(path)))?.option;
  };
}

export function obstacleIn(run: Run): Obstacle {
  if (run.runner.family === 'any') return () => undefined;
  const options = run.options.filter(({ effect }) => effect === 'match' || effect === 'within' || effect === 'exclude');
  const projects = new Set(options.flatMap(({ project }) => project ?? []));
  const obstacles = [...(projects.size > 0 ? projects : [undefined])].map((one) =>
    obstacleAmong(
      run,
      options.filter(({ project = one }) => project === one),
    ),
  );
  return (path) => {
    const found = obstacles.map((obstacle) => obstacle(path));
    return found.includes(undefined) ? undefined : found[0];
  };
}
