// The rules for branches and loops that several languages share.

import { binding, block, call, forLoop, leaf, list, name, number, op } from './build.ts';
import { NOTHING, node, withSpan } from './create.ts';
import { fields, type Lowering, type LoweringRule } from './lower.ts';
import type { GrammarNode } from './parser.ts';
import { isNothing } from './query.ts';
import type { Node } from './tree.ts';
import { valueWhoseSize } from './values.ts';

export const jump: LoweringRule = ({ type }) => leaf('jump', type.replace(/_.*/, ''));
export const conditional: LoweringRule = fields('if', 'condition', 'consequence', 'alternative');

/** A loop whose rows are not spelt out. */
export function repeat(condition: Node, body: Node): Node {
  return node('loop', [NOTHING, node('while', [condition]), body]);
}

export const whileLoop: LoweringRule = (syntax, lower) =>
  repeat(lower.field(syntax, 'condition'), lower.field(syntax, 'body'));

/** Pairs of a condition and a body as a chain of `if`. The one without a condition is the default. */
export function branches(arms: readonly (readonly [Node, Node])[]): Node {
  const fallback = arms.find(([condition]) => isNothing(condition))?.[1] ?? NOTHING;
  const tested = arms.filter(([condition]) => !isNothing(condition));
  return tested.reduceRight(
    (rest, [condition, body]) => node('if', [condition, body, rest], '', condition.at),
    fallback,
  );
}

/** The body of a `case`, whose `break` leaves only the switch. */
export function caseBody(body: readonly Node[]): Node {
  return block(block(body).children.filter(({ kind }) => kind !== 'jump'));
}

/** The rule for a grammar's `case` nodes, of which `key` is the value. */
export function cases(subject: Node, arms: readonly GrammarNode[], key: string, lower: Lowering): Node {
  return branches(
    arms.map((arm) => {
      const value = lower.field(arm, key);
      const body = caseBody(lower.each(arm.children.filter((item) => item.named && item.field !== key)));
      return [isNothing(value) || isNothing(subject) ? value : withSpan(op('==', subject, value), value.at), body];
    }),
  );
}

/** `for (first; condition; next) body`. One that counts up from zero is a loop over its bound. */
export function counting(first: Node, condition: Node, next: Node, body: Node): Node {
  const [start, ...others] = block([first]).items;
  if (start?.kind === 'let' && start.value.text === '0' && others.length === 0 && condition.kind === 'op') {
    const counter = start.target;
    const increment = binding('assign', counter, op('+', counter, number(1)));
    if (condition.operator === '<' && condition.left.hash === counter.hash && next.hash === increment.hash) {
      const rows = valueWhoseSize(condition.right) ?? condition.right;
      return forLoop(list([counter]), call(name('enumerate'), [rows]), body);
    }
  }
  return block([first, repeat(condition, block([body, next]))]);
}
