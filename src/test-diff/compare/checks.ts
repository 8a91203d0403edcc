// Follows each assertion of a test to its counterpart, and says what was lost.

import { groupBy } from '../../model/collections.ts';
import { hashAll } from '../../syntax/hash.ts';
import { dottedName, kid, someNode } from '../../syntax/query.ts';
import { isWithin } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { isNullish, isScalar } from '../../syntax/values.ts';
import { FORWARDED, isTautology, viewOf } from '../assertions/assertion.ts';
import type { Loss } from '../difference.ts';
import {
  bypassableGuards,
  countBypasses,
  isReachable,
  type RecordedAssertion,
} from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { likeness, wordsOfClaim } from './features.ts';
import { absorbs, examines, presupposes, spellsOut, takenApart } from './implies.ts';
import { candidateLimit, Pairing } from './pairing.ts';
import { shift } from './strength.ts';

const isUntouched = (old: RecordedAssertion, now: RecordedAssertion): boolean =>
  old.statement.hash === now.statement.hash;
const notLooser = (old: RecordedAssertion, now: RecordedAssertion): boolean => shift(old, now) !== 'looser';
const isAsFirm = (old: RecordedAssertion, now: RecordedAssertion): boolean =>
  notLooser(old, now) && (!now.ineffective || !!old.ineffective) && countBypasses(now) <= bypassableGuards(old).length;

/** Pairs the assertions that still say the same. */
export function pairUnchanged(old: TestTrace, now: TestTrace): Pairing<RecordedAssertion> {
  return new Pairing(old.assertions.filter(isReachable), now.assertions.filter(isReachable))
    .by((check) => `${check.key} ${check.history?.hash} ${hashAll(bypassableGuards(check))} ${check.ineffective}`)
    .by(({ key, statement: written, row }) => `${key} ${written.hash} ${row?.hash}`)
    .by(({ key }) => key);
}

function pairChanged(pairing: Pairing<RecordedAssertion>): void {
  const resembles = (old: RecordedAssertion, now: RecordedAssertion, least: number): boolean =>
    likeness(wordsOfClaim(old), wordsOfClaim(now)) >= least;
  pairing
    .by(
      ({ subject }) => subject.hash,
      (old, now) => /same|stricter/.test(shift(old, now)),
    )
    .by(({ subject, relation }) => `${subject.hash} ${relation}`, isAsFirm)
    .by(({ statement: written, relation, row }) => `${written.hash} ${relation} ${row?.hash}`)
    .by(({ statement: written, relation }) => `${written.hash} ${relation}`)
    .by(({ subject }) => subject.hash, notLooser)
    .by(({ subject }) => subject.hash)
    .by(({ relation, expected }) => `${relation} ${hashAll(expected)}`)
    .by(
      ({ relation }) => relation,
      (old, now) => isAsFirm(old, now) && resembles(old, now, 0.5),
    )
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
    .by(() => 0, isAsFirm)
    .by(() => 0);
}

/** It fails wherever it is reached. */
const isAlarm = ({ relation, subject, expected }: RecordedAssertion): boolean =>
  relation === 'fail' || [subject, ...expected].every(isScalar);

/** It only saw to the error of a call to the system, and that call is gone. */
function isChore({ subject, expected }: RecordedAssertion, now: TestTrace): boolean {
  const call = subject.kind === 'index' ? kid(subject, 0) : subject;
  const isOfSystem = /^(os|io|filepath|exec|net)\.\w+$/.test(dottedName(call)) && expected.every(isNullish);
  return isOfSystem && !now.computedHashes.has(call.hash) && !now.steps.some(({ key }) => key === call.hash);
}

/** The count saw to assertions that might not have run, and now the test cannot end without running each. */
function isIdleCount(
  { relation }: RecordedAssertion,
  { assertions: checks }: TestTrace,
  { pairs }: Pairing<RecordedAssertion>,
): boolean {
  const isCertain = ({
    callbackDepth: callbacks,
    guards,
    inUnknownLoop: repeated,
    ineffective: flaw,
  }: RecordedAssertion): boolean => callbacks === 0 && guards.length === 0 && !repeated && !flaw;
  return relation === 'plan' && pairs.some(([was]) => !isCertain(was)) && checks.every(isCertain);
}

/** A callback that is handed to several places is walked once for each, and its assertion still stands. */
function isEcho(old: RecordedAssertion, { pairs }: Pairing<RecordedAssertion>): boolean {
  const isFromCaller =
    old.callbackDepth > 0 && !old.row && someNode(old.subject, ({ kind }) => /^(parameter|variable)$/.test(kind));
  return (
    isFromCaller &&
    pairs.some(
      ([was]) =>
        was.statement === old.statement &&
        hashAll(was.expected) === hashAll(old.expected) &&
        was.subject.hash !== old.subject.hash,
    )
  );
}

function weakening(
  old: RecordedAssertion,
  now: RecordedAssertion,
  all: readonly RecordedAssertion[],
): Loss | undefined {
  const [before, after] = [old.statement.at, now.statement.at];
  if (now.ineffective && !old.ineffective && (now.ineffective !== 'unawaited' || old.relation === now.relation))
    return { reason: now.ineffective, before, after: now.cause };
  if (old.ineffective === 'swallowed' || isTautology(old)) return undefined;
  // Another row of the same table expects something else, which is no looser.
  const isOtherRow = isUntouched(old, now) && old.row?.hash !== now.row?.hash;
  if (!isOtherRow && isTautology(now)) return { reason: 'tautology', before, after };
  const parts = old.key === now.key ? undefined : takenApart(old, now, all);
  if (parts === 'some' || (!parts && !isOtherRow && !notLooser(old, now))) return { reason: 'looser', before, after };
  if (countBypasses(now) <= bypassableGuards(old).length) return undefined;
  const known = new Set(old.guards.map(({ hash }) => hash));
  return {
    reason: 'conditional',
    before,
    after: bypassableGuards(now).find(({ hash }) => !known.has(hash))?.condition.at ?? after,
  };
}

function lossOf(old: RecordedAssertion, now: TestTrace): Loss {
  if (old.row && now.assertions.some((check) => isUntouched(old, check)))
    return { reason: 'rowLost', before: old.row.at ?? old.statement.at };
  const part = old.subtest !== undefined && !now.subtests.has(old.subtest) ? old.subtest : undefined;
  return { reason: part ? 'gone' : 'lost', before: old.statement.at, part };
}

/** A row's values now lead it to the assertions on the other side of the same condition. */
function takesOtherArm({ row }: RecordedAssertion, { cause }: RecordedAssertion, now: TestTrace): boolean {
  const isBeside = (check: RecordedAssertion): boolean =>
    !check.ineffective && !isTautology(check) && isWithin(check.statement.at, cause);
  return row !== undefined && now.assertions.some(isBeside);
}

/** An assertion that is still written, where nothing reaches it. */
function stranded(lost: Iterable<RecordedAssertion>, now: TestTrace): Loss | undefined {
  const reached = new Set(now.assertions.filter(isReachable).map(({ statement: written }) => written.hash));
  const dead = now.assertions.filter((check) => !isReachable(check));
  const byText = groupBy(
    dead.filter(({ statement: written }) => !reached.has(written.hash)),
    ({ statement: written }) => written.hash,
  );
  const byKey = groupBy(dead, ({ key }) => key);
  for (const old of lost) {
    const [twin] = byText.get(old.statement.hash) ?? (old.row && byKey.get(old.key)) ?? [];
    if (twin && !takesOtherArm(old, twin, now))
      return { reason: 'unreachable', before: old.statement.at, after: twin.cause ?? twin.statement.at };
  }
  return undefined;
}

function rewording(old: RecordedAssertion, now: RecordedAssertion): Loss {
  const shown = (own: RecordedAssertion, other: RecordedAssertion): Node =>
    own.row && isUntouched(own, other) && own.row.hash !== other.row?.hash ? own.row : own.statement;
  return { reason: 'assertion', before: shown(old, now).at, after: shown(now, old).at };
}

export interface Followed {
  readonly weakened?: Loss;
  /** The first assertion that now says something else. */
  readonly changed?: Loss;
}

/** `pairing` comes from `pairUnchanged`, less the assertions that moved to other tests. */
export function followChecks(pairing: Pairing<RecordedAssertion>, now: TestTrace): Followed {
  // Such an assertion only hands the runner an error, which would have failed the test without it.
  for (const side of [pairing.old, pairing.now])
    for (const check of side) if (check.qualifier === FORWARDED) side.delete(check);
  const cut = stranded(pairing.old, now);
  if (cut) return { weakened: cut };
  const limit = candidateLimit(pairing.old.size);
  const fresh = [...pairing.now].slice(0, limit);
  const bySubject = groupBy(pairing.now, ({ subject }) => subject.hash);
  // Past the limit, the new assertions about the same value, or about what it is a part of, are still tried.
  const related = ({ subject }: RecordedAssertion): RecordedAssertion[] =>
    [subject, viewOf(subject).value, kid(subject, 0)].flatMap(({ hash }) => bySubject.get(hash)?.slice(0, limit) ?? []);
  const heirOf = (old: RecordedAssertion): RecordedAssertion | undefined =>
    fresh.find((check) => absorbs(check, old)) ??
    related(old).find((check) => absorbs(check, old)) ??
    now.assertions.find((check) => presupposes(check, old)) ??
    now.callbackFailures.find(({ key }) => key === old.key) ??
    (isAlarm(old) ? now.callbackFailures.find(isAlarm) : undefined);
  pairChanged(pairing);

  let changed: Loss | undefined;
  for (const [old, check] of pairing.pairs) {
    const weakened = weakening(old, check, now.assertions);
    const heir = (): RecordedAssertion | undefined =>
      fresh.find((other) => examines(other, check, old)) ??
      (old.subject.hash === check.subject.hash ? undefined : heirOf(old));
    if (weakened && !((weakened.reason === 'looser' || old.relation !== check.relation) && heir())) return { weakened };
    if (changed) continue;
    const [was, is] = [bypassableGuards(old), bypassableGuards(check)];
    const hasOtherConditions = hashAll(was) !== hashAll(is) && is.length >= was.length;
    const isSpeltOutBy = (other: RecordedAssertion | undefined): boolean =>
      other !== undefined && spellsOut(other, old);
    const saysElse = /other|looser/.test(shift(old, check)) && !isSpeltOutBy(heir());
    if (hasOtherConditions || saysElse) changed = rewording(old, check);
  }
  for (const old of pairing.old) {
    // Two calls that are written alike may still be there to show that they give the same.
    if ((isTautology(old) && old.subject.kind !== 'call') || old.ineffective === 'swallowed') continue;
    const heir = heirOf(old);
    if (!heir && (isChore(old, now) || isEcho(old, pairing) || isIdleCount(old, now, pairing))) {
      changed ??= { reason: 'steps', before: old.statement.at };
      continue;
    }
    if (!heir) return { weakened: lossOf(old, now) };
    if (!spellsOut(heir, old)) changed ??= rewording(old, heir);
  }
  return { changed };
}
