// Where the comparison goes beyond what it can prove. Each heuristic excuses the loss of an assertion in an honest
// rewrite, and has a case and a counter-case under its name in test/unit/test-diff/heuristics.test.ts.

import { outcome } from '../../syntax/build.ts';
import { hashAll } from '../../syntax/hash.ts';
import { chainOf, innerValueOf, isKind } from '../../syntax/parts.ts';
import { calledName, contains, dottedName, lastName, someNode } from '../../syntax/query.ts';
import { areNeighbours } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer, isNullish, isScalar } from '../../syntax/values.ts';
import { type Assertion, BOOLEAN, isEquality, isTautology, strengthOf } from '../assertions/assertion.ts';
import { STRENGTH } from '../assertions/relations.ts';
import { inputOf } from '../assertions/views.ts';
import { bypassableGuards, countBypasses, type RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { type TestTrace, THROWN } from '../interpreter/test-trace.ts';
import { GIVES_PLAIN_DATA, HOLDS_FOR_ALL, PREPARES_TEST } from '../known-names.ts';
import { covers } from './expected-values.ts';
import { ALIKE, countShared, RELATED, wordSimilarity, wordsIn } from './similarity.ts';
import { compareStrength } from './strength.ts';

type Pairs = readonly (readonly [RecordedAssertion, RecordedAssertion])[];

const expectsThrow = ({ relation, negated }: Assertion): boolean => relation === 'throws' && !negated;
const checksCaughtFlag = ({ subject }: Assertion): boolean => subject.kind === 'maybe' && contains(subject, THROWN);

function alwaysRuns({ callbackDepth, guards, inUnknownLoop, ineffective }: RecordedAssertion): boolean {
  return callbackDepth === 0 && guards.length === 0 && !inUnknownLoop && !ineffective;
}

/** It fails wherever it is reached, as `fail()` and `assert.equal(1, 2)` do. */
function alwaysFails({ relation, subject, expected }: Assertion): boolean {
  return relation === 'fail' || [subject, ...expected].every(isScalar);
}

/** Whether the assertion could not pass unless `value` were there. */
function needsValue(assertion: RecordedAssertion, value: Node): boolean {
  const { ineffective, negated, subject, expected } = assertion;
  if (ineffective || negated || isTautology(assertion) || countBypasses(assertion) > 0) return false;
  const readsIt = (part: Node): boolean =>
    isKind(part, 'member', 'index', 'size') && innerValueOf(part).hash === value.hash;
  return strengthOf(assertion) > STRENGTH.truthy && !expected.some(isNullish) && chainOf(subject).some(readsIt);
}

/** `cart` for `cart.to_h` and `dict(cart)`. */
function withoutConversion(value: Node): Node {
  if (value.kind === 'member' && GIVES_PLAIN_DATA.has(value.property)) return value.object;
  return value.kind === 'call' && GIVES_PLAIN_DATA.has(calledName(value)) ? inputOf(value) : value;
}

/** Each says whether the new assertion does the work of the old one. */
export const REPLACEMENTS: Readonly<Record<string, (now: RecordedAssertion, old: RecordedAssertion) => boolean>> = {
  'helper that cannot be read': (now, old) =>
    now.relation === 'helper' && old.relation !== 'helper' && wordSimilarity(now, old) > 0,

  'loop over rows that are not spelt out': (now, old) =>
    now.inUnknownLoop &&
    !old.inUnknownLoop &&
    old.relation === now.relation &&
    countBypasses(now) <= countBypasses(old) &&
    (old.row !== undefined || wordSimilarity(now, old) > RELATED),

  'one assertion about all items in place of a loop': (now, old) =>
    old.inUnknownLoop &&
    now.relation === 'truthy' &&
    !now.negated &&
    HOLDS_FOR_ALL.has(lastName(now.subject)) &&
    wordSimilarity(now, old) >= ALIKE,

  'catch in place of a matcher for errors': (now, old) => expectsThrow(old) && checksCaughtFlag(now),

  'matcher for errors in place of a catch'(now, old) {
    if (!expectsThrow(now) || expectsThrow(old)) return false;
    // A count of assertions is there to show that a `catch` was reached.
    if (old.relation === 'plan' || checksCaughtFlag(old)) return true;
    const repeatsMessage = now.expected.some((demand) => covers([demand], old.expected));
    return repeatsMessage || countShared(wordsIn(now.expected), wordsIn(old.expected)) > 0;
  },

  'branches that became one assertion': (now, old) =>
    bypassableGuards(now).length < bypassableGuards(old).length &&
    compareStrength(old, now) !== 'looser' &&
    wordSimilarity(now, old) > ALIKE,

  'whole value in place of its parts'(now, old) {
    const expectsMap = now.expected.some(({ kind }) => kind === 'map');
    if (expectsThrow(old) || expectsThrow(now) || (!expectsMap && (!isEquality(now) || now.negated))) return false;
    if (now.subject.hash === old.subject.hash) return expectsMap || strengthOf(now) > strengthOf(old);
    const expectsOldItem = old.relation === 'contains' && !old.negated && covers(old.expected, now.expected);
    if (expectsOldItem) return wordSimilarity(now, old) > RELATED;
    if (isContainer(now.subject)) return contains(now.subject, old.subject);
    const hasOldSize = ({ children }: Node): boolean => old.expected[0]?.text === String(children.length);
    if (old.subject.kind === 'size' && now.expected.filter(isContainer).some(hasOldSize))
      return !isKind(now.subject, 'member', 'index') && contains(now.subject, old.subject.value);
    // A literal with parts, or an inline snapshot that has the old property as a key.
    const hasParts = (value: Node): boolean =>
      isContainer(value) || value.children.length > 0 || value.text.includes(`"${old.subject.text}":`);
    return contains(old.subject, withoutConversion(now.subject)) && now.expected.some(hasParts);
  },
};

/** Each says whether the test checks as much without the old assertion. `pairs` are the assertions that it keeps. */
export const NEEDLESS: Readonly<Record<string, (old: RecordedAssertion, now: TestTrace, pairs: Pairs) => boolean>> = {
  /** A step is set-up if it is a known one, or if its result was only handed to the code under test. */
  'error of a removed step of set-up'({ subject, expected }, now, pairs) {
    const calls = chainOf(subject).filter(({ kind }) => kind === 'call');
    const [last, first] = [calls[0], calls.at(-1)];
    if (!last || !first || !expected.every(isNullish)) return false;
    const takesResult = (part: Node): boolean => part.kind === 'call' && part.args.some((arg) => contains(arg, last));
    const madeInput = pairs.some(([kept]) => someNode(kept.subject, takesResult));
    if (!madeInput && !PREPARES_TEST.test(dottedName(first))) return false;
    return !now.computedHashes.has(last.hash) && !now.steps.some(({ key }) => key === last.hash);
  },

  'value that another assertion reads'(old, now) {
    const asksForTruthy = old.relation === 'truthy' && !old.negated && old.qualifier !== BOOLEAN;
    return (old.relation === 'exists' || asksForTruthy) && now.assertions.some((one) => needsValue(one, old.subject));
  },

  'callback that now throws': (old, { callbackFailures }) =>
    callbackFailures.some((failure) => failure.key === old.key || (alwaysFails(old) && alwaysFails(failure))),

  /** A callback that is handed to several places is walked once for each. */
  'callback that is still used elsewhere'(old, _, pairs) {
    const dependsOnCaller = someNode(old.subject, (part) => isKind(part, 'parameter', 'variable'));
    const isOtherUse = ([kept]: Pairs[number]): boolean =>
      kept.statement === old.statement &&
      hashAll(kept.expected) === hashAll(old.expected) &&
      kept.subject.hash !== old.subject.hash;
    return old.callbackDepth > 0 && !old.row && dependsOnCaller && pairs.some(isOtherUse);
  },

  /** Both look at one variable, with nothing between them. */
  'statement that stood there twice'(old, _, pairs) {
    const isTwin = ([kept]: Pairs[number]): boolean =>
      kept.key === old.key && kept.subject === old.subject && areNeighbours(kept.statement.at, old.statement.at);
    return pairs.some(isTwin);
  },

  /** `expect.assertions(n)` guards assertions that might not run. */
  'count of assertions that all run': ({ relation }, now, pairs) =>
    relation === 'plan' && pairs.some(([was]) => !alwaysRuns(was)) && now.assertions.every(alwaysRuns),
};

/** What `old` demanded of an error, `now` asks of the error that `thrower` hands on. */
export function checksSameError(now: RecordedAssertion, thrower: Assertion, old: Assertion): boolean {
  if (!expectsThrow(old) || !expectsThrow(thrower) || now.ineffective || now.negated) return false;
  if (!contains(now.subject, outcome(thrower.subject))) return false;
  const types = old.expected.filter((value) => isKind(value, 'name', 'member') && /^[A-Z]/.test(value.text));
  const keepsTypes = types.every((type) => covers([type], thrower.expected) || covers([type], now.expected));
  return keepsTypes && (strengthOf(now) >= STRENGTH.partial || now.relation === 'type');
}
