// In `before = load(); pay(); expect(load()).toBe(before)` the two sides are written alike, but are different values.

import { number } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { isKind } from '../../syntax/parts.ts';
import { descendants } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer } from '../../syntax/values.ts';
import type { Assertion } from '../assertions/assertion.ts';

/** Knows when each variable got its value. A moment counts the steps so far, and the calls whose results were kept. */
export class Moments {
  readonly #steps: readonly Assertion[];
  readonly #ofResults = new Map<Node, number>();
  readonly #ofProperties = new Map<Node, number>();
  /** All that is part of a step or of a kept call, as far as those have been searched. */
  readonly #handedOn = new Set<Node>();
  readonly #unsearchedResults: Node[] = [];
  #searchedSteps = 0;

  /** `steps` grows as the test is walked through. */
  constructor(steps: readonly Assertion[]) {
    this.#steps = steps;
  }

  get #now(): number {
    return this.#steps.length + this.#ofResults.size;
  }

  /** Notes that a variable now holds `value`. */
  note(value: Node): void {
    if (isKind(value, 'call', 'await') && !this.#ofResults.has(value)) {
      this.#ofResults.set(value, this.#now + 1);
      this.#unsearchedResults.push(value);
    }
    if (value.kind === 'member' && !this.#ofProperties.has(value)) this.#ofProperties.set(value, this.#now);
  }

  #isEarlierResult(side: Node): boolean {
    return (this.#ofResults.get(side) ?? this.#now) < this.#now;
  }

  /** An empty list or map that a call was given is there to be filled. */
  #mayHaveBeenFilled(side: Node): boolean {
    if (!isContainer(side) || side.children.length > 0) return false;
    const newSteps = this.#steps.slice(this.#searchedSteps).map(({ subject }) => subject);
    this.#searchedSteps = this.#steps.length;
    const pending = [...newSteps, ...this.#unsearchedResults.splice(0)];
    for (const part of pending) {
      if (!this.#handedOn.has(part)) for (const child of part.children) pending.push(child);
      this.#handedOn.add(part);
    }
    return this.#handedOn.has(side);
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
    const hasEarlierValue = [subject, other].some(
      (side) => this.#isEarlierResult(side) || this.#mayHaveBeenFilled(side),
    );
    if (!hasEarlierValue && this.#firstRead(subject) === this.#firstRead(other)) return assertion;
    return { ...assertion, expected: [node('another', [other, number(1)]), ...rest] };
  }
}
