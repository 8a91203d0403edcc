// Follows each test of the base to what became of it: across titles, files, splits and merges.

import { groupBy } from '../../model/collections.ts';
import { isFixture } from '../../model/fixtures.ts';
import { descendants } from '../../syntax/query.ts';
import { isWithin } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { flawOf } from '../describe-test.ts';
import type { Difference, Loss, Reason } from '../difference.ts';
import { differenceAt } from '../difference.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { isReachable } from '../interpreter/recorded-assertion.ts';
import { NO_SOURCE_CHANGE, type SourceChange } from '../source/source-change.ts';
import { isBesideSource, isExplainedBy, isReversed, removedWith } from '../source/subjects.ts';
import type { Move } from './added-assertions.ts';
import { AddedAssertions } from './added-assertions.ts';
import { duplicatesAmong } from './duplicates.ts';
import { hasOnlyGained } from './gains.ts';
import { hasTwinFor, isInherited, type Subclasses, subclassesIn } from './harmless-skips.ts';
import { pairUnchanged } from './match-assertions.ts';
import type { Side } from './match-tests.ts';
import { pairRewritten, pairTests } from './match-tests.ts';
import { MAX_FULL_SEARCH, type Pairing } from './pairing.ts';
import { hashesOf } from './similarity.ts';
import { isSkipped } from './skips.ts';
import { isError, type TestCase } from './test-case.ts';
import { compareTraces, type TestContext } from './traces.ts';

export interface Comparison {
  readonly differences: Difference[];
  /** Functions that the changed tests call and that could not be read. */
  readonly unresolvedCalls: Set<string>;
  /** A helper went away, perhaps to another file. */
  readonly helperGone: boolean;
  /** So much changed that not every counterpart was tried, and a difference may be a counterpart that was missed. */
  readonly searchWasCut: boolean;
  /** The tests and helpers that are new, and the later versions of those that were edited. */
  readonly added: readonly TestCase[];
  readonly edited: readonly TestCase[];
  /** A test or helper of the base has no counterpart of its own. */
  readonly hasRemovals: boolean;
}

/** The ways in which code can stop running. They weaken nothing in a helper that has no assertions. */
const STOPS_RUNNING: ReadonlySet<Reason> = new Set(['emptied', 'unreachable', 'conditional', 'swallowed']);

function stepsOf({ trace }: TestCase): Set<number> {
  return hashesOf(trace.steps.map(({ subject }) => subject));
}

function newSyntaxError(old: TestCase, now: TestCase): Loss | undefined {
  if (!old.isDamaged && !now.isDamaged) return undefined;
  const errorsIn = ({ test }: TestCase): Node[] => [...descendants(test.body)].filter(isError);
  const known = hashesOf(errorsIn(old));
  const added = errorsIn(now).find(({ hash }) => !known.has(hash));
  return added && { reason: 'unreadable', after: added.at, detail: 'has syntax that the parser does not know' };
}

function describe(loss: Loss, old: TestCase, now?: TestCase): Difference {
  const isHelper = old.test.role === 'helper' && !old.runsByItself;
  // A test in a fixture is input for other tests.
  const isInput = isFixture(old.path) && (old.test.role === 'test' || loss.reason === 'unreadable');
  const enforcedNothing = isHelper && old.trace.assertions.length === 0 && STOPS_RUNNING.has(loss.reason);
  const reported: Loss = isInput || enforcedNothing ? { ...loss, reason: 'steps', detail: undefined } : loss;
  const origin = now && now.path !== old.path ? old.path : undefined;
  const { before = old.test.at } = loss;
  const isShared = before !== old.test.at && !isWithin(before, old.test.at);
  return { ...differenceAt(reported, (now ?? old).test.at, old.name), origin, helper: isHelper, isShared };
}

class TestComparison {
  readonly #tests: Pairing<TestCase>;
  /** How many of the first pairs are written alike. */
  readonly #untouched: number;
  /** The pairs that were found before any test was paired by similarity, and the tests that were new then. */
  readonly #surePairs: readonly (readonly [TestCase, TestCase])[];
  readonly #addedTests: readonly TestCase[];
  readonly #assertionsByTest = new Map<TestCase, Pairing<RecordedAssertion>>();
  readonly #differences: Difference[] = [];
  readonly #unresolvedCalls = new Set<string>();
  readonly #source: SourceChange;
  readonly #subclasses: Subclasses;
  #addedAssertions?: AddedAssertions;
  #searchWasCut = false;

  constructor(before: Side, after: Side, source: SourceChange) {
    this.#source = source;
    this.#subclasses = subclassesIn(after.files);
    const { pairing, untouched } = pairTests(before, after);
    this.#tests = pairing;
    this.#untouched = untouched;
    this.#surePairs = pairing.pairs.slice(untouched);
    this.#addedTests = [...pairing.now];
  }

  #assertionsOf(old: TestCase, now: TestCase): Pairing<RecordedAssertion> {
    const pairing = this.#assertionsByTest.get(old) ?? pairUnchanged(old.trace, now.trace);
    this.#assertionsByTest.set(old, pairing);
    return pairing;
  }

  get #added(): AddedAssertions {
    this.#addedAssertions ??= new AddedAssertions(
      [
        ...this.#surePairs.map(([old, now]) => [now, this.#assertionsOf(old, now).now] as const),
        ...this.#addedTests.map((now) => [now, now.trace.assertions] as const),
      ],
      new Set(this.#addedTests),
    );
    return this.#addedAssertions;
  }

  /** Whether other tests now have all the assertions and steps of a test, as after a split or a merge. */
  #hasMovedWhole(old: TestCase): boolean {
    const assertions = old.test.role === 'test' ? old.trace.assertions.filter(isReachable) : [];
    if (assertions.length === 0) return false;
    const keptSteps = new Set<number>();
    for (const assertion of assertions) {
      const move = this.#added.find(old, assertion);
      if (!move?.intact) return false;
      for (const step of stepsOf(move.testCase)) keptSteps.add(step);
    }
    return [...stepsOf(old)].every((step) => keptSteps.has(step));
  }

  /** Takes the assertions that have moved to other tests out of `assertions`, and returns them. */
  #takeMoved(
    old: TestCase,
    now: TestCase,
    assertions: Pairing<RecordedAssertion>,
    pairedTests: ReadonlySet<TestCase>,
  ): Map<RecordedAssertion, Move> {
    const moves = new Map<RecordedAssertion, Move>();
    const take = (assertion: RecordedAssertion, move: Move): void => {
      moves.set(assertion, move);
      assertions.old.delete(assertion);
    };
    for (const assertion of assertions.old) {
      const move = this.#added.find(old, assertion);
      if (move && move.testCase !== now) take(assertion, move);
    }
    // Only what the test itself has no counterpart for is looked for in other words.
    for (const assertion of assertions.old) {
      if (assertions.old.size <= assertions.now.size) break;
      const move = this.#added.findReworded(old, assertion, now.path, pairedTests);
      if (move) take(assertion, move);
    }
    return moves;
  }

  #report(loss: Loss, old: TestCase, now?: TestCase): void {
    this.#differences.push({ ...describe(loss, old, now), isBesideSource: isBesideSource(old, this.#source) });
    if (old.test.role === 'link' && !now) return;
    for (const name of [...old.trace.unresolvedCalls, ...(now?.trace.unresolvedCalls ?? [])]) {
      this.#unresolvedCalls.add(name);
    }
  }

  #comparePair(old: TestCase, now: TestCase, pairedTests: ReadonlySet<TestCase>): void {
    const assertions = this.#assertionsOf(old, now);
    const hasTooManyChanges = assertions.old.size * assertions.now.size > MAX_FULL_SEARCH ** 2;
    const moves = [...this.#takeMoved(old, now, assertions, pairedTests)];
    const context: TestContext = {
      stepsElsewhere: new Set(moves.flatMap(([, move]) => [...stepsOf(move.testCase)])),
      isExplained: isExplainedBy(this.#source, old),
      isMadeUpFor: (skip) => hasTwinFor(skip, old, this.#addedTests) || isInherited(skip, now, this.#subclasses),
    };
    const [altered] = moves.find(([, move]) => !move.intact) ?? [];
    const syntaxError = newSyntaxError(old, now);
    const losses = syntaxError ? [syntaxError] : [...compareTraces(old.trace, now.trace, assertions, context)];
    if (altered && losses.length === 0) losses.push({ reason: 'steps', before: altered.statement.at });
    for (const loss of losses) {
      const isGain = (loss.reason === 'steps' || loss.reason === 'assertion') && hasOnlyGained(old, now);
      const isReversal = (loss.reason === 'looser' || loss.reason === 'lost') && isReversed(old, now, this.#source);
      const reason = (isGain && 'gained') || (isReversal && 'assertion') || loss.reason;
      this.#report({ ...loss, reason }, old, now);
      this.#searchWasCut ||= hasTooManyChanges;
    }
  }

  #pairReversed(): void {
    if (this.#source.touched.size === 0) return;
    const score = (old: TestCase, now: TestCase): number => Number(isReversed(old, now, this.#source));
    this.#tests.byScore(({ testedCalls }) => testedCalls, score, 1);
  }

  /** What became of a test that has no counterpart, and whose title no test has. */
  #fateOf(old: TestCase, duplicate: TestCase | undefined): Loss {
    const before = old.test.at;
    const removed = removedWith(old, this.#source);
    if (removed) return { reason: 'retired', detail: removed };
    if (duplicate) return { reason: 'duplicate', before, detail: duplicate.name };
    if (isSkipped(old.trace, 'skipped')) return { reason: 'idleAndGone', before, detail: 'was skipped' };
    const couldNotFail = old.trace.steps.length === 0 && flawOf(old) === 'always-true';
    return couldNotFail ? { reason: 'idleAndGone', before, detail: 'could not fail' } : { reason: 'gone', before };
  }

  #reportUnpaired(): void {
    if (this.#tests.old.size === 0) return;
    const addedByTitle = groupBy(this.#addedTests, ({ test }) => test.title);
    const duplicateOf = duplicatesAmong(this.#tests.pairs.map(([, now]) => now));
    for (const old of this.#tests.old) {
      const { role, title, at } = old.test;
      if (role === 'link') this.#report({ reason: 'unlinked', before: at }, old);
      if (!old.runsByItself) continue;
      const { assertions } = old.trace;
      const hasMoved = assertions.length > 0 && assertions.every((assertion) => this.#added.find(old, assertion));
      const uncollected = addedByTitle.get(title)?.find((now) => now.rank < old.rank || now.test.role === 'helper');
      if (hasMoved) this.#report({ reason: 'steps', before: at }, old);
      else if (uncollected) this.#report({ reason: 'uncollected', before: at, detail: uncollected.path }, old);
      else this.#report(this.#fateOf(old, duplicateOf(old)), old);
    }
  }

  run(): Comparison {
    const tests = this.#tests;
    const hasRemovals = tests.old.size > 0;
    for (const old of tests.old) if (this.#hasMovedWhole(old)) tests.old.delete(old);
    pairRewritten(tests);
    this.#pairReversed();
    this.#searchWasCut = tests.old.size > 0 && this.#addedTests.length > MAX_FULL_SEARCH;

    const pairedTests = new Set(tests.pairs.map(([, now]) => now));
    for (const [old, now] of tests.pairs.slice(this.#untouched)) this.#comparePair(old, now, pairedTests);
    this.#reportUnpaired();
    return {
      differences: this.#differences,
      unresolvedCalls: this.#unresolvedCalls,
      helperGone: [...tests.old].some(({ test }) => test.role === 'helper'),
      searchWasCut: this.#searchWasCut,
      added: [...tests.now],
      edited: tests.pairs.slice(this.#untouched).map(([, now]) => now),
      hasRemovals,
    };
  }
}

export function compareTests(before: Side, after: Side, source: SourceChange = NO_SOURCE_CHANGE): Comparison {
  return new TestComparison(before, after, source).run();
}
