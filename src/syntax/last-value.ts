// For languages in which a function gives the value of its last expression.

import { block, conditionalNode, wrap } from './build.ts';
import { statementsOf } from './parts.ts';
import type { Kind, Node } from './tree.ts';

const GIVES_NO_VALUE: ReadonlySet<Kind> = new Set([
  ...(['nothing', 'return', 'throw', 'jump', 'yield', 'error'] as const),
  ...(['let', 'assign', 'class', 'loop', 'try', 'with'] as const),
]);

/** The body with a `return` before its last expression. */
export function returningLast(body: Node): Node {
  const statements = statementsOf(body);
  const last = statements.at(-1);
  if (!last || GIVES_NO_VALUE.has(last.kind) || (last.kind === 'fn' && last.name !== '')) return body;
  const returned =
    last.kind === 'if'
      ? conditionalNode('if', last.condition, returningLast(last.consequence), returningLast(last.alternative), last.at)
      : wrap('return', last, last.at);
  return block([...statements.slice(0, -1), returned]);
}

/** An `if` or a `try` that stands where a value is needed, as a block that gives the value. */
export function asValue(expression: Node): Node {
  return expression.kind === 'if' || expression.kind === 'try' ? block([returningLast(expression)]) : expression;
}

/** Undoes `returningLast`, for a body whose value nothing receives. */
export function withoutLastReturn(body: Node): Node {
  const statements = statementsOf(body);
  const last = statements.at(-1);
  if (last?.kind === 'if') {
    const [then, otherwise] = [withoutLastReturn(last.consequence), withoutLastReturn(last.alternative)];
    return block([...statements.slice(0, -1), conditionalNode('if', last.condition, then, otherwise, last.at)]);
  }
  // A `return` that the source spells out starts before its value.
  const wasAdded = last?.kind === 'return' && last.at?.start === last.value.at?.start;
  return wasAdded ? block([...statements.slice(0, -1), last.value]) : body;
}
