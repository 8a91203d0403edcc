// What the text of a function or a file says about the use of its names.
import { destructure } from '../suite.ts';
import { dotted, holds, kid, NOTHING, type Node } from '../syntax/node.ts';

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
  const { kind, text, kids } = item;
  const first = kid(item, 0);
  if (kind === 'name') usage.mentions.set(text, (usage.mentions.get(text) ?? 0) + 1);
  else if (kind === 'member' && MUTATOR.test(text)) usage.mutated.add(dotted(first));
  else if (kind === 'assign' && /^(index|member)$/.test(first.kind)) usage.mutated.add(dotted(kid(first, 0)));
  else if (kind === 'unary' && text === '&') usage.mutated.add(dotted(first));
  else if (kind === 'borrow') for (const borrowed of kids) usage.borrowed.add(borrowed.text);
  if (kind !== 'export') for (const child of kids) note(child, usage);
}

export function usageIn(code: Node): Usage {
  const known = usages.get(code.kids);
  if (known) return known;
  const usage: Usage = { mentions: new Map(), mutated: new Set(), borrowed: new Set() };
  note(code, usage);
  usages.set(code.kids, usage);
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
  return value.kind !== 'fn' && isUnread(kid(declaration, 0), code) && holds(value, ({ kind }) => kind === 'call');
}
