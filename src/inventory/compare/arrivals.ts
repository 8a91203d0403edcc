import { type Check, stepsIn } from '../behaviour/check.ts';
import type { Case } from './cases.ts';
import { hashesOf, likeness, shared } from './features.ts';
import { groupBy } from './pairing.ts';
import { isSkipped } from './skips.ts';

const MAX_CANDIDATES = 100;

/** The assertions that the change adds, wherever they are. An old one that is among them has moved. */
export class Arrivals {
  readonly #byKey: Map<number, { check: Check; home: Case }[]>;

  constructor(added: readonly (readonly [Case, Iterable<Check>])[]) {
    const running = added.filter(([home]) => home.test.role === 'test' && !isSkipped(home.run));
    const all = running.flatMap(([home, checks]) =>
      [...checks].filter(({ flaw }) => !flaw).map((check) => ({ check, home })),
    );
    this.#byKey = groupBy(all, ({ check }) => check.key);
  }

  /** Where the assertion went, and whether it brought its steps along. */
  find(old: Case, check: Check): { home: Case; intact: boolean } | undefined {
    const steps = hashesOf(stepsIn(check.history));
    const candidates = (this.#byKey.get(check.key) ?? [])
      .slice(0, MAX_CANDIDATES)
      .filter(
        ({ check: twin, home }) =>
          twin.guards.length <= check.guards.length &&
          home.rank >= old.rank &&
          home.run.skips.length <= old.run.skips.length,
      )
      .map(({ check: twin, home }) => {
        const theirs = hashesOf(stepsIn(twin.history));
        return { home, intact: shared(theirs, steps) === theirs.size, close: likeness(theirs, steps) >= 0.5 };
      });
    return candidates.find(({ intact }) => intact) ?? candidates.find(({ close }) => close);
  }
}
