// Compares what two versions of a test do, apart from asserting.

import { hashAll } from '../../syntax/hash.ts';
import { isWithin } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { ANYWHERE } from '../assertions/assertion.ts';
import type { Loss } from '../difference.ts';
import { type History, type RecordedAssertion, stepsIn } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';

const liveSteps = ({ steps }: TestTrace): Set<number> =>
  new Set(steps.filter(({ ineffective }) => !ineffective).map(({ key }) => key));

/** A test without assertions passes by getting through its steps. */
export function emptied(old: TestTrace, now: TestTrace): Loss | undefined {
  const [was, is] = [liveSteps(old), liveSteps(now)];
  const cut = now.steps.find(({ ineffective, key }) => ineffective && was.has(key) && !is.has(key));
  if (cut?.ineffective) return { reason: cut.ineffective, before: cut.statement.at, after: cut.cause };
  const last = old.lastBodyStep;
  const repeats = now.steps.filter(
    ({ key, statement }) => key === last?.key || statement.hash === last?.statement.hash,
  );
  const [guard] = repeats.every(({ guards }) => guards.length > 0) ? (repeats[0]?.guards ?? []) : [];
  if (last?.guards.length === 0 && guard && now.assertions.length === 0)
    return { reason: 'conditional', before: last.statement.at, after: guard.condition.at };
  if (!last || now.lastBodyStep || is.has(last.key) || now.assertions.length > 0 || now.computedHashes.has(last.key))
    return undefined;
  return { reason: 'emptied', before: last.statement.at };
}

/** The first statement or definition on each side that the other lacks. */
export function edited(old: TestTrace, now: TestTrace): Loss {
  const only = (own: TestTrace, other: TestTrace): Node | undefined => {
    const known = new Set([...other.visited].map(({ hash }) => hash));
    const [first, ...rest] = [...own.visited].filter(({ hash, at }) => at && !known.has(hash));
    return first && rest.reduce((best, item) => (isWithin(item.at, best.at) ? item : best), first);
  };
  return { reason: 'steps', before: only(old, now)?.at, after: only(now, old)?.at };
}

type Histories = readonly [History | undefined, History | undefined];

function historiesOf(
  old: TestTrace,
  now: TestTrace,
  pairs: readonly (readonly [RecordedAssertion, RecordedAssertion])[],
): Histories[] {
  if (old.assertions.length > 0)
    return pairs.filter(([was]) => was.qualifier !== ANYWHERE).map(([was, is]) => [was.history, is.history]);
  // A test that gains its first assertions may take more steps for them.
  return now.assertions.length > 0 ? [] : [[old.place.history, now.place.history]];
}

/** `elsewhere` holds the steps of the tests that took over some of the assertions. */
export function stepsDiffer(
  old: TestTrace,
  now: TestTrace,
  pairs: readonly (readonly [RecordedAssertion, RecordedAssertion])[],
  elsewhere: ReadonlySet<number>,
): boolean {
  const [was, is] = [liveSteps(old), liveSteps(now)];
  // A call whose result is now kept, or no longer is, still happens.
  const isExcused = (hash: number, other: TestTrace, its: Set<number>): boolean =>
    !its.has(hash) && (other.computedHashes.has(hash) || elsewhere.has(hash));
  if ([...was].some((hash) => !is.has(hash) && !isExcused(hash, now, is))) return true;
  const distinct = new Map(historiesOf(old, now, pairs).map((both) => [`${both[0]?.hash} ${both[1]?.hash}`, both]));
  return [...distinct.values()].some(([before, after]) => {
    if (before?.hash === after?.hash) return false;
    const kept = stepsIn(before).filter(({ hash }) => !isExcused(hash, now, is));
    return hashAll(kept) !== hashAll(stepsIn(after).filter(({ hash }) => !isExcused(hash, old, was)));
  });
}
