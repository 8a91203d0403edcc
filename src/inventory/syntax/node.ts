// The one tree that every language is lowered to. It has no comments, types, quotes or layout.

export interface Source {
  readonly path: string;
  readonly text: string;
}

export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/**
 * Kinds that mean the same in every language, with `text` and then the children in brackets:
 *
 *   name, string, number, constant, regex   the value
 *   member  property [object]               index  [object, key]          call   [callee, ...arguments]
 *   op      operator [left, right]          not, await, spread  [value]   list, map, block  [...items]
 *   pair    [key, value]                    let, assign  [target, value]  import  local name [module, name]
 *   fn      name [parameters, body, marks]  class  name [bases, body, marks]
 *   if      [condition, then, else]         loop   [pattern, rows, body]  with   [pair of pattern and value, body]
 *   try     [body, finally, ...catch]       catch  [types, pattern, body] return, throw, jump  [value]
 *   skip    how [condition]                 error  what could not be parsed
 *
 * Anything else keeps the grammar's name for it.
 */
export interface Node {
  readonly kind: string;
  readonly text: string;
  readonly kids: readonly Node[];
  /** Equal for equal trees. */
  readonly hash: number;
  readonly at?: Span;
}

const WORD = 2 ** 32;

/** Combines two 53-bit hashes; the order counts. */
export function mix(a: number, b: number): number {
  let low = Math.imul((a >>> 0) ^ 0x9e3779b9, 0x85ebca6b) + Math.imul(b >>> 0, 0xc2b2ae35);
  let high = Math.imul((a / WORD) | 0, 0x27d4eb2f) + Math.imul(((b / WORD) | 0) ^ 0x7f4a7c15, 0x165667b1);
  low = Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) + high;
  high = Math.imul(high ^ (high >>> 13) ^ low, 0x297a2d39);
  return (high >>> 11) * WORD + ((low ^ (low >>> 16) ^ (high << 9)) >>> 0);
}

export function hashText(text: string): number {
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code ^ (low >>> 19), 0x5bd1e995);
  }
  return (high >>> 11) * WORD + (low >>> 0);
}

export function hashAll(nodes: readonly { readonly hash: number }[], seed = 0): number {
  let hash = seed;
  for (const item of nodes) hash = mix(hash, item.hash);
  return hash;
}

const NO_KIDS: readonly Node[] = [];

export function node(kind: string, kids: readonly Node[] = NO_KIDS, text = '', at?: Span): Node {
  return { kind, text, kids, hash: hashAll(kids, mix(hashText(kind), hashText(text))), at };
}

export function placed({ kind, text, kids, hash }: Node, at: Span | undefined): Node {
  return { kind, text, kids, hash, at };
}

export const leaf = (kind: string, text: string): Node => node(kind, NO_KIDS, text);
export const name = (text: string): Node => leaf('name', text);
export const string = (text: string): Node => leaf('string', text);
export const number = (value: number): Node => leaf('number', String(value));
export const list = (items: readonly Node[]): Node => node('list', items);
export const pair = (key: Node, value: Node): Node => node('pair', [key, value]);
export const member = (object: Node, property: string): Node => node('member', [object], property);
export const call = (callee: Node, args: readonly Node[]): Node => node('call', [callee, ...args]);
export const op = (operator: string, left: Node, right: Node): Node => node('op', [left, right], operator);

export const NOTHING = node('nothing');
export const TRUE = leaf('constant', 'true');
export const FALSE = leaf('constant', 'false');
export const NULL = leaf('constant', 'null');
export const UNDEFINED = leaf('constant', 'undefined');
/** The zero value of a field that a struct's literal leaves out. */
export const UNSET = leaf('constant', 'unset');

export function kid(parent: Node, index: number): Node {
  return parent.kids[index] ?? NOTHING;
}

export function isNothing({ kind }: Node): boolean {
  return kind === 'nothing';
}

export function not(value: Node): Node {
  return value.kind === 'not' ? kid(value, 0) : node('not', [value], '', value.at);
}

/** Nested blocks are flattened, so that braces do not count. */
export function block(statements: readonly Node[]): Node {
  return node(
    'block',
    statements.flatMap((item) => (item.kind === 'block' ? item.kids : isNothing(item) ? [] : item)),
  );
}

export function fn(title: string, parameters: readonly Node[], body: Node, marks: readonly Node[] = []): Node {
  return node('fn', [list(parameters), block([body]), list(marks)], title);
}

export function skip(how: 'skipped' | 'inverted' | 'unfocused', condition: Node, at: Span | undefined): Node {
  return node('skip', [condition], how, at);
}

/** Visits each distinct node once, since evaluated trees share their parts. */
export function descendants(root: Node): Set<Node> {
  const seen = new Set([root]);
  for (const item of seen) for (const child of item.kids) seen.add(child);
  return seen;
}

export function holds(root: Node, test: (item: Node) => boolean): boolean {
  for (const item of descendants(root)) if (test(item)) return true;
  return false;
}

/** `a.b().c` as "a.b.c". */
export function dotted(value: Node): string {
  if (value.kind === 'member') return `${dotted(kid(value, 0))}.${value.text}`;
  if (value.kind === 'call') return dotted(kid(value, 0));
  if (value.kind === 'parameter') return '$';
  return value.kind === 'name' ? value.text : '';
}

export function lastName(value: Node): string {
  return value.kind === 'call' ? lastName(kid(value, 0)) : value.text;
}

export function argumentsOf(value: Node): readonly Node[] {
  return value.kind === 'call' ? value.kids.slice(1) : NO_KIDS;
}

/** The value of a keyword argument, or of a key in a literal. */
export function option(items: readonly Node[], key: string): Node | undefined {
  return items.findLast((item) => item.kind === 'pair' && kid(item, 0).text === key)?.kids[1];
}

export function positional(items: readonly Node[]): Node[] {
  return items.filter(({ kind }) => kind !== 'pair');
}

export const contains = (outer: Node, inner: Node): boolean => holds(outer, ({ hash }) => hash === inner.hash);

/** Keeps its own parts, and compares as equal to `model`. */
export function lookingLike({ kind, text, kids, at }: Node, model: Node): Node {
  return { kind, text, kids, hash: model.hash, at };
}

/** The value of something that has been recorded already, and is no further step. */
export const outcome = (value: Node): Node => node('outcome', [value]);

/** An argument from unknown code. It is known by its place, so that its name does not count. */
export function parameter(key: string, index: number, depth: number): Node {
  return lookingLike(leaf('parameter', key), node('parameter', [number(index), number(depth)]));
}

/** The callback by which a test tells its runner that it has ended. */
export const isDone = ({ kind, text }: Node): boolean => kind === 'parameter' && text === 'done';

/** Binds `local` to the name `imported` of a module; an empty name stands for the module itself. */
export function importing(local: string, module: string, imported: string): Node {
  return node('import', [string(module), string(imported)], local);
}
