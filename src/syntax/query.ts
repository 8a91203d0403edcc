// Questions about a node that any language may ask.
import { calleeOf } from './parts.ts';
import type { Node } from './tree.ts';

export function isNothing({ kind }: Node): boolean {
  return kind === 'nothing';
}

/** `root` and everything below it. Each distinct node is visited once, since evaluated trees share their parts. */
export function descendants(root: Node): Set<Node> {
  return descendantsOfAll([root]);
}

export function descendantsOfAll(roots: Iterable<Node>): Set<Node> {
  const seen = new Set(roots);
  for (const item of seen) {
    for (const child of item.children) seen.add(child);
  }
  return seen;
}

/** The variables and functions that `root` or any node below it names. */
export function namesUsedIn(root: Node): string[] {
  return [...descendants(root)].flatMap(({ kind, text }) => (kind === 'name' ? text : []));
}

/** Whether `root` or any node below it passes `test`. */
export function someNode(root: Node, test: (item: Node) => boolean): boolean {
  for (const item of descendants(root)) {
    if (test(item)) return true;
  }
  return false;
}

export function contains(outer: Node, inner: Node): boolean {
  return someNode(outer, ({ hash }) => hash === inner.hash);
}

/** `a.b().c` as "a.b.c". A parameter is written `$`. */
export function dottedName(value: Node): string {
  if (value.kind === 'member') return `${dottedName(value.object)}.${value.property}`;
  if (value.kind === 'call') return dottedName(value.callee);
  if (value.kind === 'parameter') return '$';
  return value.kind === 'name' ? value.text : '';
}

/** `a.b.c()` as "c". */
export function lastName(value: Node): string {
  return value.kind === 'call' ? lastName(value.callee) : value.text;
}

/** As `lastName`, but `new Set(a)` is "Set". */
export function calledName(value: Node): string {
  const callee = calleeOf(value);
  return callee.kind === 'new' ? callee.value.text : lastName(value);
}

/** The value of a keyword argument, or of a key in a literal. */
export function option(items: readonly Node[], key: string): Node | undefined {
  const found = items.findLast((item) => item.kind === 'pair' && item.key.text === key);
  return found?.kind === 'pair' ? found.value : undefined;
}

/** The arguments that are not keyword arguments. */
export function positional(items: readonly Node[]): Node[] {
  return items.filter(({ kind }) => kind !== 'pair');
}

/** Whether this is the callback by which a test tells its runner that it has ended. */
export function isDone({ kind, text }: Node): boolean {
  return kind === 'parameter' && text === 'done';
}
