// The ways in which a run on head asks less than a run on base, apart from the files that it picks.
import { canonical } from '../../../model/digest.ts';
import { noLongerWatched } from '../ci/triggers.ts';
import type { Comparison } from '../comparison.ts';
import { meaningOf } from '../formats/tokens.ts';
import { isDynamic } from '../names.ts';
import { maySetRunner } from '../paths.ts';
import type { Option, Run } from '../runs/runner.ts';
import { matcherFor } from '../runs/selection.ts';
import { beyond, having, NOT_TESTS, type Objection, objecting } from './difference.ts';
import { loadObjections } from './loads.ts';
import { sparesExistingTests } from './tags.ts';

const LETS_MORE_PASS = 'so it can pass where it would have failed';
/** Settings in these can be imported from one file into another, which is not followed. */
const PROGRAM = /\.(gradle|kts|[cm]?[jt]s)$/;

/** When and whether the run counts. */
async function circumstances({ base }: Comparison, old: Run, now: Run): Promise<Objection[]> {
  if (now.moot) return [{ text: now.moot, file: now.curbedIn }];
  const guard = now.guards.find((one) => !old.guards.includes(one));
  if (guard) return [{ text: `now runs ${guard}`, file: now.curbedIn ?? now.trail[0] }];
  if (!now.watches || canonical(now.watches) === canonical(old.watches ?? {})) return [];
  const path = noLongerWatched(await base.paths(), old.watches, now.watches);
  return path ? [{ text: `no longer runs for a change to ${path}`, file: now.trail[0] }] : [];
}

/** Shards that add up to the whole take nothing away. */
function isWholeShard({ key, value }: Option, all: readonly Run[]): boolean {
  if (!key.endsWith('shard')) return false;
  const shards = all.flatMap(({ options, moot }) => (moot ? [] : options.filter((one) => one.key === key)));
  return Number(value.split('/')[1]) <= new Set(shards.map((shard) => shard.value)).size;
}

/** The filters by name or tag that `now` has, unless they take in all that those of `old` did. */
function narrowerFilters(old: Run, now: Run, all: readonly Run[]): Option[] {
  const filtersOf = (run: Run): Option[] => having(run, 'only').filter(({ value }) => !isDynamic(value));
  const after = filtersOf(now).filter((option) => !isWholeShard(option, all));
  const kept = new Set(after.flatMap(({ value }) => [value, ...value.split(/ or |[|,]/)]));
  return after.filter(({ key }) => {
    // A file of settings of its own often becomes a project.
    if (key === 'project' && having(old, 'config').length > 0) return false;
    const before = filtersOf(old).filter((option) => option.key === key || old.runner !== now.runner);
    return before.length === 0 || !before.every(({ value }) => kept.has(value));
  });
}

async function filters(comparison: Comparison, old: Run, now: Run, all: readonly Run[]): Promise<Objection[]> {
  const found = [
    ...objecting(narrowerFilters(old, now, all), (it) => `now runs only the tests that ${it} picks`),
    ...objecting(beyond(now, old, 'skip'), (it) => `now has ${it}, which can leave tests out or decide their outcome`),
  ];
  const spared = await Promise.all(found.map(({ option }) => option && sparesExistingTests(comparison, now, option)));
  return found.filter((_, at) => !spared[at]);
}

function standards(old: Run, now: Run): Objection[] {
  // Another runner has other names for the same demands.
  const isSameRunner = old.runner === now.runner;
  const numbers = (options: readonly Option[]): number[] =>
    options.map(({ value }) => Number(value)).filter(Number.isFinite);
  const under = (key: string, { options }: Run): number[] => numbers(options.filter((option) => option.key === key));
  const least = (values: readonly number[]): number => (values.length > 0 ? Math.min(...values) : 0);

  const dropped = beyond(old, now, 'strict').filter(({ key }) => isSameRunner && key !== old.runner.descendsWith);
  const lowered = having(old, 'floor').filter(
    ({ key }) => least(under(key, old)) > least(isSameRunner ? under(key, now) : numbers(having(now, 'floor'))),
  );
  const zeroed = beyond(now, old, 'floor').filter(({ key, value }) => value === '0' && /exitcode|count/.test(key));
  const raised = beyond(now, old, 'ceiling').filter(
    ({ key, value }) => value === 'true' || Number(value) > Math.max(0, ...under(key, old)),
  );
  return [
    ...objecting([...beyond(now, old, 'lenient'), ...zeroed, ...raised], (it) => `now has ${it}, ${LETS_MORE_PASS}`),
    ...objecting(dropped, (it) => `no longer has ${it}`),
    ...objecting(lowered, (it) => `no longer demands ${it}`),
  ];
}

/** An exclusion that matches nothing today is there for a test of tomorrow, unless it names output that git ignores. */
async function blindExclusions({ head }: Comparison, old: Run, now: Run): Promise<Objection[]> {
  const fresh = beyond(now, old, 'exclude').filter(({ value }) => !NOT_TESTS.test(value));
  if (fresh.length === 0) return [];
  const [paths, ignored = ''] = await Promise.all([head.paths(), head.text('.gitignore')]);
  const isBlind = (option: Option): boolean => {
    const literals = option.value.replace(/<rootDir>|\\/g, '').match(/[\w-]+([./][\w-]+)*/g);
    const stem = literals?.at(-1) ?? '';
    return ![ignored, ...paths].some((text) => text.includes(stem)) && !paths.some(matcherFor(now, option));
  };
  return objecting(fresh.filter(isBlind), (it) => `now leaves out whatever matches ${it}`);
}

/** Whether a setting that one program gained or lost is one that another lost or gained: it moved to or from a preset. */
export async function hasMoved(comparison: Comparison, old: Run, option?: Option): Promise<boolean> {
  if (!option?.file || !PROGRAM.test(option.file) || /load|redirect/.test(option.effect)) return false;
  const name = option.label.split('.').at(-1) ?? '';
  const setting = (path: string, text = ''): boolean => {
    const code = meaningOf(path, text);
    return code.includes(name) && (option.value === 'true' || code.includes(option.value));
  };
  const wasLost = old.options.includes(option);
  for (const { path } of comparison.files) {
    if (path === option.file || !PROGRAM.test(path) || !maySetRunner(path, false)) continue;
    const [before, after] = [await comparison.base.text(path), await comparison.head.text(path)];
    if (setting(path, after) === wasLost && setting(path, before) !== wasLost) return true;
  }
  return false;
}

/** `all` are the runs on head that `now` is one of. */
export async function objectionsTo(
  comparison: Comparison,
  old: Run,
  now: Run,
  all: readonly Run[],
): Promise<Objection[]> {
  const found = [
    ...(await circumstances(comparison, old, now)),
    ...(await filters(comparison, old, now, all)),
    ...standards(old, now),
    ...(await loadObjections(comparison, old, now)),
    ...(await blindExclusions(comparison, old, now)),
  ];
  const moved = await Promise.all(found.map(({ option }) => hasMoved(comparison, old, option)));
  return found.filter((_, at) => !moved[at]);
}
