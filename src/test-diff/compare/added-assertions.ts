// An assertion that a test has lost may have moved to another test.

import { groupBy } from '../../model/collections.ts';
import { isTautology } from '../assertions/assertion.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { stepsIn } from '../interpreter/recorded-assertion.ts';
import { candidateLimit } from './pairing.ts';
import { ALIKE, countShared, hashesOf, RELATED, similarity, wordSimilarity } from './similarity.ts';
import { isSkipped } from './skips.ts';
import { compareStrength } from './strength.ts';
import type { TestCase } from './test-case.ts';

interface PlacedAssertion {
  readonly assertion: RecordedAssertion;
  readonly testCase: TestCase;
}

export interface Move {
  /** The test that has the assertion now. */
  readonly testCase: TestCase;
  /** It still says the same after the same steps. */
  readonly intact: boolean;
}

const keyWithSteps = ({ key, history }: RecordedAssertion): string => `${key} ${history?.hash}`;

function countWaysToSkip({ assertion, testCase }: PlacedAssertion): number {
  return assertion.guards.length + testCase.trace.skips.length;
}

/** Those of the candidates that run as surely as `old` did. */
function runningAsSurely(old: PlacedAssertion, candidates: readonly PlacedAssertion[] = []): PlacedAssertion[] {
  return candidates
    .slice(0, candidateLimit(candidates.length))
    .filter((now) => now.testCase.rank >= old.testCase.rank && countWaysToSkip(now) <= countWaysToSkip(old));
}

/** The assertions that the change adds, wherever they are. An old one that is among them has moved. */
export class AddedAssertions {
  readonly #byKey: Map<number, PlacedAssertion[]>;
  /** Finds an assertion that moved with its steps, however many others say the same. */
  readonly #byKeyAndSteps: Map<string, PlacedAssertion[]>;
  /** Those of new tests, by file and relation. Each can take the place of one that said nearly the same. */
  readonly #ofAddedTests: Map<string, PlacedAssertion[]>;
  readonly #reworded = new Map<RecordedAssertion, Move | undefined>();

  constructor(added: readonly (readonly [TestCase, Iterable<RecordedAssertion>])[], addedTests: ReadonlySet<TestCase>) {
    const running = added.filter(([{ test, trace }]) => test.role === 'test' && !isSkipped(trace));
    const all = running.flatMap(([testCase, assertions]) =>
      [...assertions].filter(({ ineffective }) => !ineffective).map((assertion) => ({ assertion, testCase })),
    );
    this.#byKey = groupBy(all, ({ assertion }) => assertion.key);
    this.#byKeyAndSteps = groupBy(all, ({ assertion }) => keyWithSteps(assertion));
    this.#ofAddedTests = groupBy(
      all.filter(({ assertion, testCase }) => addedTests.has(testCase) && !isTautology(assertion)),
      ({ assertion, testCase }) => `${testCase.path} ${assertion.relation}`,
    );
  }

  find(testCase: TestCase, assertion: RecordedAssertion): Move | undefined {
    const old = { assertion, testCase };
    const [same] = runningAsSurely(old, this.#byKeyAndSteps.get(keyWithSteps(assertion)));
    if (same) return { testCase: same.testCase, intact: true };
    const oldSteps = hashesOf(stepsIn(assertion.history));
    const candidates = runningAsSurely(old, this.#byKey.get(assertion.key)).map((now) => {
      const steps = hashesOf(stepsIn(now.assertion.history));
      const intact = countShared(steps, oldSteps) === steps.size;
      return { testCase: now.testCase, intact, isSimilar: similarity(steps, oldSteps) >= ALIKE };
    });
    return candidates.find(({ intact }) => intact) ?? candidates.find(({ isSimilar }) => isSimilar);
  }

  /** A test that is split is often reworded too. It is now in `path`, and `taken` are the tests that continue an old one. */
  findReworded(
    testCase: TestCase,
    assertion: RecordedAssertion,
    path: string,
    taken: ReadonlySet<TestCase>,
  ): Move | undefined {
    if (this.#reworded.has(assertion)) return this.#reworded.get(assertion);
    const unused = this.#ofAddedTests.get(`${path} ${assertion.relation}`) ?? [];
    // A statement that is written as before needs fewer words in common.
    const neededSimilarity = ({ statement }: RecordedAssertion): number =>
      statement.hash === assertion.statement.hash ? RELATED : 1 - RELATED;
    const found = runningAsSurely({ assertion, testCase }, unused).find(
      (now) =>
        !taken.has(now.testCase) &&
        wordSimilarity(assertion, now.assertion) >= neededSimilarity(now.assertion) &&
        compareStrength(assertion, now.assertion) !== 'looser',
    );
    if (found) unused.splice(unused.indexOf(found), 1);
    const move = found && { testCase: found.testCase, intact: false };
    this.#reworded.set(assertion, move);
    return move;
  }
}
