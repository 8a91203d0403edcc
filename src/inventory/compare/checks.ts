// Follows each assertion of a test to its counterpart, and says what was lost.
import { FORWARDED, isEquality, isTautology, strengthOf } from '../assertions/claim.ts';
import { type Check, guardsOf, isReachable } from '../behaviour/check.ts';
import type { Run } from '../behaviour/run.ts';
import type { Loss } from '../difference.ts';
import { contains, hashAll, kid, NOTHING, type Node } from '../syntax/node.ts';
import { isContainer } from '../syntax/values.ts';
import { likeness, shared, wordsIn } from './features.ts';
import { groupBy, Pairing } from './pairing.ts';
import { shift } from './strength.ts';

/** How many new assertions are tried as the heirs of each lost one. */
const MAX_HEIRS = 200;

/** The conditions on which the test passes without this assertion, and without one as strong. */
const loopholes = (check: Check): number =>
  check.guards.filter(({ otherwise }) => otherwise < strengthOf(check)).length;
const wordsOf = ({ subject, expected }: Check): Set<string> => wordsIn([subject, ...expected]);
const isUntouched = (old: Check, now: Check): boolean => old.written.hash === now.written.hash;
const notLooser = (old: Check, now: Check): boolean => shift(old, now) !== 'looser';

/** Pairs the assertions that still say the same. */
export function pairUnchanged(old: Run, now: Run): Pairing<Check> {
  return new Pairing(old.checks.filter(isReachable), now.checks.filter(isReachable))
    .by((check) => `${check.key} ${check.history?.hash} ${hashAll(guardsOf(check))} ${check.flaw}`)
    .by(({ key, written, row }) => `${key} ${written.hash} ${row?.hash}`)
    .by(({ key }) => key);
}

function pairChanged(pairing: Pairing<Check>): void {
  const resembles = (old: Check, now: Check, least: number): boolean => likeness(wordsOf(old), wordsOf(now)) >= least;
  pairing
    .by(
      ({ subject }) => subject.hash,
      (old, now) => /same|stricter/.test(shift(old, now)),
    )
    .by(({ subject, relation }) => `${subject.hash} ${relation}`, notLooser)
    .by(({ written, relation, row }) => `${written.hash} ${relation} ${row?.hash}`)
    .by(({ written, relation }) => `${written.hash} ${relation}`)
    .by(({ subject }) => subject.hash, notLooser)
    .by(({ subject }) => subject.hash)
    .by(({ relation, expected }) => `${relation} ${hashAll(expected)}`)
    .by(
      ({ relation }) => relation,
      (old, now) => resembles(old, now, 0.5),
    )
    .by(
      () => 0,
      (old, now) => notLooser(old, now) && resembles(old, now, 0.3),
    )
    .by(
      ({ relation }) => relation,
      (old, now) => !isTautology(now) && notLooser(old, now),
    )
    .by(() => 0);
}

/** Whether one new assertion does the work of several old ones. */
function absorbs(now: Check, old: Check): boolean {
  if (now.flaw || isTautology(now)) return false;
  if (now.relation === 'helper') return old.relation !== 'helper' && shared(wordsOf(now), wordsOf(old)) > 0;
  if (now.repeated && !old.repeated && old.relation === now.relation)
    return loopholes(now) <= loopholes(old) && (old.row !== undefined || likeness(wordsOf(now), wordsOf(old)) > 0.3);
  if (now.relation === 'throws' && !now.negated)
    return old.relation !== 'throws' && shared(wordsIn(now.expected), wordsIn(old.expected)) > 0;
  const hasMap = now.expected.some(({ kind }) => kind === 'map');
  if (!hasMap && (!isEquality(now) || now.negated)) return false;
  if (now.subject.hash === old.subject.hash) return hasMap || strengthOf(now) > strengthOf(old);
  if (isContainer(now.subject)) return contains(now.subject, old.subject);
  return contains(old.subject, now.subject) && now.expected.some(({ kids }) => kids.length > 0);
}

/** The whole value that `now` expects has the part that `old` expected. */
function spellsOut(now: Check, old: Check): boolean {
  return (
    shift(old, now) === 'stricter' || old.expected.every((part) => now.expected.some((whole) => contains(whole, part)))
  );
}

/** A whole value that is now checked only in some of its parts. */
function isNarrowed(old: Check, now: Check, all: readonly Check[]): boolean {
  const isPart = ({ subject }: Check): boolean =>
    /^(member|index)$/.test(subject.kind) && kid(subject, 0).hash === old.subject.hash;
  const [value = NOTHING] = old.expected;
  return isEquality(old) && isPart(now) && isContainer(value) && all.filter(isPart).length < value.kids.length;
}

function weakening(old: Check, now: Check, all: readonly Check[]): Loss | undefined {
  const [before, after] = [old.written.at, now.written.at];
  if (now.flaw && !old.flaw && (now.flaw !== 'unawaited' || old.relation === now.relation))
    return { reason: now.flaw, before, after: now.cause };
  if (old.flaw === 'swallowed' || isTautology(old)) return undefined;
  // Another row of the same table expects something else, which is no looser.
  const isOtherRow = isUntouched(old, now) && old.row?.hash !== now.row?.hash;
  if (!isOtherRow && isTautology(now)) return { reason: 'tautology', before, after };
  if ((!isOtherRow && !notLooser(old, now)) || isNarrowed(old, now, all)) return { reason: 'looser', before, after };
  if (loopholes(now) <= guardsOf(old).length) return undefined;
  const known = new Set(old.guards.map(({ hash }) => hash));
  return {
    reason: 'conditional',
    before,
    after: guardsOf(now).find(({ hash }) => !known.has(hash))?.condition.at ?? after,
  };
}

function lossOf(old: Check, now: Run): Loss {
  if (old.row && now.checks.some((check) => isUntouched(old, check)))
    return { reason: 'rowLost', before: old.row.at ?? old.written.at };
  const part = old.part !== undefined && !now.parts.has(old.part) ? old.part : undefined;
  return { reason: part ? 'gone' : 'lost', before: old.written.at, part };
}

/** An assertion that is still written, where nothing reaches it. */
function stranded(lost: Iterable<Check>, now: Run): Loss | undefined {
  const reached = new Set(now.checks.filter(isReachable).map(({ written }) => written.hash));
  const dead = now.checks.filter((check) => !isReachable(check));
  const byText = groupBy(
    dead.filter(({ written }) => !reached.has(written.hash)),
    ({ written }) => written.hash,
  );
  const byKey = groupBy(dead, ({ key }) => key);
  for (const old of lost) {
    const [twin] = byText.get(old.written.hash) ?? byKey.get(old.key) ?? [];
    if (twin) return { reason: 'unreachable', before: old.written.at, after: twin.cause ?? twin.written.at };
  }
  return undefined;
}

function rewording(old: Check, now: Check): Loss {
  const shown = (own: Check, other: Check): Node =>
    own.row && isUntouched(own, other) && own.row.hash !== other.row?.hash ? own.row : own.written;
  return { reason: 'assertion', before: shown(old, now).at, after: shown(now, old).at };
}

export interface Followed {
  readonly weakened?: Loss;
  /** The first assertion that now says something else. */
  readonly changed?: Loss;
}

/** `pairing` comes from `pairUnchanged`, less the assertions that moved to other tests. */
export function followChecks(pairing: Pairing<Check>, now: Run): Followed {
  // Such an assertion only hands the runner an error, which would have failed the test without it.
  for (const side of [pairing.old, pairing.now])
    for (const check of side) if (check.word === FORWARDED) side.delete(check);
  const cut = stranded(pairing.old, now);
  if (cut) return { weakened: cut };
  const fresh = [...pairing.now].slice(0, MAX_HEIRS);
  const heirOf = (old: Check): Check | undefined => fresh.find((check) => absorbs(check, old));
  pairChanged(pairing);

  let changed: Loss | undefined;
  for (const [old, check] of pairing.pairs) {
    const weakened = weakening(old, check, now.checks);
    const heir = old.subject.hash === check.subject.hash ? undefined : heirOf(old);
    if (weakened && !(weakened.reason === 'looser' && heir)) return { weakened };
    const [was, is] = [guardsOf(old), guardsOf(check)];
    const hasOtherConditions = hashAll(was) !== hashAll(is) && is.length >= was.length;
    const saysElse = /other|looser/.test(shift(old, check)) && !(heir && spellsOut(heir, old));
    if (hasOtherConditions || saysElse) changed ??= rewording(old, check);
  }
  for (const old of pairing.old) {
    if (isTautology(old) || old.flaw === 'swallowed') continue;
    const heir = heirOf(old);
    if (!heir) return { weakened: lossOf(old, now) };
    if (!spellsOut(heir, old)) changed ??= rewording(old, heir);
  }
  return { changed };
}
