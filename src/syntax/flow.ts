// The rules for branches and loops that several languages share.

import { block, call, leaf, list, name, number, op } from './build.ts';
import { NOTHING, node, withSpan } from './create.ts';
import { fields, type Lowering, type LoweringRule } from './lower.ts';
import type { GrammarNode } from './parser.ts';
import { isNothing, kid } from './query.ts';
import type { Node } from './tree.ts';
import { measured } from './values.ts';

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
  const [start = NOTHING] = block([first]).children;
  const counter = kid(start, 0);
  const step = node('assign', [counter, op('+', counter, number(1))]);
  const startsAtZero = start.kind === 'let' && kid(start, 1).text === '0' && block([first]).children.length === 1;
  if (!startsAtZero || condition.text !== '<' || kid(condition, 0).hash !== counter.hash || next.hash !== step.hash)
    return block([first, repeat(condition, block([body, next]))]);
  const bound = kid(condition, 1);
  return node('loop', [list([counter]), call(name('enumerate'), [measured(bound) ?? bound]), body]);
}
