// Assertions that some code throws.

import { call } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import type { Node } from '../../syntax/tree.ts';
import { isNullish } from '../../syntax/values.ts';
import type { Assertion } from './assertion.ts';
import { EXAMINED, makeAssertion } from './assertion.ts';

function withoutAwait(value: Node): Node {
  return value.kind === 'await' ? value.value : value;
}

/** What is expected to throw, as the steps that it takes. It may be given as a callback, a function or a promise. */
export function actionOf(thrower: Node, args: readonly Node[] = []): Node {
  if (thrower.kind === 'action') return node('action', thrower.items.map(withoutAwait));
  if (thrower.kind === 'call' && thrower.callee.kind === 'member' && thrower.callee.property === 'bind') {
    return node('action', [call(thrower.callee.object, thrower.args.slice(1))]);
  }
  const isFunction = thrower.kind === 'name' || thrower.kind === 'member' || args.length > 0;
  return node('action', [isFunction ? call(thrower, args) : thrower]);
}

/** A function that validates the error says nothing here: its own assertions are recorded where they stand. */
function isValidator(value: Node): boolean {
  return value.kind === 'action' && value.items.every((step) => step.children.length === 0);
}

export function throwing(action: Node, expected: readonly Node[], negated = false): Assertion {
  // A null stands for any error.
  const demands = expected.filter((item) => !isValidator(item) && !isNullish(item));
  return makeAssertion('throws', action, demands, negated, expected.some(isValidator) ? EXAMINED : undefined);
}
