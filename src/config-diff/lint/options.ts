// Helps the readers of linters to turn settings and flags into rules and exclusions.
import type { Matcher } from '../../model/glob.ts';
import { isFlag } from '../../shell/words.ts';
import { foldersAbove, isDynamic, resolved, within } from '../path-names.ts';
import { alternativesOf, globMatcher } from '../runs/patterns.ts';
import type { CommandPlace, Exclusion, LintOptions, RuleSetting } from './linter.ts';
import { FAILS, OFF } from './linter.ts';

export const DEFAULT_PRIORITY = -1;

/** `any-folder` is the way of .gitignore: a pattern without a slash fits a name at any depth. */
export type PatternStart = 'own-folder' | 'any-folder';

const HAS_INNER_SLASH = /\/./;
const HAS_WILDCARD = /[*?[(]/;

/** The path, and the folders that hold it. */
function withFolders(path: string): string[] {
  return [...foldersAbove(path).slice(1), path];
}

function singleMatcher(folder: string, written: string, start: PatternStart): Matcher {
  const floats = start === 'any-folder' && !written.startsWith('/') && !HAS_INNER_SLASH.test(written);
  const pattern = resolved(folder, floats ? `**/${written}` : `./${written}`);
  if (!HAS_WILDCARD.test(pattern)) return (path) => path === pattern || within(pattern, path) !== undefined;
  const matches = globMatcher(pattern, { nonegate: true, nocomment: true });
  return (path) => withFolders(path).some(matches);
}

/** Picks the files that the patterns name, or that lie in a folder which they name. A later `!pattern` takes some back. */
export function pathMatcher(folder: string, patterns: readonly string[], start: PatternStart = 'own-folder'): Matcher {
  const matchers = patterns.map((pattern) => ({
    isNegated: pattern.startsWith('!'),
    alternatives: alternativesOf(pattern.replace(/^!+/, '')).map((one) => singleMatcher(folder, one, start)),
  }));
  return (path) =>
    matchers.findLast(({ alternatives }) => alternatives.some((fits) => fits(path)))?.isNegated === false;
}

/** One exclusion for each pattern, so that a finding can name the pattern. */
export function excluding(
  key: string,
  patterns: readonly string[],
  { cwd, file }: CommandPlace,
  start?: PatternStart,
): Exclusion[] {
  return patterns.flatMap((pattern, index) => {
    if (pattern.startsWith('!')) return [];
    const exceptions = patterns.slice(index).filter((later) => later.startsWith('!'));
    return { label: labelOf(key, pattern), file, matches: pathMatcher(cwd, [pattern, ...exceptions], start) };
  });
}

/** Excludes all that the patterns do not name. No patterns exclude nothing. */
export function includingOnly(key: string, patterns: readonly string[], { cwd, file }: CommandPlace): Exclusion[] {
  if (patterns.length === 0) return [];
  const isIncluded = pathMatcher(cwd, patterns);
  return [{ label: labelOf(key, patterns.join(', ')), file, matches: (path) => !isIncluded(path) }];
}

/** What a command leaves out by naming paths. A path that only the run can tell may be any. */
export function outsideOfPaths(paths: readonly string[], { cwd, file }: CommandPlace): Exclusion[] {
  if (paths.some(isDynamic)) return [];
  const isNamed = pathMatcher(cwd, paths.length > 0 ? paths : ['.']);
  return [{ label: paths.join(' ') || `cd ${cwd}`, file, matches: (path) => !isNamed(path) }];
}

/** `key: value` for a setting, and `--flag value` for a flag. */
export function labelOf(key: string, value?: unknown): string {
  if (value === undefined) return key;
  return isFlag(key) ? `${key} ${value}` : `${key}: ${value}`;
}

export function defaultLevel(name: string, level: number | undefined, covers?: RuleSetting['covers']): RuleSetting {
  return { name, level, covers, label: name, priority: DEFAULT_PRIORITY };
}

/** Reads a switch, as a file or a command line spells it. */
export function isOn(value: unknown): boolean {
  return ['true', 'yes', 'on', '1'].includes(`${value}`.toLowerCase());
}

export function levelIf(isEnforced: boolean): number {
  return isEnforced ? FAILS : OFF;
}

export function joinOptions(parts: readonly LintOptions[]): LintOptions {
  return { rules: parts.flatMap(({ rules }) => rules), exclusions: parts.flatMap(({ exclusions }) => exclusions) };
}

export function commaSeparated(values: readonly string[]): string[] {
  return values.flatMap((value) => value.split(/[,\n]/).map((item) => item.trim())).filter((item) => item !== '');
}

export interface Flag {
  /** With its dashes. */
  readonly name: string;
  readonly value?: string;
}

export class CommandLine {
  readonly flags: Flag[] = [];
  readonly operands: string[] = [];

  /** `valueFlags` take the next word as their value. Any flag takes a `true` or `false`. */
  constructor(args: readonly string[], valueFlags: readonly string[]) {
    const words = args.filter((word) => word !== '--' && word !== '').toReversed();
    for (let word = words.pop(); word !== undefined; word = words.pop()) {
      const [name = '', ...attached] = word.split('=');
      const takesNext = valueFlags.includes(name) || words.at(-1) === 'true' || words.at(-1) === 'false';
      if (!isFlag(word)) this.operands.push(word);
      else if (attached.length > 0) this.flags.push({ name, value: attached.join('=') });
      else this.flags.push({ name, value: takesNext ? words.pop() : undefined });
    }
  }

  has(...names: readonly string[]): boolean {
    return this.flags.some(({ name }) => names.includes(name));
  }

  values(...names: readonly string[]): string[] {
    return this.flags.flatMap(({ name, value }) => (names.includes(name) && value !== undefined ? value : []));
  }

  /** The last path that one of these flags names, from the repository's root. */
  path(cwd: string, ...names: readonly string[]): string | undefined {
    const value = this.values(...names).at(-1);
    return value === undefined || isDynamic(value) ? undefined : resolved(cwd, value);
  }
}
