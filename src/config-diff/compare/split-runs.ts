// A run that is split by tags or names, as into `not slow` and `slow`, loses nothing.

import type { Comparison, KeptTestFile } from '../comparison.ts';
import type { Option, RunnerInvocation } from '../runs/runner.ts';
import { exclusionFinderFor, isInLanguageOf } from '../runs/selection.ts';
import type { Weakening } from './difference.ts';
import { filesThatMayBeTagged } from './tags.ts';

export interface RunsOnHead {
  readonly all: readonly RunnerInvocation[];
  /** How one of them asks less than a run on base, if it does. */
  weakeningOf(old: RunnerInvocation, now: RunnerInvocation): Promise<Weakening | undefined>;
}

/** Whether one of `all` runs the tests that `filter` picks, wherever among `files` `old` ran them, and asks as much. */
async function isRunElsewhere(
  old: RunnerInvocation,
  filter: Pick<Option, 'key' | 'value'>,
  files: () => Promise<readonly KeptTestFile[]>,
  { all, weakeningOf }: RunsOnHead,
): Promise<boolean> {
  const isOfSameKind = ({ key, effect }: Option): boolean => effect === 'only' && key === filter.key;
  const isFilter = (option: Option): boolean => isOfSameKind(option) && option.value === filter.value;
  // A runner with separate options to pick and to leave out takes several picks as alternatives.
  const isSetAside = old.runner.opposites ? isOfSameKind : isFilter;
  for (const other of all.filter(({ runner, options }) => runner === old.runner && options.some(isFilter))) {
    const unfiltered = { ...other, options: other.options.filter((option) => !isSetAside(option)) };
    const oldUnfiltered = { ...old, options: old.options.filter(({ key }) => key !== filter.key) };
    if (await weakeningOf(oldUnfiltered, unfiltered)) continue;
    const ran = (await files()).filter(({ before }) => isInLanguageOf(old, before) && !exclusionFinderFor(old)(before));
    if (ran.every(({ after }) => !exclusionFinderFor(other)(after))) return true;
  }
  return false;
}

/** Whether other runs take over the tests that `option` newly leaves out of `old`. */
export async function isSplit(
  comparison: Comparison,
  old: RunnerInvocation,
  option: Option,
  onHead: RunsOnHead,
): Promise<boolean> {
  const leftOutBy = (one: Option): string[] => old.runner.tags?.leftOutBy(one) ?? [];
  const opposite = old.runner.opposites?.[option.key];
  const tags = leftOutBy(option);
  if (tags.length === 0) {
    if (opposite === undefined) return false;
    return isRunElsewhere(old, { key: opposite, value: option.value }, () => comparison.keptTestFiles(), onHead);
  }
  const known = new Set(old.options.flatMap(leftOutBy));
  for (const value of tags.filter((tag) => !known.has(tag))) {
    const tagged = (): Promise<KeptTestFile[]> => filesThatMayBeTagged(comparison, old, value);
    if (!(await isRunElsewhere(old, { key: opposite ?? option.key, value }, tagged, onHead))) return false;
  }
  return true;
}
