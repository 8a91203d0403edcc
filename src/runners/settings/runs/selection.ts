// Which test files a run picks.
import { Minimatch } from 'minimatch';
import type { Matcher } from '../../../model/glob.ts';
import { isDynamic, resolved } from '../commands/call.ts';
import { isOff, lists, originOf } from './options.ts';
import type { Option, Run } from './runner.ts';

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

/** A pattern without a slash may stand for a name in any folder, and one for a folder covers what is in it. */
function glob(pattern: string, origin: string, descends: boolean, anywhere = false): Matcher {
  const written = pattern.replace(/^<rootDir>\/?/, './').replace(/(?<![?*+@!])\((?=[^()]*\|)/g, '@(');
  const full = resolved(origin, written);
  if (full === '') return (path) => descends || !path.includes('/');
  const stems = [full, ...(anywhere && !written.startsWith('.') ? [`**/${written}`] : [])];
  const isFolder = !descends || !/(^|\/)\*$/.test(full);
  const readings = stems.flatMap((stem) => [
    stem,
    `${stem}.*`,
    ...(isFolder ? [`${stem}/${descends ? '**' : '*'}`] : []),
  ]);
  const globs = readings.map(
    (reading) => new Minimatch(reading, { dot: true, platform: 'linux', braceExpandMax: 100 }),
  );
  return (path) => globs.some((one) => one.match(path));
}

function descends({ runner, options }: Run): boolean {
  return !runner.descendsWith || options.some(({ key, value }) => key === runner.descendsWith && !isOff(value));
}

export function matcherFor(run: Run, option: Option): Matcher {
  const { key, effect, value } = option;
  const origin = originOf(run, option);
  if (isDynamic(value) || value.length > MAX_PATTERN) return () => effect !== 'exclude';
  if (lists(run.runner.expressions, key)) return expression(value, origin);
  // A Go package can be named by its import path, which says nothing about where it is.
  if (run.runner.family === 'Go' && !value.startsWith('.')) return () => true;
  const isName =
    (run.runner.family === 'Java' && effect !== 'within') ||
    /^(pythonfiles|pattern|norecursedirs|ignoreglob|testignore)$/.test(key);
  return glob(value.replace(/\.class$/, '.java'), origin, effect === 'exclude' || descends(run), isName);
}

export function speaksLanguage({ runner }: Run, path: string): boolean {
  return LANGUAGES[runner.family]?.test(path) ?? false;
}

/** The option that keeps `run` from a file, `true` if its defaults or its folder do, and nothing if it runs the file. */
export function obstacleIn(run: Run): (path: string) => Option | true | undefined {
  const { cwd, runner } = run;
  const compiled = run.options
    .filter(({ effect }) => effect === 'match' || effect === 'within' || effect === 'exclude')
    .map((option) => ({ option, matches: matcherFor(run, option) }));
  const named = compiled.some(({ option }) => option.key === '_');
  const groupOf = ({ effect, key }: Option): string => (effect === 'match' ? effect : key);
  const selecting = compiled.filter(
    ({ option }) => option.effect !== 'exclude' && !(named && option.key === 'testpaths'),
  );
  const groups = [...new Set(selecting.map(({ option }) => groupOf(option)))].map((name) =>
    selecting.filter(({ option }) => groupOf(option) === name),
  );
  const hasPatterns = selecting.some(({ option }) => option.effect === 'match');
  return (path) => {
    const own = cwd === '' ? path : path.startsWith(`${cwd}/`) ? path.slice(cwd.length + 1) : undefined;
    if (runner.family === 'any') return undefined;
    if (!speaksLanguage(run, path) || (own === undefined && !named)) return true;
    const isSpeltOut = selecting.some(({ option }) => option.value === own);
    const isShallow = runner.descendsWith === '_' && !named && own?.includes('/');
    if (isShallow || !(hasPatterns || isSpeltOut || collects(run, own ?? path))) return true;
    const unmet = groups.find((group) => !group.some(({ matches }) => matches(path)));
    return (unmet?.[0] ?? compiled.find(({ option, matches }) => option.effect === 'exclude' && matches(path)))?.option;
  };
}

function collects(run: Run, path: string): boolean {
  const flattened = run.runner.descendsWith === 'recursive' && descends(run) ? path.replace(/\/.*\//, '/') : path;
  return run.runner.collects?.test(flattened) ?? true;
}
