// How the options of two runs differ, and how to say so.
import { memoized } from '../cache.ts';
import { isOff } from '../runs/options.ts';
import { type Effect, type Option, POSITIONAL, type RunnerInvocation } from '../runs/runner.ts';
import type { Tools } from '../tools.ts';

/** One way in which a run on head asks less than a run on base. */
export interface Weakening {
  /** Follows the name of the run. */
  readonly text: string;
  readonly option?: Option;
  /** A file that is more to blame than the option's own. */
  readonly file?: string;
}

/** Folders that no run of unit tests should take in. Each tool adds its own. */
const FOLDERS_WITHOUT_TESTS = [
  ...['dist', 'build', 'out', 'lib', 'coverage', 'target', 'vendor', 'env', 'tmp', 'temp'],
  ...['doc', 'docs', 'example', 'examples', 'fixture', 'fixtures', 'e2e', '_darcs', 'CVS'],
];
/** Hidden files and folders, type declarations, and what only the run can tell. */
const OTHER_PATTERN_WITHOUT_TESTS = /(^|[/\\])\.(?!\/)|\.d\.ts|\$[{*]/;

const folderPattern = memoized(({ files }: Tools) => {
  const ofTools = files.patterns.flatMap(({ foldersWithoutTests = [] }) => foldersWithoutTests);
  return RegExp(`\\b(${[...FOLDERS_WITHOUT_TESTS, ...ofTools].join('|')})\\b`);
});

/** Whether a pattern is for build output, installed packages or the like. */
export function namesNoTests(tools: Tools, pattern: string): boolean {
  return folderPattern(tools).test(pattern) || OTHER_PATTERN_WITHOUT_TESTS.test(pattern);
}

const isSwitch = ({ effect }: Option): boolean => effect === 'lenient' || effect === 'strict';

export function describeOption({ label, value }: Option): string {
  if (label === POSITIONAL) return `\`${value}\``;
  if (value === 'true') return `\`${label}\``;
  const isFlag = label.startsWith('-') || label.includes(' -');
  return isFlag ? `\`${label} ${value}\`` : `\`${label}: ${value}\``;
}

export function describeEach(options: readonly Option[], describe: (option: string) => string): Weakening[] {
  return options.map((option) => ({ option, text: describe(describeOption(option)) }));
}

/** Leaves out the switches that are off. */
export function optionsWithEffect({ options }: RunnerInvocation, effect: Effect): Option[] {
  return options.filter((option) => option.effect === effect && !(isSwitch(option) && isOff(option.value)));
}

/** The options of `run` that `other` lacks. Between two runners, a value counts under any name. */
export function optionsOnlyIn(run: RunnerInvocation, other: RunnerInvocation, effect: Effect): Option[] {
  const idOf = (option: Option): string =>
    `${run.runner === other.runner ? option.key : ''}\0${isSwitch(option) ? '' : option.value}`;
  const known = new Set(optionsWithEffect(other, effect).map(idOf));
  return optionsWithEffect(run, effect).filter((option) => !known.has(idOf(option)));
}
