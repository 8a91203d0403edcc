// Values that code spells out, reduced to the scalars in them, so that `[3, 4]`, `(3, 4)` and `vec![3, 4]` are alike.

import type { Node } from '../../syntax/tree.ts';
import { isNullish, isScalar } from '../../syntax/values.ts';

const HOLDS_ITEMS: ReadonlySet<Node['kind']> = new Set(['list', 'map', 'pair', 'unmodelled', 'borrow', 'array']);
/** The entry under which a struct literal keeps the name of its type. */
const TYPE_KEY = '(type)';

/** Undefined unless the whole value is spelt out. A call on spelt-out values, such as `Some(7)`, counts as one. */
export function scalarsOf(value: Node): Node[] | undefined {
  if (isScalar(value)) return isNullish(value) ? [] : [value];
  if (value.kind === 'token' || (value.kind === 'pair' && value.key.text === TYPE_KEY)) return [];
  const isConstruction = value.kind === 'call' && value.args.length > 0;
  if (!isConstruction && !HOLDS_ITEMS.has(value.kind)) return undefined;
  const parts = (value.kind === 'call' ? value.args : value.children).map(scalarsOf);
  return parts.includes(undefined) ? undefined : parts.flatMap((part) => part ?? []);
}

export function answerOf(scalars: readonly Node[]): string {
  return scalars.map(({ text }) => text).join('\0');
}

/** What a base case or a guard for empty input compares with. */
export function isTrivial(scalars: readonly Node[]): boolean {
  const [only, second] = scalars;
  if (!only) return true;
  if (second) return scalars.every(({ kind, text }) => kind === 'constant' || text === '0' || text === '');
  return only.kind === 'number' ? Math.abs(Number(only.text)) <= 2 : only.kind === 'constant' || only.text.length <= 1;
}
