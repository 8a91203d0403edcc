// Splits an expression such as `a.b(c).d` into its words.

import { NOTHING } from '../../syntax/create.ts';
import { dottedName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';

/** One word of `a.b(c).d`. */
export interface Link {
  readonly word: string;
  /** Undefined if the word is not called. */
  readonly args: readonly Node[] | undefined;
  /** The dotted name up to here. */
  readonly path: string;
  /** What the word is looked up on. */
  readonly receiver: Node;
}

export function linksOf(value: Node): Link[] {
  if (value.kind === 'member') {
    const { object, property } = value;
    const links = linksOf(object);
    links.push({ word: property, args: undefined, path: `${links.at(-1)?.path}.${property}`, receiver: object });
    return links;
  }
  if (value.kind === 'call') {
    const links = linksOf(value.callee);
    const last = links.pop() as Link;
    // In `a(b)(c)`, the second call has no word of its own.
    links.push({ word: last.args ? '' : last.word, args: value.args, path: last.path, receiver: last.receiver });
    return links;
  }
  return [
    { word: value.kind === 'name' ? value.text : '', args: undefined, path: dottedName(value), receiver: NOTHING },
  ];
}
