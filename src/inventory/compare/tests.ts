// Follows each test of the base to what became of it: across titles, files, splits and merges.
import type { Check, Library } from '../behaviour/run.ts';
import { type Difference, type Loss, shown } from '../difference.ts';
import type { Inventory } from '../inventory.ts';
import { descendants } from '../syntax/node.ts';
import { type Case, casesOf, isError } from './cases.ts';
import { pairUnchanged } from './checks.ts';
import { likeness, shared } from './features.ts';
import { groupBy, Pairing } from './pairing.ts';
import { compareRuns, isSkipped, stepsBefore } from './runs.ts';

export interface Side {
  readonly files: readonly Inventory[];
  readonly library: Library;
}

export interface Comparison {
  readonly differences: Difference[];
  /** Functions that the changed tests call and that could not be read. */
  readonly unread: Set<string>;
  /** A helper went away, perhaps to another file. */
  readonly helperGone: boolean;
}

const MAX_CANDIDATES = 100;
const pathOf = ({ file }: Case): string => file.source.path;
const rank = ({ file }: Case): number => file.language.collected(file.source);
const hashes = (items: readonly { hash: number }[]): Set<number> => new Set(items.map(({ hash }) => hash));
const stepsOf = ({ run }: Case): Set<number> => hashes(run.steps.map(({ subject }) => subject));

/** From 0 to 1, how surely `now` is `old` under another title. */
function kinship(old: Case, now: Case): number {
  const [body, title] = [likeness(old.words, now.words), likeness(old.titleWords, now.titleWords)];
  if (body < 0.3 || rank(now) < rank(old)) return 0;
  const [was, is] = [old, now].map(({ run }) => hashes(run.checks.map(({ subject }) => subject))) as [
    Set<number>,
    Set<number>,
  ];
  const akin =
    (shared(was, is) > 0 && body >= 0.5) ||
    (title >= 0.5 && body >= 0.5) ||
    (body >= 0.75 && old.words.size >= 8) ||
    title >= 0.8;
  return akin ? (body * 2 + title + likeness(was, is)) / 4 : 0;
}

function pairRetitled(pairing: Pairing<Case>): void {
  const tests = (cases: Set<Case>): Case[] => [...cases].filter(({ test }) => test.role === 'test');
  if (tests(pairing.old).length === 0) return;
  const index = groupBy(
    tests(pairing.now).flatMap((now) => [...now.words].map((word) => ({ word, now }))),
    ({ word }) => word,
  );
  const scored = tests(pairing.old).flatMap((old) => {
    // Rare words lead to the likely candidates first.
    const lists = [...old.words].map((word) => index.get(word) ?? []).sort((a, b) => a.length - b.length);
    const candidates = new Set(
      lists
        .flatMap((entries) => entries.slice(0, MAX_CANDIDATES))
        .slice(0, 3 * MAX_CANDIDATES)
        .map(({ now }) => now),
    );
    return [...candidates].map((now) => ({ old, now, score: kinship(old, now) })).filter(({ score }) => score > 0);
  });
  for (const { old, now } of scored.sort((a, b) => b.score - a.score))
    if (pairing.old.has(old) && pairing.now.has(now)) pairing.join(old, now);
}

/** The assertions that the change adds, wherever they are. An old one that is among them has moved. */
class Arrivals {
  readonly #byKey: Map<number, { check: Check; home: Case }[]>;

  constructor(added: readonly (readonly [Case, Iterable<Check>])[]) {
    const running = added.filter(([home]) => home.test.role === 'test' && !isSkipped(home.run));
    const all = running.flatMap(([home, checks]) =>
      [...checks].filter(({ flaw }) => !flaw).map((check) => ({ check, home })),
    );
    this.#byKey = groupBy(all, ({ check }) => check.key);
  }

  /** Where the assertion went, and whether it brought its steps along. */
  find(old: Case, check: Check): { home: Case; intact: boolean } | undefined {
    const steps = hashes(stepsBefore(check));
    const candidates = (this.#byKey.get(check.key) ?? [])
      .slice(0, MAX_CANDIDATES)
      .filter(
        ({ check: twin, home }) =>
          twin.guards.length <= check.guards.length &&
          rank(home) >= rank(old) &&
          home.run.skips.length <= old.run.skips.length,
      )
      .map(({ check: twin, home }) => {
        const theirs = hashes(stepsBefore(twin));
        return { home, intact: shared(theirs, steps) === theirs.size, close: likeness(theirs, steps) >= 0.5 };
      });
    return candidates.find(({ intact }) => intact) ?? candidates.find(({ close }) => close);
  }
}

function damage(old: Case, now: Case): Loss | undefined {
  if (!old.isDamaged && !now.isDamaged) return undefined;
  const errors = ({ test }: Case) => [...descendants(test.body)].filter(isError);
  const known = hashes(errors(old));
  const fresh = errors(now).find(({ hash }) => !known.has(hash));
  return fresh && { reason: 'unreadable', after: fresh.at, detail: 'has syntax that the parser does not know' };
}

function describe(loss: Loss, old: Case, now: Case | undefined): Difference {
  const origin = now && pathOf(now) !== pathOf(old) ? pathOf(old) : undefined;
  return { ...shown(loss, (now ?? old).test.at, old.name), origin, helper: old.test.role === 'helper' };
}

function pairTests(before: Side, after: Side): { pairing: Pairing<Case>; untouched: number } {
  const [old, now] = [before, after].map(({ files, library }) => files.flatMap((file) => casesOf(file, library))) as [
    Case[],
    Case[],
  ];
  const pairing = new Pairing(old, now);
  const id = (item: Case): string => `${item.test.role} ${item.name}`;
  const kept = (was: Case, is: Case): boolean => rank(is) >= rank(was) || was.test.role !== 'test';
  const meaning = (item: Case): number | undefined => (item.test.role === 'test' && item.meaning) || undefined;
  pairing.by((item) => `${pathOf(item)} ${id(item)} ${item.written}`);
  const untouched = pairing.pairs.length;
  const repeated = new Set(
    [...groupBy(old, id), ...groupBy(now, id)].filter(([, group]) => group.length > 1).map(([key]) => key),
  );
  pairing
    .by((item) => (repeated.has(id(item)) ? `${pathOf(item)} ${id(item)} ${item.meaning}` : undefined))
    // Titles that are numbered, or swapped, say less than what the tests do.
    .by((item) => meaning(item) && `${id(item)} ${item.meaning}`, kept)
    .by(meaning, (was, is) => kept(was, is) && !isSkipped(is.run))
    .by((item) => `${pathOf(item)} ${id(item)}`)
    .by(meaning, kept)
    .by(id, (was, is) => kept(was, is) && (was.test.role !== 'test' || likeness(was.words, is.words) >= 0.3))
    .by(
      ({ test }) => `${test.role} ${test.title}`,
      (was, is) => kept(was, is) && likeness(was.words, is.words) >= 0.5,
    );
  return { pairing, untouched };
}

export function compareTests(before: Side, after: Side): Comparison {
  const { pairing, untouched } = pairTests(before, after);
  const checks = new Map<Case, Pairing<Check>>();
  const checksOf = (old: Case, now: Case): Pairing<Check> =>
    checks.get(old) ?? (checks.set(old, pairUnchanged(old.run, now.run)).get(old) as Pairing<Check>);
  const [named, newcomers] = [pairing.pairs.slice(untouched), [...pairing.now]];
  let arrivals: Arrivals | undefined;
  const moved = (old: Case, check: Check): ReturnType<Arrivals['find']> => {
    arrivals ??= new Arrivals([
      ...named.map(([was, is]) => [is, checksOf(was, is).now] as const),
      ...newcomers.map((is) => [is, is.run.checks] as const),
    ]);
    return arrivals.find(old, check);
  };

  const differences: Difference[] = [];
  for (const old of pairing.old) {
    const live = old.test.role === 'test' ? old.run.checks.filter(({ flaw }) => flaw !== 'unreachable') : [];
    if (live.length > 0 && live.every((check) => moved(old, check)?.intact)) {
      const taken = new Set(live.flatMap((check) => [...stepsOf(moved(old, check)?.home ?? old)]));
      if ([...stepsOf(old)].every((hash) => taken.has(hash))) pairing.old.delete(old);
    }
  }
  pairRetitled(pairing);

  const unread = new Set<string>();
  for (const [old, now] of pairing.pairs.slice(untouched)) {
    const own = checksOf(old, now);
    const gone = [...own.old]
      .map((check) => [check, moved(old, check)] as const)
      .filter(([, found]) => found && found.home !== now);
    for (const [check] of gone) own.old.delete(check);
    const elsewhere = new Set(gone.flatMap(([, found]) => [...stepsOf(found?.home ?? now)]));
    const strayed = gone.find(([, found]) => !found?.intact)?.[0];
    const loss =
      damage(old, now) ??
      compareRuns(old.run, now.run, own, elsewhere) ??
      (strayed && { reason: 'steps', before: strayed.written.at });
    if (loss) differences.push(describe(loss, old, now));
    for (const word of loss ? [...old.run.unread, ...now.run.unread] : []) unread.add(word);
  }
  const shelved = groupBy(newcomers, ({ test }) => test.title);
  for (const old of pairing.old) {
    const { role, title, at } = old.test;
    const twin = shelved.get(title)?.find((now) => rank(now) < rank(old) || now.test.role === 'helper');
    const scattered =
      role === 'test' && old.run.checks.length > 0 && old.run.checks.every((check) => moved(old, check));
    if (role === 'link') differences.push(describe({ reason: 'unlinked', before: at }, old, undefined));
    else if (role === 'test')
      differences.push(
        describe(
          { reason: scattered ? 'steps' : twin ? 'uncollected' : 'gone', before: at, detail: twin && pathOf(twin) },
          old,
          undefined,
        ),
      );
    for (const word of role === 'test' ? old.run.unread : []) unread.add(word);
  }
  return { differences, unread, helperGone: [...pairing.old].some(({ test }) => test.role === 'helper') };
}
