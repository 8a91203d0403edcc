// Describes the tests that a change adds or edits, and finds the new ones that cannot fail.

import type { TestFlaw, WrittenTest } from '../model/written-test.ts';
import { typeOf } from '../syntax/create.ts';
import { descendants, descendantsOfAll, dottedName, isDone, namesUsedIn, someNode } from '../syntax/query.ts';
import type { Node } from '../syntax/tree.ts';
import { isScalar } from '../syntax/values.ts';
import { isTautology } from './assertions/assertion.ts';
import { STRENGTH } from './assertions/relations.ts';
import { isSkipped } from './compare/skips.ts';
import type { TestCase } from './compare/test-case.ts';
import { type RecordedAssertion, strongestOf } from './interpreter/recorded-assertion.ts';
import { asListed } from './test-file.ts';

/** A call with such a name probably fails the test by itself, although no table lists it. */
const MAY_FAIL_TEST = /assert|expect|verif|should|must|ensure|check|valid|unwrap|panic|fail|reject|wait|test/i;
/** The title says that getting through is the point. */
const TESTS_FOR_ERRORS =
  /(not|n't|nt|no|never|without)[ _]?(an[ _])?(throw|rais|crash|panic|error|fail|hang|except|segf|stack|overflow|deadlock|leak|warn)|smoke|compiles|race|concurren/i;
const TESTS_EQUALITY = /eq|hash|same|identi|determin|idempot|cache|memo|singleton/i;
const NAMES_PLATFORM = /platform|goos|goarch|win(dows|32)?\b|darwin|linux|mac|posix|version|pypy|^os$|^arch$/i;
const HOLDS_WORD: ReadonlySet<Node['kind']> = new Set(['name', 'member', 'string']);

/** Whether the statement, as it is written, has the same name or call on both sides. */
function repeatsItself({ statement }: RecordedAssertion): boolean {
  const parts = [statement];
  for (const node of parts) for (const child of node.children) parts.push(child);
  const hashes = parts.filter(({ kind }) => kind === 'name' || kind === 'call').map(({ hash }) => hash);
  return new Set(hashes).size < hashes.length;
}

function nodesOfAssertions({ trace }: TestCase): Set<Node> {
  return descendantsOfAll(trace.assertions.map(({ statement }) => statement));
}

/** The names that the test hands to calls, apart from its assertions. Their values may have changed there. */
function namesInCalls(testCase: TestCase): Set<string> {
  const inAssertions = nodesOfAssertions(testCase);
  const calls = [...descendants(testCase.test.body)].filter((node) => node.kind === 'call' && !inAssertions.has(node));
  return new Set([...descendantsOfAll(calls)].filter(({ kind }) => kind === 'name').map(({ text }) => text));
}

function alwaysHold(assertions: readonly RecordedAssertion[], testCase: TestCase): boolean {
  // `assert.ok(true)` in a callback shows that the callback is called.
  if (!assertions.every((assertion) => assertion.callbackDepth === 0 && isTautology(assertion))) return false;
  const mayHaveChanged = namesInCalls(testCase);
  return assertions.every((assertion) => {
    const { subject, expected, statement } = assertion;
    if (subject.kind === 'size') return expected[0]?.hash !== subject.hash || repeatsItself(assertion);
    const comparesWithItself = expected[0]?.hash === subject.hash && !isScalar(subject);
    // A value that was saved earlier may have changed since, and a test of equality needs two equal values.
    if (comparesWithItself) return repeatsItself(assertion) && !TESTS_EQUALITY.test(testCase.test.title);
    return !namesUsedIn(statement).some((name) => mayHaveChanged.has(name));
  });
}

/** Whether something that the gate cannot follow may fail the test. */
function mayFailUnseen(testCase: TestCase): boolean {
  const { test, trace } = testCase;
  if (trace.callbackFailures.length > 0 || trace.doneCalls.some(({ callbackDepth }) => callbackDepth > 0)) return true;
  const handsTestOn = (node: Node): boolean =>
    isDone(node) || (node.kind === 'call' && [node.callee, ...node.args].some(({ kind }) => kind === 'parameter'));
  if (trace.steps.some(({ subject }) => someNode(subject, handsTestOn))) return true;
  if (trace.assertions.some(({ ineffective }) => ineffective)) return false;
  const inAssertions = nodesOfAssertions(testCase);
  const mayFail = (node: Node): boolean => {
    if (inAssertions.has(node)) return false;
    if (node.kind !== 'call') return node.kind === 'throw' || typeOf(node) === 'try_expression';
    // `expect(a)` without a matcher asserts nothing.
    return MAY_FAIL_TEST.test(dottedName(node)) && !(node.callee.kind === 'name' && node.callee.text === 'expect');
  };
  const code = test.body.kind === 'fn' ? test.body.body : test.body;
  const doesSomething = trace.lastBodyStep !== undefined || trace.computedHashes.size > 0;
  return (doesSomething && TESTS_FOR_ERRORS.test(test.title)) || someNode(code, mayFail);
}

export function flawOf(testCase: TestCase): TestFlaw | undefined {
  const { trace, test, file } = testCase;
  if (isSkipped(trace)) return 'skipped';
  const effective = trace.assertions.filter(({ ineffective }) => !ineffective);
  if (!alwaysHold(effective, testCase) || testCase.isDamaged) return undefined;
  if (file.language.needsNoAssertion?.(test, file.source) || mayFailUnseen(testCase)) return undefined;
  if (trace.assertions.length === 0) return 'no-assertion';
  return effective.length < trace.assertions.length ? 'ineffective' : 'always-true';
}

function wordsOf(code: readonly Node[]): Set<string> {
  return new Set([...descendantsOfAll(code)].flatMap(({ kind, text }) => (HOLDS_WORD.has(kind) ? text : [])));
}

/** Throws `TooComplex`. */
export function describeTest(testCase: TestCase, isNew: boolean): WrittenTest {
  const { test, trace, path } = testCase;
  const checkingValues = trace.assertions.filter((assertion) => strongestOf([assertion]) > STRENGTH.type);
  const conditions = trace.skips.flatMap((skip) => skip.conditions);
  return {
    ...asListed(test),
    path,
    isNew,
    hasComputedTitle: test.computed,
    flaw: isNew ? flawOf(testCase) : undefined,
    words: wordsOf([test.body, ...trace.assertions.map(({ subject }) => subject)]),
    checkedWords: wordsOf(
      checkingValues.flatMap(({ subject, expected }) => [subject, ...expected.filter(({ kind }) => kind !== 'string')]),
    ),
    skipsOnSomePlatforms: conditions.some((condition) => someNode(condition, ({ text }) => NAMES_PLATFORM.test(text))),
  };
}

/** For a test that is not walked through, as one that is too long. Nothing is held against it. */
export function describeUnreadTest({ test, path }: TestCase, isNew: boolean): WrittenTest {
  return { ...asListed(test), path, isNew, words: new Set(), skipsOnSomePlatforms: false };
}
