// In `before = load(); pay(); expect(load()).toBe(before)` the two sides are written alike, but are different values.

import { number } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { isKind } from '../../syntax/parts.ts';
import { descendants, descendantsOfAll } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer } from '../../syntax/values.ts';
import type { Assertion } from '../assertions/assertion.ts';

/** Knows when each variable got its value. A moment counts the steps so far, and the calls whose results were kept. */
export class Moments {
  readonly #steps: readonly Assertion[];
  readonly #ofResults = new Map<Node, number>();
  readonly #ofProperties = new Map<Node, number>();

  /** `steps` grows as the test is walked through. */
  constructor(steps: readonly Assertion[]) {
    this.#steps = steps;
  }

  get #now(): number {
    return this.#steps.length + this.#ofResults.size;
  }

  /** Notes that a variable now holds `value`. */
  note(value: Node): void {
    if (isKind(value, 'call', 'await') && !this.#ofResults.has(value)) this.#ofResults.set(value, this.#now + 1);
    if (value.kind === 'member' && !this.#ofProperties.has(value)) this.#ofProperties.set(value, this.#now);
  }

  #isEarlierResult(side: Node): boolean {
    return (this.#ofResults.get(side) ?? this.#now) < this.#now;
  }

  /** A list or a map that a call was given may have been filled since. */
  #wasHandedOn(side: Node): boolean {
    if (!isContainer(side)) return false;
    return descendantsOfAll([...this.#steps.map(({ subject }) => subject), ...this.#ofResults.keys()]).has(side);
  }

  #firstRead(side: Node): number {
    let first = this.#now;
    for (const part of descendants(side)) first = Math.min(first, this.#ofProperties.get(part) ?? first);
    return first;
  }

  /** If an assertion compares one expression at two moments, marks its expected value as another one, so that it can fail. */
  withDistinctSides(assertion: Assertion): Assertion {
    const { subject, expected } = assertion;
    const [other, ...rest] = expected;
    if (!other || other === subject || other.hash !== subject.hash) return assertion;
    const hasEarlierValue = [subject, other].some((side) => this.#isEarlierResult(side) || this.#wasHandedOn(side));
    if (!hasEarlierValue && this.#firstRead(subject) === this.#firstRead(other)) return assertion;
    return { ...assertion, expected: [node('another', [other, number(1)]), ...rest] };
  }
}
