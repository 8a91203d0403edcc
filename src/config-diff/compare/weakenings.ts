// The ways in which a run on head asks less than a run on base, apart from the files that it picks.

import { groupBy } from '../../model/collections.ts';
import { memoized, memoizedByName } from '../cache.ts';
import { filterId } from '../commands/call.ts';
import type { Comparison } from '../comparison.ts';
import { normalizeCode } from '../formats/tokens.ts';
import { isDynamic, ROOT_PLACEHOLDER } from '../path-names.ts';
import { indexByWords } from '../pattern-index.ts';
import type { Project } from '../project.ts';
import { matchingAmong } from '../runs/file-patterns.ts';
import { listsOption } from '../runs/options.ts';
import type { Option, RunnerInvocation } from '../runs/runner.ts';
import { reachOf } from '../runs/selection.ts';
import { describeEach, namesNoTests, optionsOnlyIn, optionsWithEffect, type Weakening } from './difference.ts';
import { weakeningByLoadedCode } from './loads.ts';
import { isPackageMovedOrDeleted } from './moved-packages.ts';
import { isPackage } from './packages.ts';
import { isSplit, type RunsOnHead } from './split-runs.ts';
import { leavesOutOnlyNewTests } from './tags.ts';
import { noLongerWatched } from './watched-paths.ts';

const LETS_MORE_PASS = 'so it can pass where it would have failed';

/** By the folder and the two filters, which all the runs of a workflow share. */
const unwatchedFiles = memoized((_: Project) => new Map<string, Promise<string | undefined>>());

/** When and whether the run counts. */
async function weakerConditions(
  { base }: Comparison,
  old: RunnerInvocation,
  now: RunnerInvocation,
): Promise<Weakening[]> {
  if (now.ignoredReason) return [{ text: now.ignoredReason, file: now.restrictedIn }];
  const guard = now.guards.find((one) => !old.guards.includes(one));
  if (guard) return [{ text: `now runs ${guard}`, file: now.restrictedIn ?? now.trail[0] }];
  const [before, after] = [old.watches && filterId(old.watches), now.watches && filterId(now.watches)];
  if (!after || after === before) return [];
  const known = unwatchedFiles(base);
  // The tests of one package need to run for changes to that package. A folder of tests is no package.
  const folder = (await isPackage(base, reachOf(old))) ? reachOf(old) : '';
  const key = `${before} ${after} ${folder}`;
  if (!known.has(key)) known.set(key, noLongerWatched(base, folder, old.watches, now.watches));
  const path = await known.get(key);
  return path ? [{ text: `no longer runs for a change to ${path}`, file: now.trail[0] }] : [];
}

const shardCount = memoizedByName((all: readonly RunnerInvocation[], key: string) => {
  const shards = all.flatMap(({ options, ignoredReason }) =>
    ignoredReason ? [] : options.filter((one) => one.key === key),
  );
  return new Set(shards.map(({ value }) => value)).size;
});

/** Shards that add up to the whole take nothing away. */
function isWholeShard({ key, value }: Option, all: readonly RunnerInvocation[]): boolean {
  return key.endsWith('shard') && Number(value.split('/')[1]) <= shardCount(all, key);
}

/** The filters by name or tag that `now` has, unless they take in all that those of `old` did. */
async function narrowerFilters(
  comparison: Comparison,
  old: RunnerInvocation,
  now: RunnerInvocation,
  all: readonly RunnerInvocation[],
): Promise<Option[]> {
  const filtersOf = (run: RunnerInvocation): Option[] =>
    optionsWithEffect(run, 'only').filter(({ value }) => !isDynamic(value));
  const after = filtersOf(now).filter((option) => !isWholeShard(option, all));
  const kept = new Set(after.flatMap(({ value }) => [value, ...value.split(/ or |[|,]/)]));
  for (const { value } of filtersOf(old)) {
    if (!kept.has(value) && (await isPackageMovedOrDeleted(comparison, old, value, now))) kept.add(value);
  }
  const narrows = (key: string): boolean => {
    // A file of settings of its own often becomes a project.
    if (key === 'project' && optionsWithEffect(old, 'config').length > 0) return false;
    const before = filtersOf(old).filter((option) => option.key === key || old.runner !== now.runner);
    return before.length === 0 || !before.every(({ value }) => kept.has(value));
  };
  const narrowing = new Set([...new Set(after.map(({ key }) => key))].filter(narrows));
  return after.filter(({ key }) => narrowing.has(key));
}

async function newFilters(
  comparison: Comparison,
  old: RunnerInvocation,
  now: RunnerInvocation,
  all: readonly RunnerInvocation[],
): Promise<Weakening[]> {
  const found = [
    ...describeEach(
      await narrowerFilters(comparison, old, now, all),
      (it) => `now runs only the tests that ${it} picks`,
    ),
    ...describeEach(
      optionsOnlyIn(now, old, 'skip'),
      (it) => `now has ${it}, which can leave tests out or decide their outcome`,
    ),
  ];
  const onHead: RunsOnHead = { all, weakeningOf: (before, after) => firstWeakening(comparison, before, after, []) };
  const isHarmless = async (option: Option): Promise<boolean> =>
    (await isSplit(comparison, old, option, onHead)) || leavesOutOnlyNewTests(comparison, now, option);
  const spared = await Promise.all(found.map(({ option }) => option && isHarmless(option)));
  return found.filter((_, at) => !spared[at]);
}

const optionsByKey = memoized(({ options }: RunnerInvocation) => groupBy(options, ({ key }) => key));

/** Which files a run picks is compared apart. So it may take over under settings that have always allowed an empty run. */
function hasAlwaysAllowedEmptyRun({ changed }: Comparison, { runner }: RunnerInvocation, option: Option): boolean {
  const allowsEmptyRun = runner.emptyRunOption !== undefined && listsOption([runner.emptyRunOption], option.key);
  return allowsEmptyRun && option.file !== undefined && !changed.has(option.file);
}

function lowerStandards(comparison: Comparison, old: RunnerInvocation, now: RunnerInvocation): Weakening[] {
  // Another runner has other names for the same demands.
  const isSameRunner = old.runner === now.runner;
  const numbers = (options: readonly Option[]): number[] =>
    options.map(({ value }) => Number(value)).filter(Number.isFinite);
  const under = (key: string, run: RunnerInvocation): number[] => numbers(optionsByKey(run).get(key) ?? []);
  const least = (values: readonly number[]): number =>
    values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : 0;

  const dropped = optionsOnlyIn(old, now, 'strict').filter(
    ({ key }) => isSameRunner && key !== old.runner.descendsWith,
  );
  const lowered = optionsWithEffect(old, 'floor').filter(
    ({ key }) =>
      least(under(key, old)) > least(isSameRunner ? under(key, now) : numbers(optionsWithEffect(now, 'floor'))),
  );
  const zeroed = optionsOnlyIn(now, old, 'floor').filter(
    ({ key, value }) => value === '0' && /exitcode|count/.test(key),
  );
  const raised = optionsOnlyIn(now, old, 'ceiling').filter(
    ({ key, value }) => value === 'true' || [0, ...under(key, old)].every((most) => Number(value) > most),
  );
  const lenient = optionsOnlyIn(now, old, 'lenient').filter((one) => !hasAlwaysAllowedEmptyRun(comparison, now, one));
  return [
    ...describeEach([...lenient, ...zeroed, ...raised], (it) => `now has ${it}, ${LETS_MORE_PASS}`),
    ...describeEach(dropped, (it) => `no longer has ${it}`),
    ...describeEach(lowered, (it) => `no longer demands ${it}`),
  ];
}

/** An exclusion that matches nothing today can hide a later test. It is harmless if it names output that git ignores. */
async function unmatchedExclusions(
  { head }: Comparison,
  old: RunnerInvocation,
  now: RunnerInvocation,
): Promise<Weakening[]> {
  const fresh = optionsOnlyIn(now, old, 'exclude').filter(({ value }) => !namesNoTests(head.tools, value));
  if (fresh.length === 0) return [];
  const [paths, ignored = ''] = await Promise.all([head.paths(), head.text('.gitignore')]);
  const stemOf = ({ value }: Option): string =>
    value
      .replace(ROOT_PLACEHOLDER, '')
      .replaceAll('\\', '')
      .match(/[\w-]+([./][\w-]+)*/g)
      ?.at(-1) ?? '';
  const stems = new Map(fresh.map((option) => [option, stemOf(option)]));
  const unmatched = new Set(fresh);
  const candidates = indexByWords(fresh, (option) => stems.get(option)?.match(/\w+/g) ?? []);
  for (const text of [...ignored.split('\n'), ...paths]) {
    for (const option of candidates(text)) if (text.includes(stems.get(option) ?? '')) unmatched.delete(option);
    if (unmatched.size === 0) return [];
  }
  const matching = matchingAmong(now, [...unmatched]);
  for (const option of paths.flatMap(matching)) unmatched.delete(option);
  return describeEach([...unmatched], (it) => `now leaves out whatever matches ${it}`);
}

/** Settings that are programs can be imported from one file into another, which is not followed. */
function isProgram({ tools }: Project, path: string): boolean {
  return tools.files.is('settingsAsCode', path);
}

/** The changed programs that may hold settings. */
const changedPrograms = memoized(({ files, head }: Comparison) =>
  files
    .map(({ path }) => path)
    .filter((path) => isProgram(head, path) && head.tools.files.mayConfigureTests(path, false)),
);
/** One that is too large to look into excuses nothing. */
const codeOf = memoizedByName(async (project: Project, path: string) =>
  normalizeCode(project.tools.files.commentStyleOf(path), (await project.textIfSmall(path)) ?? ''),
);
const optionSet = memoized(({ options }: RunnerInvocation) => new Set(options));

/** Whether a setting that one program gained or lost is one that another lost or gained: it moved to or from a preset. */
export async function hasMoved(comparison: Comparison, old: RunnerInvocation, option?: Option): Promise<boolean> {
  if (!option?.file || !isProgram(comparison.head, option.file)) return false;
  if (option.effect === 'load' || option.effect === 'redirect') return false;
  const name = option.label.split('.').at(-1) ?? '';
  const isSet = (code: string): boolean =>
    code.includes(name) && (option.value === 'true' || code.includes(option.value));
  const wasLost = optionSet(old).has(option);
  for (const path of changedPrograms(comparison)) {
    if (path === option.file) continue;
    const [before, after] = [await codeOf(comparison.base, path), await codeOf(comparison.head, path)];
    if (isSet(after) === wasLost && isSet(before) !== wasLost) return true;
  }
  return false;
}

/** `all` are the runs on head that `now` is one of. */
export async function firstWeakening(
  comparison: Comparison,
  old: RunnerInvocation,
  now: RunnerInvocation,
  all: readonly RunnerInvocation[],
): Promise<Weakening | undefined> {
  const searches = [
    () => weakerConditions(comparison, old, now),
    () => newFilters(comparison, old, now, all),
    async () => lowerStandards(comparison, old, now),
    () => weakeningByLoadedCode(comparison, old, now),
    () => unmatchedExclusions(comparison, old, now),
  ];
  for (const search of searches) {
    for (const weakening of await search()) if (!(await hasMoved(comparison, old, weakening.option))) return weakening;
  }
  return undefined;
}
