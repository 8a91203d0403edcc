// Relates a test to the declarations that it tests.
import { chainOf, isKind } from '../../syntax/parts.ts';
import { contains, descendantsOfAll, lastName } from '../../syntax/query.ts';
import { isWithin } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { isNullish } from '../../syntax/values.ts';
import { type Assertion, isAboutMock, isEquality, isTautology } from '../assertions/assertion.ts';
import { viewOf } from '../assertions/views.ts';
import type { ExplainedBySource } from '../compare/assertions.ts';
import { firstOf } from '../compare/implies.ts';
import { isSkipped } from '../compare/skips.ts';
import { type TestCase, testedCall, wordsOfTitle } from '../compare/test-case.ts';
import { type RecordedAssertion, stepsIn } from '../interpreter/recorded-assertion.ts';
import { titlesOf } from '../suite.ts';
import type { SourceChange } from './source-change.ts';

type Names = ReadonlySet<string>;

const removedFor = ({ path }: TestCase, { removed }: SourceChange): Names => removed.get(path) ?? new Set();

const namesOf = (nodes: Iterable<Node>): string[] =>
  [...nodes].filter((node) => isKind(node, 'name', 'member')).map(({ text }) => text);

/** The names along the way to what an assertion looks at, the last first: `total` and `Cart` for `Cart(a).total(b)`. */
function pathTo({ subject }: Assertion): string[] {
  const { value } = viewOf(subject);
  return namesOf(chainOf(value.kind === 'action' ? testedCall(value) : value));
}

/** The removed declaration that an assertion is about. One that only makes the input of living code does not count. */
function removedSubjectOf(assertion: Assertion, removed: Names, { touched }: SourceChange): string | undefined {
  if (removed.size === 0) return undefined;
  const path = pathTo(assertion);
  const name = path.find((one) => removed.has(one));
  if (name === undefined) return undefined;
  // All of a removed type's methods go with it, even where another type has namesakes.
  const isType = /^\p{Lu}/u.test(name) && !/^New/.test(name);
  const [lastCalled] = namesOf(chainOf(testedCall(viewOf(assertion.subject).value)));
  const callsLivingCode = path.slice(0, path.indexOf(name)).some((one) => one === lastCalled || touched.has(one));
  return isType || !callsLivingCode ? name : undefined;
}

/** The source code has replaced the string that `old` looked for by the one that `now` looks for. */
function followsNewString(old: Assertion, now: Assertion, { lostStrings, gainedStrings }: SourceChange): boolean {
  const [was, is] = [firstOf(old), firstOf(now)];
  const isSameCheck =
    old.relation === now.relation && old.negated === now.negated && old.expected.length === now.expected.length;
  return (
    isSameCheck && is.kind === 'string' && /\w/.test(is.text) && lostStrings.has(was.text) && gainedStrings.has(is.text)
  );
}

export function isExplainedBy(source: SourceChange, test: TestCase): ExplainedBySource {
  const removed = removedFor(test, source);
  const isRowOfRemovedCode = ({ row }: RecordedAssertion): boolean =>
    row !== undefined && namesOf(descendantsOfAll([row])).some((name) => removed.has(name));
  return (old, now) => {
    if (removedSubjectOf(old, removed, source) !== undefined) return true;
    return now ? followsNewString(old, now, source) : isRowOfRemovedCode(old);
  };
}

/** The statements of a test's own body that do something and assert nothing. */
function actionsOf({ test, trace }: TestCase): Node[] {
  const asserting = new Set(trace.assertions.map(({ statement }) => statement));
  return [...trace.visited].filter(
    (one) => isKind(one, 'let', 'assign', 'call', 'await') && isWithin(one.at, test.at) && !asserting.has(one),
  );
}

/** A removed declaration that the test is named after, and that it uses before each of its assertions. */
function removedNamesakeOf(old: TestCase, removed: Names): string | undefined {
  const { test, path, trace } = old;
  const title = ` ${[path.replace(/^.*\//, ''), ...titlesOf(test)].flatMap(wordsOfTitle).join(' ')} `;
  const actions = actionsOf(old);
  const usedBefore = ({ subject, history, statement }: RecordedAssertion): string[] => {
    const earlier = actions.filter(({ at }) => at && statement.at && at.end <= statement.at.start);
    const calledEarlier = [...descendantsOfAll(earlier)].filter(({ kind }) => kind === 'call').map(lastName);
    return [...namesOf(descendantsOfAll([subject, ...stepsIn(history)])), ...calledEarlier];
  };
  // What a mock received follows from the calls that the other assertions are about.
  const ofResults = trace.assertions.filter((one) => !isAboutMock(one));
  const assertions = ofResults.length > 0 ? ofResults : trace.assertions;
  const checks = assertions.length > 0 ? assertions : trace.steps.slice(-1);
  return [...removed]
    .filter((name) => title.includes(` ${wordsOfTitle(name).join(' ')} `))
    .find((name) => checks.length > 0 && checks.every((check) => usedBefore(check).includes(name)));
}

/** The removed function that was called last before an assertion which only reads what that call left behind. */
function removedActionBefore({ subject, history }: RecordedAssertion, removed: Names): string | undefined {
  const action = history && testedCall(history.step);
  if (action?.kind !== 'call' || !removed.has(lastName(action))) return undefined;
  const [holder = subject] = chainOf(viewOf(subject).value).filter((part) => !isKind(part, 'member', 'index'));
  return contains(action, holder) ? lastName(action) : undefined;
}

/** The removed declaration that a test went with. A test that also checked living code has none. */
export function removedWith(old: TestCase, source: SourceChange): string | undefined {
  const removed = removedFor(old, source);
  if (removed.size === 0) return undefined;
  const subjects = old.trace.assertions.map(
    (one) => removedSubjectOf(one, removed, source) ?? removedActionBefore(one, removed),
  );
  return (subjects.every(Boolean) && subjects[0]) || removedNamesakeOf(old, removed);
}

export function isBesideSource({ words }: TestCase, { touched }: SourceChange): boolean {
  return [...words].some((word) => touched.has(word));
}

/** Whether the assertion wants its subject to fail, or to be absent, or not to be so. */
function isDenial(assertion: Assertion): boolean {
  const expectsNothing =
    isEquality(assertion) && (isNullish(firstOf(assertion)) || firstOf(assertion).text === 'false');
  return assertion.negated !== (assertion.relation === 'throws' || expectsNothing);
}

/** Under a new title, `now` expects the opposite of a call that `old` tested, and the change edits the code behind it. */
export function isReversed(old: TestCase, now: TestCase, source: SourceChange): boolean {
  const isRetitled = old.test.role === 'test' && now.test.role === 'test' && old.test.title !== now.test.title;
  if (!isRetitled || now.rank < old.rank || isSkipped(now.trace) || !isBesideSource(old, source)) return false;
  const isOppositeOf = (was: Assertion, is: RecordedAssertion): boolean => {
    if (is.ineffective || isTautology(is) || isDenial(was) === isDenial(is)) return false;
    const isAboutOutcome = was.relation === 'throws' || is.relation === 'throws';
    if (isAboutOutcome) return testedCall(was.subject).hash === testedCall(is.subject).hash;
    const hasOtherSign = was.relation === is.relation && firstOf(was).hash === firstOf(is).hash;
    // "Is not 3" in place of "is 2" only says less.
    return was.subject.hash === is.subject.hash && (hasOtherSign || !is.negated || is.relation === 'truthy');
  };
  const later = now.trace.assertions.filter(({ subject }) => old.testedCalls.has(testedCall(subject).hash));
  return later.some((is) => old.trace.assertions.some((was) => isOppositeOf(was, is)));
}
