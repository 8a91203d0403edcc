// Takes a value apart as an index, a property or a pattern does.

import { member, number, UNDEFINED } from './build.ts';
import { node } from './create.ts';
import { descendants, isNothing, option } from './query.ts';
import type { Node } from './tree.ts';
import { isSpread } from './values.ts';

/** A part of a value. Where the value is spelt out, the part itself. */
export function pick(value: Node, key: Node): Node {
  const isSpeltOut = !value.children.some(isSpread);
  if (isSpeltOut && value.kind === 'list' && key.kind === 'number') return value.items[Number(key.text)] ?? UNDEFINED;
  if (key.kind !== 'string') return node('index', [value, key]);
  const found = isSpeltOut && value.kind === 'map' ? option(value.items, key.text) : undefined;
  return found ?? member(value, key.text);
}

/** In a pattern such as `Some(total)`, a name with a capital is a type or a variant. */
function isVariable({ kind, text }: Node): boolean {
  return kind === 'name' && !/^[A-Z]/.test(text);
}

/** Each name of a pattern, with its part of the value. */
export function destructure(pattern: Node, value: Node): [string, Node][] {
  switch (pattern.kind) {
    case 'nothing':
      return [];
    case 'name':
      return [[pattern.text, value]];
    case 'default':
      return destructure(pattern.target, isNothing(value) || value.hash === UNDEFINED.hash ? pattern.value : value);
    case 'list':
      return pattern.items.flatMap((item, index) => destructure(item, pick(value, number(index))));
    case 'map':
      return pattern.items.flatMap((item) =>
        item.kind === 'pair' ? destructure(item.value, pick(value, item.key)) : destructure(item, value),
      );
    default: {
      const variables = [...descendants(pattern)].filter(isVariable);
      return variables.map(({ text }, index) => [text, node('part', [value, number(index)])]);
    }
  }
}
