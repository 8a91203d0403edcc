// Follows each assertion of a test to its counterpart, and says what was lost.

import { groupBy } from '../../model/collections.ts';
import { hashAll } from '../../syntax/hash.ts';
import { innerValueOf, isKind } from '../../syntax/parts.ts';
import { contains, lastName } from '../../syntax/query.ts';
import { isWithin } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer, truthOf } from '../../syntax/values.ts';
import { FORWARDED, isEquality, isTautology } from '../assertions/assertion.ts';
import { viewOf } from '../assertions/views.ts';
import type { Loss } from '../difference.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { bypassableGuards, countBypasses, isReachable } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { HOLDS_FOR_SOME } from '../known-names.ts';
import { checksSameError, NEEDLESS, REPLACEMENTS } from './heuristics.ts';
import { firstOf } from './implies.ts';
import { pairChanged } from './match-assertions.ts';
import { candidateLimit, type Pairing } from './pairing.ts';
import { hashesOf } from './similarity.ts';
import { compareStrength } from './strength.ts';

export interface AssertionChanges {
  /** The first loss, or one for each subtest that is gone. */
  readonly weakened: readonly Loss[];
  /** The first assertion that now says something else. */
  readonly changed?: Loss;
}

/** Whether the change to the source code explains that `old` is gone, or has become the looser `now`. */
export type ExplainedBySource = (old: RecordedAssertion, now?: RecordedAssertion) => boolean;

function isWrittenAlike(old: RecordedAssertion, now: RecordedAssertion): boolean {
  return old.statement.hash === now.statement.hash;
}

function replaces(now: RecordedAssertion, old: RecordedAssertion): boolean {
  if (now.ineffective || isTautology(now)) return false;
  const isStricter = now.subject.hash === old.subject.hash && compareStrength(old, now) === 'stricter';
  return isStricter || Object.values(REPLACEMENTS).some((heuristic) => heuristic(now, old));
}

/** The whole value that `now` expects has the part that `old` expected. */
function includesExpectedParts(now: RecordedAssertion, old: RecordedAssertion): boolean {
  if (compareStrength(old, now) === 'stricter') return true;
  // A helper that cannot be read may do anything with the values that it is given.
  if (now.relation === 'helper') return false;
  return old.expected.every((part) => now.expected.some((whole) => contains(whole, part)));
}

/** Whether `now` asks less than `old`. A whole value may now be checked part by part, by several of `all`. */
function isLooser(old: RecordedAssertion, now: RecordedAssertion, all: readonly RecordedAssertion[]): boolean {
  const wasForEachItem = old.inUnknownLoop && !now.inUnknownLoop && old.guards.length === 0;
  const wantsTrue = !now.negated && (now.relation === 'truthy' || truthOf(firstOf(now)) === true);
  if (wasForEachItem && wantsTrue && HOLDS_FOR_SOME.has(lastName(now.subject))) return true;
  const whole = firstOf(old);
  const isAboutPart = ({ subject }: RecordedAssertion): boolean =>
    isKind(subject, 'member', 'index') && subject.object.hash === old.subject.hash;
  if (old.key !== now.key && isEquality(old) && isContainer(whole)) {
    const parts = all.filter((assertion) => isAboutPart(assertion) && !assertion.ineffective);
    if (parts.length < whole.children.length && isAboutPart(now)) return true;
    const hasEveryPart = parts.length > 0 && parts.length >= whole.children.length && parts.every(isEquality);
    if (hasEveryPart && viewOf(now.subject).value.hash === old.subject.hash) return false;
  }
  return compareStrength(old, now) === 'looser';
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
  if (!isOtherRow && isLooser(old, now, all)) return { reason: 'looser', before, after };

  if (countBypasses(now) <= bypassableGuards(old).length) return undefined;
  const oldGuards = new Set(old.guards.map(({ hash }) => hash));
  const newGuard = bypassableGuards(now).find(({ hash }) => !oldGuards.has(hash));
  return { reason: 'conditional', before, after: newGuard?.condition.at ?? after };
}

function lossOf(old: RecordedAssertion, now: TestTrace): Loss {
  const { row, caller, statement } = old;
  if (row && !now.rowHashes.has(row.hash) && now.assertions.some((assertion) => isWrittenAlike(old, assertion))) {
    return { reason: 'rowLost', before: row.at ?? statement.at };
  }
  // Where the call of a helper is gone, the call says more than a line from inside the helper.
  const shown = caller && !hashesOf([...now.visited]).has(caller.hash) ? caller : statement;
  const lostSubtest = old.subtest !== undefined && !now.subtests.has(old.subtest) ? old.subtest : undefined;
  return { reason: lostSubtest ? 'gone' : 'lost', before: shown.at, part: lostSubtest };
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
  readonly #limit: number;
  readonly #added: readonly RecordedAssertion[];
  readonly #addedBySubject: Map<number, RecordedAssertion[]>;

  constructor(pairing: Pairing<RecordedAssertion>) {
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
    return [...this.#added, ...this.#related(old)].find((now) => replaces(now, old));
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
export function compareAssertions(
  pairing: Pairing<RecordedAssertion>,
  now: TestTrace,
  isExplained: ExplainedBySource,
): AssertionChanges {
  // Such an assertion only hands the runner an error, which would have failed the test without it.
  for (const side of [pairing.old, pairing.now]) {
    for (const assertion of side) if (assertion.qualifier === FORWARDED) side.delete(assertion);
  }
  const unreachable = firstUnreachable(pairing.old, now);
  if (unreachable) return { weakened: [unreachable] };
  const replacements = new Replacements(pairing);
  pairChanged(pairing);

  let changed: Loss | undefined;
  for (const [old, counterpart] of pairing.pairs) {
    const weakened = weakening(old, counterpart, now.assertions);
    const mayBeReplaced = weakened?.reason === 'looser' || old.relation !== counterpart.relation;
    const isExcused = (): boolean =>
      (mayBeReplaced && replacements.ofChanged(old, counterpart) !== undefined) ||
      (weakened?.reason === 'looser' && isExplained(old, counterpart));
    if (weakened && !isExcused()) return { weakened: [weakened] };
    if (!changed && (hasOtherConditions(old, counterpart) || saysSomethingElse(old, counterpart, replacements))) {
      changed = rewording(old, counterpart);
    }
  }
  const goneSubtests = new Map<string, Loss>();
  for (const old of pairing.old) {
    if (enforcedNothing(old) || goneSubtests.has(old.subtest ?? '')) continue;
    const replacement = replacements.ofLost(old);
    if (replacement) {
      if (!includesExpectedParts(replacement, old)) changed ??= rewording(old, replacement);
    } else if (isExplained(old) || Object.values(NEEDLESS).some((heuristic) => heuristic(old, now, pairing.pairs))) {
      changed ??= { reason: 'steps', before: old.statement.at };
    } else {
      const loss = lossOf(old, now);
      if (loss.part === undefined) return { weakened: [...goneSubtests.values(), loss] };
      goneSubtests.set(loss.part, loss);
    }
  }
  return { weakened: [...goneSubtests.values()], changed };
}
