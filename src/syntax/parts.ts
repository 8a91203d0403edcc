// The named parts of a node whose kind is not known. A node of another kind has no such part, and gives `NOTHING`.

import { NOTHING } from './create.ts';
import type { Kind, Node, NodeOf } from './tree.ts';

/** The `f` of `f(a)`. */
export function calleeOf(value: Node): Node {
  return value.kind === 'call' ? value.callee : NOTHING;
}

export function argumentsOf(value: Node): readonly Node[] {
  return value.kind === 'call' ? value.args : [];
}

export function firstArgumentOf(value: Node): Node {
  return argumentsOf(value)[0] ?? NOTHING;
}

/** The `a` of `a.b` and of `a[b]`. */
export function objectOf(value: Node): Node {
  return value.kind === 'member' || value.kind === 'index' ? value.object : NOTHING;
}

/** The `a` of `a.b(c)`. */
export function receiverOf(value: Node): Node {
  return objectOf(calleeOf(value));
}

/** The `a` of `a.b`, `a[b]`, `a(b)`, `new a`, `await a` and the like. */
export function innerValueOf(value: Node): Node {
  if (value.kind === 'call') return value.callee;
  return 'value' in value && value.children.length === 1 ? value.value : objectOf(value);
}

/** `value`, and each value that it is called on or read from: `a.b(c)`, `a.b` and `a`. */
export function chainOf(value: Node): Node[] {
  const isAccess = isKind(value, 'member', 'index', 'call', 'size', 'new', 'await', 'outcome', 'another');
  return isAccess ? [value, ...chainOf(innerValueOf(value))] : [value];
}

/** The `a` of `a: b`, and of the keyword argument `a=b`. */
export function entryKey(entry: Node): Node {
  return entry.kind === 'pair' ? entry.key : NOTHING;
}

/** The `b` of `a: b`. */
export function entryValue(entry: Node): Node {
  return entry.kind === 'pair' ? entry.value : NOTHING;
}

export function parametersOf(definition: Node): readonly Node[] {
  return definition.kind === 'fn' ? definition.parameters : [];
}

/** For a function or a class. */
export function decoratorsOf(definition: Node): readonly Node[] {
  return definition.kind === 'fn' || definition.kind === 'class' ? definition.decorators : [];
}

/** For a function or a class. */
export function bodyOf(definition: Node): Node {
  return definition.kind === 'fn' || definition.kind === 'class' ? definition.body : NOTHING;
}

/** The statements of a block. Any other node is one statement. */
export function statementsOf(body: Node): readonly Node[] {
  return body.kind === 'block' ? body.items : [body];
}

export function isKind<Wanted extends Kind>(value: Node, ...kinds: readonly Wanted[]): value is NodeOf<Wanted> {
  return (kinds as readonly Kind[]).includes(value.kind);
}
