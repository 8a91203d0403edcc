// What walking through a test finds: assertions, the steps before them, and the conditions on them.

import type { Node, Span } from '../../syntax/tree.ts';
import { type Assertion, isTautology, strengthOf } from '../assertions/assertion.ts';

/** Why an assertion cannot fail its test. */
export type IneffectiveReason = 'unreachable' | 'swallowed' | 'unawaited';

/** The steps taken so far, the latest first. */
export interface History {
  readonly step: Node;
  readonly earlier?: History;
  readonly hash: number;
}

/** A condition that some code runs on. */
export interface Guard {
  readonly condition: Node;
  readonly hash: number;
  /** How many callbacks deep it stands. */
  readonly callbackDepth: number;
  /** The code under it always fails the test, or leaves it by a skip or an error. */
  verdict?: 'fails' | 'ends';
  /** How strong the best assertion is that runs where the condition does not hold. Infinite if the test then ends. */
  alternativeStrength: number;
}

/** Where in a test the walk is. */
export interface Place {
  readonly guards: readonly Guard[];
  readonly history?: History;
  /** The row of a table, and the subtest, that it is in. */
  readonly row?: Node;
  readonly subtest?: string;
  /** It is in a loop whose rows are not known. */
  readonly inUnknownLoop: boolean;
  readonly callbackDepth: number;
  readonly ineffective?: IneffectiveReason;
  /** The statement that makes it ineffective. */
  readonly cause?: Span;
  /** The statement, as written. */
  readonly statement: Node;
  /** Inside a helper, the statement of the test or the hook that led there. */
  readonly caller?: Node;
}

export interface RecordedAssertion extends Assertion, Place {
  readonly key: number;
  guards: readonly Guard[];
  /** It counts only when its statement is awaited. */
  pending?: boolean;
  ineffective?: IneffectiveReason;
  cause?: Span;
}

export interface Skip {
  readonly how: string;
  /** All of them hold when the test is skipped. */
  readonly conditions: readonly Node[];
  readonly subtest?: string;
  readonly row?: Node;
  readonly at?: Span;
}

export const isReachable = ({ ineffective }: RecordedAssertion): boolean => ineffective !== 'unreachable';

export const isPending = ({ pending }: RecordedAssertion): boolean => pending === true;

/** The conditions that leave a way past the assertion. */
export const bypassableGuards = ({ guards }: RecordedAssertion): Guard[] =>
  guards.filter(({ alternativeStrength }) => alternativeStrength !== Infinity);

/** The strength of the strongest that can fail. */
export const strongestOf = (assertions: readonly RecordedAssertion[]): number =>
  assertions.reduce(
    (most, assertion) =>
      assertion.ineffective || isTautology(assertion) ? most : Math.max(most, strengthOf(assertion)),
    0,
  );

/** How many conditions let the test pass without this assertion, and without one as strong. */
export const countBypasses = (assertion: RecordedAssertion): number =>
  assertion.guards.filter(({ alternativeStrength }) => alternativeStrength < strengthOf(assertion)).length;

/** The latest first, back to `since`. */
export function stepsIn(history: History | undefined, since?: History): Node[] {
  const steps: Node[] = [];
  for (let at = history; at && at !== since; at = at.earlier) steps.push(at.step);
  return steps;
}
