// What the text of a function or a file says about the use of its names.

import { NOTHING } from '../../syntax/create.ts';
import { isKind } from '../../syntax/parts.ts';
import { destructure } from '../../syntax/patterns.ts';
import { dottedName, someNode } from '../../syntax/query.ts';
import type { BindingNode, Node } from '../../syntax/tree.ts';
import { MUTATES } from '../known-names.ts';

interface Usage {
  /** How often each name occurs, its declaration included. */
  readonly mentions: Map<string, number>;
  /** Names whose value is changed in place. */
  readonly mutated: Set<string>;
  /** Names that a statement such as `global` takes from outside. */
  readonly outerNames: Set<string>;
}

/** By the children, which every copy of a node shares. */
const usages = new WeakMap<readonly Node[], Usage>();

/** The value that a node changes in place, or hands out a pointer to. */
function mutatedBy(item: Node): Node | undefined {
  if (item.kind === 'member') return MUTATES.has(item.property) ? item.object : undefined;
  if (item.kind === 'assign') return isKind(item.target, 'index', 'member') ? item.target.object : undefined;
  return item.kind === 'unary' && item.operator === '&' ? item.operand : undefined;
}

function note(item: Node, usage: Usage): void {
  const { kind, text, children } = item;
  if (kind === 'export') return;
  if (kind === 'name') usage.mentions.set(text, (usage.mentions.get(text) ?? 0) + 1);
  if (kind === 'borrow') for (const outerName of children) usage.outerNames.add(outerName.text);
  const mutated = mutatedBy(item);
  if (mutated) usage.mutated.add(dottedName(mutated));
  for (const child of children) note(child, usage);
}

export function usageIn(code: Node): Usage {
  const known = usages.get(code.children);
  if (known) return known;
  const usage: Usage = { mentions: new Map(), mutated: new Set(), outerNames: new Set() };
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
export function isForEffect({ target, value }: BindingNode, code: Node): boolean {
  return value.kind !== 'fn' && isUnread(target, code) && someNode(value, ({ kind }) => kind === 'call');
}
