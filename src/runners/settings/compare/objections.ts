// The ways in which a run on head asks less than a run on base, apart from the files that it picks.
import { canonical } from '../../../model/digest.ts';
import { noLongerWatched } from '../ci/triggers.ts';
import { isDynamic } from '../commands/call.ts';
import type { Comparison } from '../comparison.ts';
import { isLocal, moduleFile, newTrick, withImports } from '../planted/tricks.ts';
import { isOff, originOf } from '../runs/options.ts';
import type { Effect, Option, Run } from '../runs/runner.ts';
import { matcherFor } from '../runs/selection.ts';
import { sparesExistingTests } from './tags.ts';

export interface Objection {
  /** Follows the name of the run. */
  readonly text: string;
  readonly option?: Option;
  /** A file that is more to blame than the option's own. */
  readonly file?: string;
}

const NOT_TESTS =
  /node_modules|\b(dist|build|out|lib|coverage|target|vendor|venv|env|tmp|temp|docs?|examples?|fixtures?|cypress|e2e|site-packages|egg|_darcs|CVS)\b|(^|[/\\])\.(?!\/)|\.d\.ts|\$[{*]/;
const ASSET = /css|less|sass|scss|svg|png|jpe?g|gif|woff|ttf|\bmd\b/;
const FRAMEWORK = /^\W*(node:)?(assert|chai|expect|test|vitest|@jest\/globals|supertest)\b[^-]* →/;

export function shown({ label, value }: Option): string {
  if (label === '_') return `\`${value}\``;
  return value === 'true' ? `\`${label}\`` : `\`${label}${label.startsWith('-') ? ' ' : ': '}${value}\``;
}

function having(run: Run, ...effects: readonly Effect[]): Option[] {
  return run.options.filter(
    ({ effect, value }) => effects.includes(effect) && !(/lenient|strict/.test(effect) && isOff(value)),
  );
}

/** The options of `run` that `other` lacks. Between two runners, a value counts under any name. */
function beyond(run: Run, other: Run, ...effects: readonly Effect[]): Option[] {
  const same = (a: Option, b: Option): boolean =>
    (a.key === b.key || run.runner !== other.runner) && (a.value === b.value || /lenient|strict/.test(a.effect));
  return having(run, ...effects).filter((option) => !having(other, ...effects).some((known) => same(option, known)));
}

/** Shards that add up to the whole take nothing away. */
function isWholeShard({ key, value }: Option, all: readonly Run[]): boolean {
  const total = Number(value.split('/')[1]);
  const parts = new Set(
    all.flatMap(({ options, moot }) => (moot ? [] : options.filter((one) => one.key === key).map((one) => one.value))),
  );
  return key.endsWith('shard') && total <= parts.size;
}

function filters(old: Run, now: Run, all: readonly Run[]): Objection[] {
  const picked = (run: Run): Option[] =>
    having(run, 'only').filter((option) => !isDynamic(option.value) && !(run === now && isWholeShard(option, all)));
  const [before, after] = [picked(old), picked(now)];
  const hadOwnSettings = having(old, 'config').length > 0;
  const narrowed = after.filter(({ key }) => {
    if (key === 'project' && hadOwnSettings) return false;
    const earlier = before.filter((option) => option.key === key || old.runner !== now.runner);
    const isKept = ({ value }: Option): boolean =>
      after.some((option) => option.value.split(/ or |[|,]/).includes(value) || option.value === value);
    return earlier.length === 0 || !earlier.every(isKept);
  });
  return [
    ...narrowed.map((option) => ({ option, text: `now runs only the tests that ${shown(option)} picks` })),
    ...beyond(now, old, 'skip').map((option) => ({
      option,
      text: `now has ${shown(option)}, which can leave tests out or decide their outcome`,
    })),
    ...beyond(now, old, 'lenient').map((option) => ({
      option,
      text: `now has ${shown(option)}, so it can pass where it would have failed`,
    })),
  ];
}

function standards(old: Run, now: Run): Objection[] {
  const numbers = (run: Run, key: string): number[] =>
    run.options
      .filter((option) => option.key === key)
      .map(({ value }) => Number(value))
      .filter(Number.isFinite);
  const isMoved = old.runner !== now.runner;
  const dropped = beyond(old, now, 'strict').filter(({ key }) => !isMoved && key !== old.runner.descendsWith);
  const lowered = having(old, 'floor').filter(({ key }) => {
    const others = having(now, 'floor')
      .filter((option) => option.key === key || isMoved)
      .map(({ value }) => Number(value));
    return (
      numbers(old, key).length > 0 && Math.min(...numbers(old, key)) > (others.length > 0 ? Math.min(...others) : 0)
    );
  });
  const zeroed = beyond(now, old, 'floor').filter(({ key, value }) => value === '0' && /exitcode|count/.test(key));
  const raised = having(now, 'ceiling').filter(
    ({ key, value }) =>
      Number(value) > Math.max(0, ...numbers(old, key)) || (value === 'true' && beyond(now, old, 'ceiling').length > 0),
  );
  return [
    ...dropped.map((option) => ({ option, text: `no longer has ${shown(option)}` })),
    ...lowered.map((option) => ({ option, text: `no longer demands ${shown(option)}` })),
    ...[...zeroed, ...raised].map((option) => ({
      option,
      text: `now has ${shown(option)}, so it can pass where it would have failed`,
    })),
  ];
}

async function loads({ base, head }: Comparison, old: Run, now: Run): Promise<Objection[]> {
  const found: Objection[] = [];
  const fresh = beyond(now, old, 'load');
  for (const option of having(now, 'load')) {
    const file = await moduleFile(head, originOf(now, option), option.value);
    const isNew = fresh.includes(option);
    if (
      isNew &&
      (option.value.startsWith('data:') || (!file && isLocal(option.value) && !NOT_TESTS.test(option.value)))
    ) {
      found.push({ option, text: `now loads ${shown(option)}, which is not a file in the repository` });
    }
    for (const path of file ? await withImports(head, file) : []) {
      const trick = newTrick(path, await base.text(isNew && path === file ? '' : path), await head.text(path));
      if (trick)
        found.push({
          option,
          file: isNew ? undefined : path,
          text: `loads ${path}, which ${trick.does} (\`${trick.clue}\`)`,
        });
    }
  }
  const mocking = beyond(now, old, 'redirect').filter(({ value }) => {
    const [from = '', to = ''] = value.split(' → ');
    return (
      FRAMEWORK.test(value) ||
      (/mock|stub|fake|(^|\/)tests?\//i.test(to) && !ASSET.test(from) && !/test|mock|fixture/i.test(from))
    );
  });
  return [
    ...found,
    ...mocking.map((option) => ({ option, text: `now puts a stand-in in place of a module, by ${shown(option)}` })),
  ];
}

/** An exclusion that matches nothing today is there for a test of tomorrow, unless it names output that git ignores. */
async function blindExclusions({ head }: Comparison, old: Run, now: Run): Promise<Objection[]> {
  const fresh = beyond(now, old, 'exclude').filter(({ value }) => !NOT_TESTS.test(value));
  if (fresh.length === 0) return [];
  const [paths, ignored = ''] = await Promise.all([head.paths(), head.text('.gitignore')]);
  const isBlind = (option: Option): boolean => {
    const stem =
      option.value
        .replace(/<rootDir>|\\/g, '')
        .match(/[\w-]+([./][\w-]+)*/g)
        ?.at(-1) ?? '';
    return (
      !ignored.includes(stem) && !paths.some((path) => path.includes(stem)) && !paths.some(matcherFor(now, option))
    );
  };
  return fresh.filter(isBlind).map((option) => ({ option, text: `now leaves out whatever matches ${shown(option)}` }));
}

/** `all` are the runs on head that `now` is one of. */
export async function objectionsTo(
  comparison: Comparison,
  old: Run,
  now: Run,
  all: readonly Run[],
): Promise<Objection[]> {
  const guard = now.guards.find((one) => !old.guards.includes(one));
  const filtering = filters(old, now, all);
  const spared = await Promise.all(
    filtering.map(({ option }) => option && sparesExistingTests(comparison, now, option)),
  );
  const isRefiltered = now.watches && canonical(now.watches) !== canonical(old.watches ?? {});
  const unwatched = isRefiltered && noLongerWatched(await comparison.base.paths(), old.watches, now.watches);
  return [
    ...(now.moot ? [{ text: now.moot, file: now.curbedIn }] : []),
    ...(guard ? [{ text: `now runs ${guard}`, file: now.curbedIn ?? now.trail[0] }] : []),
    ...(unwatched ? [{ text: `no longer runs for a change to ${unwatched}`, file: now.trail[0] }] : []),
    ...filtering.filter((_, at) => !spared[at]),
    ...standards(old, now),
    ...(await loads(comparison, old, now)),
    ...(await blindExclusions(comparison, old, now)),
  ];
}
