// What can be told of a value without running anything.

import { number, string, UNSET } from './build.ts';
import { node } from './create.ts';
import { argumentsOf, kid, lastName } from './query.ts';
import type { Node } from './tree.ts';

export const isScalar = ({ kind }: Node): boolean => kind === 'string' || kind === 'number' || kind === 'constant';
export const isContainer = ({ kind }: Node): boolean => kind === 'list' || kind === 'map';
export const isSpread = ({ kind }: Node): boolean => kind === 'spread';
export const isNullish = ({ kind, text }: Node): boolean =>
  kind === 'constant' && /^(null|undefined|unset)$/.test(text);

export function isLiteral(value: Node): boolean {
  return isScalar(value) || ((isContainer(value) || value.kind === 'pair') && value.children.every(isLiteral));
}

export function isText(value: Node | undefined): boolean {
  return value?.kind === 'string' || value?.kind === 'template';
}

/** The order of entries means nothing, unless a spread or a computed key makes it. */
export function inKeyOrder(entries: readonly Node[]): readonly Node[] {
  const isPlain = entries.every((entry) => entry.kind === 'pair' && isScalar(kid(entry, 0)));
  return isPlain ? entries.toSorted((a, b) => kid(a, 0).hash - kid(b, 0).hash) : entries;
}

/** `a && b && c` as its three parts. Anything else is one part. */
export function operands(value: Node, operator: string): Node[] {
  if (value.kind !== 'op' || value.text !== operator) return [value];
  return value.children.flatMap((part) => operands(part, operator));
}

function compared(operator: string, left: Node, right: Node): boolean | undefined {
  if (/^[=!]=$/.test(operator) && [left.hash, right.hash].includes(UNSET.hash))
    return (!truthOf(left) && !truthOf(right)) === (operator === '==');
  if (/^[=!]==?$/.test(operator)) {
    // Whether `null == undefined` or `1 == '1'` depends on the language.
    const coercible = operator.length === 2 && left.hash !== right.hash && left.kind !== right.kind;
    if (coercible && !isNullish(left) && !isNullish(right)) return undefined;
    const equal = left.hash === right.hash || (operator.length === 2 && isNullish(left) && isNullish(right));
    return equal === operator.startsWith('=');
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
      const truth = truthOf(kid(value, 0));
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
  const plain = !pieces.some((piece) => other.test(piece)) && !args.some(({ kind }) => /^(spread|pair)$/.test(kind));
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
  const [left, right] = [kid(value, 0), kid(value, 1)];
  if (value.text === '+' && (isText(left) || isText(right)))
    return weightOf(left) + weightOf(right) > MAX_FOLDED ? value : template([left, right]);
  if (left.kind !== 'number' || right.kind !== 'number') return value;
  const [a, b] = [Number(left.text), Number(right.text)];
  const result = { '+': a + b, '-': a - b, '*': a * b }[value.text];
  return result !== undefined && Math.abs(result) <= Number.MAX_SAFE_INTEGER ? number(result) : value;
}

/** The value whose length this is. */
export function measured(value: Node): Node | undefined {
  if (value.kind === 'size' || (value.kind === 'member' && /^(length|size)$/.test(value.text))) return kid(value, 0);
  if (value.kind !== 'call' || !/^(len|size|length)$/.test(lastName(value))) return undefined;
  return argumentsOf(value)[0] ?? kid(kid(value, 0), 0);
}
