// What `[ … ]`, `[[ … ]]` and `test` ask, as the conditions that all languages share.

import type { TestExpression, Word } from 'unbash';
import { call, member, name, not, op, string } from '../../syntax/build.ts';
import type { Node } from '../../syntax/tree.ts';
import { template } from '../../syntax/values.ts';
import { WILDCARD } from './words.ts';

const OPERATORS: ReadonlyMap<string, string> = new Map([
  ...(['=', '==', '-eq'] as const).map((written) => [written, '=='] as const),
  ['!=', '!='],
  ['-ne', '!='],
  ['-gt', '>'],
  ['-ge', '>='],
  ['-lt', '<'],
  ['-le', '<='],
  ['=~', 'case'],
]);

const isWildcard = (piece: Node | undefined): boolean => piece?.hash === WILDCARD.hash;

function unary(operator: string, operand: Node): Node {
  if (operator === '-z' || operator === '-n') return op(operator === '-z' ? '==' : '!=', operand, string(''));
  return call(name(`test ${operator}`), [operand]);
}

/** `*text*` asks for a part of the subject, and `text*` for its start. */
function matching(subject: Node, pattern: Node): Node | undefined {
  const pieces = pattern.kind === 'template' ? pattern.items : [pattern];
  if (!pieces.some(isWildcard)) return undefined;
  const [isOpenAtStart, isOpenAtEnd] = [isWildcard(pieces[0]), isWildcard(pieces.at(-1))];
  const fixed = pieces.slice(isOpenAtStart ? 1 : 0, isOpenAtEnd ? -1 : undefined);
  if (fixed.length === 0) return op('==', subject, subject);
  if (fixed.some(isWildcard)) return op('case', subject, pattern);
  const method = isOpenAtStart && isOpenAtEnd ? 'contains' : isOpenAtEnd ? 'startsWith' : 'endsWith';
  return call(member(subject, method), [template(fixed)]);
}

function binary(left: Node, written: string, right: Node): Node {
  const operator = OPERATORS.get(written) ?? written;
  const matched = operator === '==' || operator === '!=' ? matching(left, right) : undefined;
  if (!matched) return op(operator, left, right);
  return operator === '==' ? matched : not(matched);
}

/** The arguments of `test`, or those between `[` and `]`. */
export function conditionOfTest(args: readonly Node[]): Node {
  for (const [flag, operator] of [
    ['-o', '||'],
    ['-a', '&&'],
  ] as const) {
    const at = args.findIndex(({ kind, text }, position) => position > 0 && kind === 'string' && text === flag);
    if (at > 0 && args.length > 3)
      return op(operator, conditionOfTest(args.slice(0, at)), conditionOfTest(args.slice(at + 1)));
  }
  const [first, second, third] = args;
  if (first?.text === '!' && args.length > 1) return not(conditionOfTest(args.slice(1)));
  if (first && args.length === 1) return unary('-n', first);
  if (first && second && args.length === 2) return unary(first.text, second);
  return first && second && third && args.length === 3 ? binary(first, second.text, third) : call(name('test'), args);
}

/** What stands between `[[` and `]]`. */
export function conditionOfExpression(expression: TestExpression, valueOfWord: (word: Word) => Node): Node {
  const inner = (part: TestExpression): Node => conditionOfExpression(part, valueOfWord);
  switch (expression.type) {
    case 'TestUnary':
      return unary(expression.operator, valueOfWord(expression.operand));
    case 'TestBinary':
      return binary(valueOfWord(expression.left), expression.operator, valueOfWord(expression.right));
    case 'TestLogical':
      return expression.operands.map(inner).reduce((left, right) => op(expression.operator, left, right));
    case 'TestNot':
      return expression.negations.length % 2 === 1 ? not(inner(expression.operand)) : inner(expression.operand);
    case 'TestGroup':
      return inner(expression.expression);
  }
}
