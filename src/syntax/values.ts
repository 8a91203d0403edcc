// What can be told of a value without running anything.

import { number, string, UNSET } from './build.ts';
import { node } from './create.ts';
import { entryKey, receiverOf } from './parts.ts';
import { lastName } from './query.ts';
import type { BinaryNode, Node } from './tree.ts';

export const isScalar = ({ kind }: Node): boolean => kind === 'string' || kind === 'number' || kind === 'constant';
export const isContainer = ({ kind }: Node): boolean => kind === 'list' || kind === 'map';
export const isSpread = ({ kind }: Node): boolean => kind === 'spread';
export const isNullish = ({ kind, text }: Node): boolean => kind === 'constant' && text !== 'true' && text !== 'false';

/** `a && b` or `a || b`. */
export function isLogical(value: Node): value is BinaryNode & { readonly operator: '&&' | '||' } {
  return value.kind === 'op' && (value.operator === '&&' || value.operator === '||');
}

export function isLiteral(value: Node): boolean {
  return isScalar(value) || ((isContainer(value) || value.kind === 'pair') && value.children.every(isLiteral));
}

export function isText(value: Node | undefined): boolean {
  return value?.kind === 'string' || value?.kind === 'template';
}

/** The order of entries means nothing, unless a spread or a computed key makes it. */
export function inKeyOrder(entries: readonly Node[]): readonly Node[] {
  const isPlain = entries.every((entry) => isScalar(entryKey(entry)));
  return isPlain ? entries.toSorted((a, b) => entryKey(a).hash - entryKey(b).hash) : entries;
}

/** `a && b && c` as its three parts. Anything else is one part. */
export function operands(value: Node, operator: string): Node[] {
  if (value.kind !== 'op' || value.text !== operator) return [value];
  return value.children.flatMap((part) => operands(part, operator));
}

function isLooselyEqual(left: Node, right: Node): boolean | undefined {
  if (left.hash === UNSET.hash || right.hash === UNSET.hash) return !truthOf(left) && !truthOf(right);
  if (isNullish(left) || isNullish(right)) return isNullish(left) && isNullish(right);
  // Whether `1 == '1'` depends on the language.
  return left.kind === right.kind ? left.hash === right.hash : undefined;
}

function compared(operator: string, left: Node, right: Node): boolean | undefined {
  if (operator === '===' || operator === '!==') return (left.hash === right.hash) === (operator === '===');
  if (operator === '==' || operator === '!=') {
    const isEqual = isLooselyEqual(left, right);
    return isEqual === undefined ? undefined : isEqual === (operator === '==');
  }
  if (left.kind !== 'number' || right.kind !== 'number') return undefined;
  const gap = Number(left.text) - Number(right.text);
  if (Number.isNaN(gap)) return undefined;
  return { '>': gap > 0, '>=': gap >= 0, '<': gap < 0, '<=': gap <= 0 }[operator];
}

function truthOfOperation({ text: operator, children }: Node): boolean | undefined {
  if (operator !== '&&' && operator !== '||') {
    const [left, right] = children;
    return left && right && isScalar(left) && isScalar(right) ? compared(operator, left, right) : undefined;
  }
  const decisive = operator === '||';
  const truths = children.map(truthOf);
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

/** A condition's value, if it is the same on every run. */
export function truthOf(value: Node): boolean | undefined {
  switch (value.kind) {
    case 'constant':
      return value.text === 'true';
    case 'number':
      return Number(value.text) !== 0;
    case 'string':
      return value.text !== '';
    case 'list':
      // An empty list is true in JavaScript and false in Python.
      return value.children.length > 0 && !value.children.some(isSpread) ? true : undefined;
    case 'not': {
      const truth = truthOf(value.value);
      return truth === undefined ? undefined : !truth;
    }
    case 'op':
      return truthOfOperation(value);
    case 'unary':
      return value.text === 'typeof' || undefined;
    default:
      return undefined;
  }
}

/** Pieces of text and the values between them. Neighbouring literals become one. */
export function template(pieces: readonly Node[]): Node {
  const merged: Node[] = [];
  for (const piece of pieces.flatMap((item) => (item.kind === 'template' ? item.children : item))) {
    const last = merged.at(-1);
    if (piece.kind !== 'string' && piece.kind !== 'number') merged.push(piece);
    else if (last?.kind === 'string') merged[merged.length - 1] = string(last.text + piece.text);
    else if (piece.text !== '') merged.push(string(piece.text));
  }
  const [first = string('')] = merged;
  return merged.length <= 1 && first.kind === 'string' ? first : node('template', merged);
}

/** A format and its arguments as a template. `hole` matches a plain placeholder, and `other` any other. */
export function formatted(format: Node, args: readonly Node[], hole: RegExp, other: RegExp): Node | undefined {
  const pieces = format.kind === 'string' ? format.text.split(hole) : [];
  const plain =
    !pieces.some((piece) => other.test(piece)) && !args.some(({ kind }) => kind === 'spread' || kind === 'pair');
  if (!plain || pieces.length !== args.length + 1) return undefined;
  return template(pieces.flatMap((piece, index) => [string(piece), ...args.slice(index, index + 1)]));
}

/** Longer text stays a sum, so that doubling a string again and again costs nothing. */
const MAX_FOLDED = 100_000;
const weightOf = ({ text, children }: Node): number =>
  children.reduce((sum, item) => sum + 100 + item.text.length, text.length);

/** Works out sums and products of numbers, and joins text. */
export function folded(value: Node): Node {
  if (value.kind === 'template')
    return value.children.some((piece) => weightOf(piece) > MAX_FOLDED) ? value : template(value.children);
  if (value.kind !== 'op') return value;
  const { left, right } = value;
  if (value.text === '+' && (isText(left) || isText(right)))
    return weightOf(left) + weightOf(right) > MAX_FOLDED ? value : template([left, right]);
  if (left.kind !== 'number' || right.kind !== 'number') return value;
  const [a, b] = [Number(left.text), Number(right.text)];
  const result = { '+': a + b, '-': a - b, '*': a * b }[value.text];
  return result !== undefined && Math.abs(result) <= Number.MAX_SAFE_INTEGER ? number(result) : value;
}

/** For `a.length`, `a.size()` and `len(a)`, returns `a`. */
export function valueWhoseSize(value: Node): Node | undefined {
  if (value.kind === 'size') return value.value;
  if (value.kind === 'member') return ['length', 'size'].includes(value.property) ? value.object : undefined;
  if (value.kind !== 'call' || !['len', 'length', 'size'].includes(lastName(value))) return undefined;
  return value.args[0] ?? receiverOf(value);
}
