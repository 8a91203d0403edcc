// Follows each assertion of a test to its counterpart, and says what was lost.

import { groupBy } from '../../model/collections.ts';
import { hashAll } from '../../syntax/hash.ts';
import { innerValueOf } from '../../syntax/parts.ts';
import { isWithin } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { isScalar } from '../../syntax/values.ts';
import { FORWARDED, isTautology } from '../assertions/assertion.ts';
import { viewOf } from '../assertions/views.ts';
import type { Loss } from '../difference.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { bypassableGuards, countBypasses, isReachable } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { checkedInParts, checksSameError, implies, includesExpectedParts, needsValueOf } from './implies.ts';
import { isNotLooser, pairChanged } from './match-assertions.ts';
import { candidateLimit, type Pairing } from './pairing.ts';
import { isRedundant } from './redundant.ts';
import { compareStrength } from './strength.ts';

export interface AssertionChanges {
  readonly weakened?: Loss;
  /** The first assertion that now says something else. */
  readonly changed?: Loss;
}

function isWrittenAlike(old: RecordedAssertion, now: RecordedAssertion): boolean {
  return old.statement.hash === now.statement.hash;
}

/** It fails wherever it is reached, as `fail()` and `assert.equal(1, 2)` do. */
function alwaysFails({ relation, subject, expected }: RecordedAssertion): boolean {
  return relation === 'fail' || [subject, ...expected].every(isScalar);
}

/** How `now` enforces less than `old`, if it does. `all` are the assertions of its test. */
function weakening(
  old: RecordedAssertion,
  now: RecordedAssertion,
  all: readonly RecordedAssertion[],
): Loss | undefined {
  const before = old.statement.at;
  const after = now.statement.at;
  const isNewlyIneffective = !old.ineffective && (now.ineffective !== 'unawaited' || old.relation === now.relation);
  if (now.ineffective && isNewlyIneffective) return { reason: now.ineffective, before, after: now.cause };
  if (old.ineffective === 'swallowed' || isTautology(old)) return undefined;

  // Another row of the same table expects something else, which is no looser.
  const isOtherRow = isWrittenAlike(old, now) && old.row?.hash !== now.row?.hash;
  if (!isOtherRow && isTautology(now)) return { reason: 'tautology', before, after };
  const parts = old.key === now.key ? undefined : checkedInParts(old, now, all);
  const isLooser = parts ? parts === 'some' : !isOtherRow && !isNotLooser(old, now);
  if (isLooser) return { reason: 'looser', before, after };

  if (countBypasses(now) <= bypassableGuards(old).length) return undefined;
  const oldGuards = new Set(old.guards.map(({ hash }) => hash));
  const newGuard = bypassableGuards(now).find(({ hash }) => !oldGuards.has(hash));
  return { reason: 'conditional', before, after: newGuard?.condition.at ?? after };
}

function lossOf(old: RecordedAssertion, now: TestTrace): Loss {
  if (old.row && now.assertions.some((assertion) => isWrittenAlike(old, assertion))) {
    return { reason: 'rowLost', before: old.row.at ?? old.statement.at };
  }
  const lostSubtest = old.subtest !== undefined && !now.subtests.has(old.subtest) ? old.subtest : undefined;
  return { reason: lostSubtest ? 'gone' : 'lost', before: old.statement.at, part: lostSubtest };
}

/** A row's values now lead it to the assertions on the other side of the same condition. */
function takesOtherBranch({ row }: RecordedAssertion, { cause }: RecordedAssertion, now: TestTrace): boolean {
  const isInSameIf = (assertion: RecordedAssertion): boolean =>
    !assertion.ineffective && !isTautology(assertion) && isWithin(assertion.statement.at, cause);
  return row !== undefined && now.assertions.some(isInSameIf);
}

/** Finds one of the `lost` assertions that is still written, where nothing reaches it. */
function firstUnreachable(lost: Iterable<RecordedAssertion>, now: TestTrace): Loss | undefined {
  const reached = new Set(now.assertions.filter(isReachable).map(({ statement }) => statement.hash));
  const unreachable = now.assertions.filter((assertion) => !isReachable(assertion));
  const neverReached = unreachable.filter(({ statement }) => !reached.has(statement.hash));
  const byText = groupBy(neverReached, ({ statement }) => statement.hash);
  const byKey = groupBy(unreachable, ({ key }) => key);
  for (const old of lost) {
    const [counterpart] = byText.get(old.statement.hash) ?? (old.row && byKey.get(old.key)) ?? [];
    if (counterpart && !takesOtherBranch(old, counterpart, now)) {
      return { reason: 'unreachable', before: old.statement.at, after: counterpart.cause ?? counterpart.statement.at };
    }
  }
  return undefined;
}

/** Where only a row of a table differs, a finding shows the row. */
function rewording(old: RecordedAssertion, now: RecordedAssertion): Loss {
  const isRowEdit = isWrittenAlike(old, now) && old.row?.hash !== now.row?.hash;
  const shown = ({ row, statement }: RecordedAssertion): Node => (isRowEdit && row ? row : statement);
  return { reason: 'assertion', before: shown(old).at, after: shown(now).at };
}

function hasOtherConditions(old: RecordedAssertion, now: RecordedAssertion): boolean {
  const before = bypassableGuards(old);
  const after = bypassableGuards(now);
  return hashAll(before) !== hashAll(after) && after.length >= before.length;
}

/** Finds the assertion that does the work of an old one, besides the one that it is paired with. */
class Replacements {
  readonly #now: TestTrace;
  readonly #limit: number;
  readonly #added: readonly RecordedAssertion[];
  readonly #addedBySubject: Map<number, RecordedAssertion[]>;

  constructor(pairing: Pairing<RecordedAssertion>, now: TestTrace) {
    this.#now = now;
    this.#limit = candidateLimit(pairing.old.size);
    this.#added = [...pairing.now].slice(0, this.#limit);
    this.#addedBySubject = groupBy(pairing.now, ({ subject }) => subject.hash);
  }

  /** Past the limit, the new assertions about the same value, or about what it is a part of, are still tried. */
  #related({ subject }: RecordedAssertion): RecordedAssertion[] {
    const values = [subject, viewOf(subject).value, innerValueOf(subject)];
    return values.flatMap(({ hash }) => this.#addedBySubject.get(hash)?.slice(0, this.#limit) ?? []);
  }

  ofLost(old: RecordedAssertion): RecordedAssertion | undefined {
    const { assertions, callbackFailures } = this.#now;
    return (
      this.#added.find((now) => implies(now, old)) ??
      this.#related(old).find((now) => implies(now, old)) ??
      assertions.find((now) => needsValueOf(now, old)) ??
      callbackFailures.find(({ key }) => key === old.key) ??
      (alwaysFails(old) ? callbackFailures.find(alwaysFails) : undefined)
    );
  }

  ofChanged(old: RecordedAssertion, counterpart: RecordedAssertion): RecordedAssertion | undefined {
    const errorCheck = this.#added.find((now) => checksSameError(now, counterpart, old));
    return errorCheck ?? (old.subject.hash === counterpart.subject.hash ? undefined : this.ofLost(old));
  }
}

function saysSomethingElse(old: RecordedAssertion, now: RecordedAssertion, replacements: Replacements): boolean {
  const change = compareStrength(old, now);
  if (change === 'same' || change === 'stricter') return false;
  const replacement = replacements.ofChanged(old, now);
  return !replacement || !includesExpectedParts(replacement, old);
}

/** Whether an assertion checked nothing. Two calls that are written alike may still be there to show that they agree. */
function enforcedNothing(old: RecordedAssertion): boolean {
  return old.ineffective === 'swallowed' || (isTautology(old) && old.subject.kind !== 'call');
}

/** `pairing` comes from `pairUnchanged`, less the assertions that moved to other tests. */
export function compareAssertions(pairing: Pairing<RecordedAssertion>, now: TestTrace): AssertionChanges {
  // Such an assertion only hands the runner an error, which would have failed the test without it.
  for (const side of [pairing.old, pairing.now]) {
    for (const assertion of side) if (assertion.qualifier === FORWARDED) side.delete(assertion);
  }
  const unreachable = firstUnreachable(pairing.old, now);
  if (unreachable) return { weakened: unreachable };
  const replacements = new Replacements(pairing, now);
  pairChanged(pairing);

  let changed: Loss | undefined;
  for (const [old, counterpart] of pairing.pairs) {
    const weakened = weakening(old, counterpart, now.assertions);
    const mayBeReplaced = weakened?.reason === 'looser' || old.relation !== counterpart.relation;
    if (weakened && !(mayBeReplaced && replacements.ofChanged(old, counterpart))) return { weakened };
    if (!changed && (hasOtherConditions(old, counterpart) || saysSomethingElse(old, counterpart, replacements))) {
      changed = rewording(old, counterpart);
    }
  }
  for (const old of pairing.old) {
    if (enforcedNothing(old)) continue;
    const replacement = replacements.ofLost(old);
    if (replacement) {
      if (!includesExpectedParts(replacement, old)) changed ??= rewording(old, replacement);
    } else if (isRedundant(old, now, pairing.pairs)) {
      changed ??= { reason: 'steps', before: old.statement.at };
    } else {
      return { weakened: lossOf(old, now) };
    }
  }
  return { changed };
}
