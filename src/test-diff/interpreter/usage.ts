// What the text of a function or a file says about the use of its names.

import { NOTHING } from '../../syntax/create.ts';
import { dottedName, kid, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { destructure } from '../suite.ts';

interface Usage {
  readonly mentions: Map<string, number>;
  /** Names whose value is changed in place. */
  readonly mutated: Set<string>;
  /** Names that Python's `global` and `nonlocal` take from outside. */
  readonly borrowed: Set<string>;
}

const MUTATOR =
  /^(push\w*|append|add|addAll|insert|extend\w*|set|put|update|pop|shift|unshift|splice|remove|clear|delete|sort|reverse|truncate|retain)$/;
/** By the children, which every copy of a node shares. */
const usages = new WeakMap<readonly Node[], Usage>();

function note(item: Node, usage: Usage): void {
  const { kind, text, children } = item;
  const first = kid(item, 0);
  if (kind === 'name') usage.mentions.set(text, (usage.mentions.get(text) ?? 0) + 1);
  else if (kind === 'member' && MUTATOR.test(text)) usage.mutated.add(dottedName(first));
  else if (kind === 'assign' && /^(index|member)$/.test(first.kind)) usage.mutated.add(dottedName(kid(first, 0)));
  else if (kind === 'unary' && text === '&') usage.mutated.add(dottedName(first));
  else if (kind === 'borrow') for (const borrowed of children) usage.borrowed.add(borrowed.text);
  if (kind !== 'export') for (const child of children) note(child, usage);
}

export function usageIn(code: Node): Usage {
  const known = usages.get(code.children);
  if (known) return known;
  const usage: Usage = { mentions: new Map(), mutated: new Set(), borrowed: new Set() };
  note(code, usage);
  usages.set(code.children, usage);
  return usage;
}

/** Nothing in `code` reads the names that a pattern declares there. */
export function isUnread(pattern: Node, code: Node): boolean {
  const { mentions } = usageIn(code);
  return destructure(pattern, NOTHING).every(([key]) => key === '_' || (mentions.get(key) ?? 0) < 2);
}

/** A declaration whose value is computed only for its effect. */
export function isForEffect(declaration: Node, code: Node): boolean {
  const value = kid(declaration, 1);
  return value.kind !== 'fn' && isUnread(kid(declaration, 0), code) && someNode(value, ({ kind }) => kind === 'call');
}
