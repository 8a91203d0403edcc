import { groupBy } from '../../model/collections.ts';
import { isTautology } from '../assertions/assertion.ts';
import { type RecordedAssertion, stepsIn } from '../interpreter/recorded-assertion.ts';
import type { Case } from './cases.ts';
import { hashesOf, likeness, shared, wordsOfClaim } from './features.ts';
import { candidateLimit } from './pairing.ts';
import { isSkipped } from './skips.ts';
import { shift } from './strength.ts';

interface Arrival {
  readonly check: RecordedAssertion;
  readonly home: Case;
}

/** Where an assertion went, and whether it still says the same after the same steps. */
export interface Move {
  readonly home: Case;
  readonly intact: boolean;
}

/** The share of its names and values that a reworded assertion keeps. */
const LEAST_LIKENESS = 0.7;

const keyWithSteps = ({ key, history }: RecordedAssertion): string => `${key} ${history?.hash}`;
const waysPast = ({ check, home }: Arrival): number => check.guards.length + home.run.skips.length;

/** The assertions that the change adds, wherever they are. An old one that is among them has moved. */
export class AddedAssertions {
  readonly #byKey: Map<number, Arrival[]>;
  /** Finds an assertion that moved with its steps, however many others say the same. */
  readonly #byKeyAndSteps: Map<string, Arrival[]>;
  /** Those of new tests, by file and relation. Each can take the place of one that said nearly the same. */
  readonly #spare: Map<string, Arrival[]>;
  readonly #reworded = new Map<RecordedAssertion, Move | undefined>();

  constructor(added: readonly (readonly [Case, Iterable<RecordedAssertion>])[], newcomers: ReadonlySet<Case>) {
    const running = added.filter(([home]) => home.test.role === 'test' && !isSkipped(home.run));
    const all = running.flatMap(([home, checks]) =>
      [...checks].filter(({ ineffective: flaw }) => !flaw).map((check) => ({ check, home })),
    );
    this.#byKey = groupBy(all, ({ check }) => check.key);
    this.#byKeyAndSteps = groupBy(all, ({ check }) => keyWithSteps(check));
    this.#spare = groupBy(
      all.filter(({ check, home }) => newcomers.has(home) && !isTautology(check)),
      ({ check, home }) => `${home.path} ${check.relation}`,
    );
  }

  #fit(was: Arrival, candidates: readonly Arrival[] = []): Arrival[] {
    return candidates
      .slice(0, candidateLimit(candidates.length))
      .filter((is) => is.home.rank >= was.home.rank && waysPast(is) <= waysPast(was));
  }

  find(old: Case, check: RecordedAssertion): Move | undefined {
    const was = { check, home: old };
    const [same] = this.#fit(was, this.#byKeyAndSteps.get(keyWithSteps(check)));
    if (same) return { home: same.home, intact: true };
    const steps = hashesOf(stepsIn(check.history));
    const candidates = this.#fit(was, this.#byKey.get(check.key)).map(({ check: twin, home }) => {
      const theirs = hashesOf(stepsIn(twin.history));
      return { home, intact: shared(theirs, steps) === theirs.size, close: likeness(theirs, steps) >= 0.5 };
    });
    return candidates.find(({ intact }) => intact) ?? candidates.find(({ close }) => close);
  }

  /** A test that is split is often reworded too. `taken` are the new tests that continue an old one. */
  findReworded(old: Case, check: RecordedAssertion, taken: ReadonlySet<Case>): Move | undefined {
    if (this.#reworded.has(check)) return this.#reworded.get(check);
    const spare = this.#spare.get(`${old.path} ${check.relation}`) ?? [];
    const words = wordsOfClaim(check);
    const found = this.#fit({ check, home: old }, spare).find(
      (is) =>
        !taken.has(is.home) &&
        likeness(words, wordsOfClaim(is.check)) >= LEAST_LIKENESS &&
        shift(check, is.check) !== 'looser',
    );
    if (found) spare.splice(spare.indexOf(found), 1);
    const move = found && { home: found.home, intact: false };
    this.#reworded.set(check, move);
    return move;
  }
}
