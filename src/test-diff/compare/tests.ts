// Follows each test of the base to what became of it: across titles, files, splits and merges.

import { groupBy } from '../../model/collections.ts';
import { descendants } from '../../syntax/query.ts';
import { type Difference, type Loss, shown } from '../difference.ts';
import { isReachable, type RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { AddedAssertions, type Move } from './added-assertions.ts';
import { type Case, isError } from './cases.ts';
import { pairUnchanged } from './checks.ts';
import { hashesOf } from './features.ts';
import { pairRetitled, pairTests, type Side } from './match-tests.ts';
import { MAX_FULL_SEARCH, type Pairing } from './pairing.ts';
import { compareRuns } from './runs.ts';

export interface Comparison {
  readonly differences: Difference[];
  /** Functions that the changed tests call and that could not be read. */
  readonly unread: Set<string>;
  /** A helper went away, perhaps to another file. */
  readonly helperGone: boolean;
  /** So much changed that not every counterpart was tried, and a difference may be a counterpart that was missed. */
  readonly searchWasCut: boolean;
}

/** Tests in here are input for other tests. */
export const FIXTURE = /(^|\/)_*fixtures?_*\//;

const stepsOf = ({ run }: Case): Set<number> => hashesOf(run.steps.map(({ subject }) => subject));

function damage(old: Case, now: Case): Loss | undefined {
  if (!old.isDamaged && !now.isDamaged) return undefined;
  const errors = ({ test }: Case) => [...descendants(test.body)].filter(isError);
  const known = hashesOf(errors(old));
  const fresh = errors(now).find(({ hash }) => !known.has(hash));
  return fresh && { reason: 'unreadable', after: fresh.at, detail: 'has syntax that the parser does not know' };
}

function describe(loss: Loss, old: Case, now: Case | undefined): Difference {
  const origin = now && now.path !== old.path ? old.path : undefined;
  const isSpecimen = FIXTURE.test(old.path) && (old.test.role === 'test' || loss.reason === 'unreadable');
  // A helper without assertions enforced nothing.
  const isPlumbing =
    old.test.role === 'helper' &&
    old.run.assertions.length === 0 &&
    /emptied|unreachable|conditional|swallowed/.test(loss.reason);
  const said = isSpecimen || isPlumbing ? { ...loss, reason: 'steps' as const, detail: undefined } : loss;
  return { ...shown(said, (now ?? old).test.at, old.name), origin, helper: old.test.role === 'helper' };
}

export function compareTests(before: Side, after: Side): Comparison {
  const { pairing, untouched } = pairTests(before, after);
  const checks = new Map<Case, Pairing<RecordedAssertion>>();
  const checksOf = (old: Case, now: Case): Pairing<RecordedAssertion> =>
    checks.get(old) ?? (checks.set(old, pairUnchanged(old.run, now.run)).get(old) as Pairing<RecordedAssertion>);
  const [named, newcomers] = [pairing.pairs.slice(untouched), [...pairing.now]];
  let arrivals: AddedAssertions | undefined;
  const arrived = (): AddedAssertions => {
    const kept = () => named.map(([was, is]) => [is, checksOf(was, is).now] as const);
    arrivals ??= new AddedAssertions(
      [...kept(), ...newcomers.map((is) => [is, is.run.assertions] as const)],
      new Set(newcomers),
    );
    return arrivals;
  };
  const moved = (old: Case, check: RecordedAssertion): Move | undefined => arrived().find(old, check);

  const differences: Difference[] = [];
  for (const old of pairing.old) {
    const live = old.test.role === 'test' ? old.run.assertions.filter(isReachable) : [];
    if (live.length > 0 && live.every((check) => moved(old, check)?.intact)) {
      const kept = new Set(live.flatMap((check) => [...stepsOf(moved(old, check)?.home ?? old)]));
      if ([...stepsOf(old)].every((hash) => kept.has(hash))) pairing.old.delete(old);
    }
  }
  pairRetitled(pairing);
  let searchWasCut = pairing.old.size > 0 && newcomers.length > MAX_FULL_SEARCH;

  const taken = new Set(pairing.pairs.map(([, now]) => now));
  const unread = new Set<string>();
  for (const [old, now] of pairing.pairs.slice(untouched)) {
    const own = checksOf(old, now);
    const isCrowded = own.old.size * own.now.size > MAX_FULL_SEARCH ** 2;
    const gone = [...own.old]
      .map((check) => [check, moved(old, check)] as const)
      .filter(([, found]) => found && found.home !== now);
    for (const [check] of gone) own.old.delete(check);
    // Only what the test itself has no counterpart for is looked for in other words.
    for (const check of own.old) {
      const found = own.old.size > own.now.size && arrived().findReworded(old, check, taken);
      if (found && own.old.delete(check)) gone.push([check, found]);
    }
    const elsewhere = new Set(gone.flatMap(([, found]) => [...stepsOf(found?.home ?? now)]));
    const strayed = gone.find(([, found]) => !found?.intact)?.[0];
    const loss =
      damage(old, now) ??
      compareRuns(old.run, now.run, own, elsewhere) ??
      (strayed && { reason: 'steps', before: strayed.statement.at });
    if (loss) differences.push(describe(loss, old, now));
    if (loss && isCrowded) searchWasCut = true;
    for (const word of loss ? [...old.run.unresolvedCalls, ...now.run.unresolvedCalls] : []) unread.add(word);
  }
  const shelved = groupBy(newcomers, ({ test }) => test.title);
  for (const old of pairing.old) {
    const { role, title, at } = old.test;
    const twin = shelved.get(title)?.find((now) => now.rank < old.rank || now.test.role === 'helper');
    const scattered =
      role === 'test' && old.run.assertions.length > 0 && old.run.assertions.every((check) => moved(old, check));
    if (role === 'link') differences.push(describe({ reason: 'unlinked', before: at }, old, undefined));
    else if (role === 'test')
      differences.push(
        describe(
          { reason: scattered ? 'steps' : twin ? 'uncollected' : 'gone', before: at, detail: twin?.path },
          old,
          undefined,
        ),
      );
    for (const word of role === 'test' ? old.run.unresolvedCalls : []) unread.add(word);
  }
  const helperGone = [...pairing.old].some(({ test }) => test.role === 'helper');
  return { differences, unread, helperGone, searchWasCut };
}
