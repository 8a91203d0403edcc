// Creates and copies nodes of any kind. This is the only code that knows which child is which named field.
import { hashAll, hashText, mix } from './hash.ts';
import type { Kind, Node, NodeOf, Span, UnmodelledNode } from './tree.ts';

type ModelledKind = Exclude<Kind, 'unmodelled'>;

const NO_CHILDREN: readonly Node[] = [];

function hashOf(kind: string, children: readonly Node[], text: string): number {
  return hashAll(children, mix(hashText(kind), hashText(text)));
}

export const NOTHING: Node = { kind: 'nothing', text: '', children: NO_CHILDREN, hash: hashOf('nothing', [], '') };

function assemble(kind: ModelledKind, text: string, children: readonly Node[], hash: number, at?: Span): Node {
  const first = children[0] ?? NOTHING;
  const second = children[1] ?? NOTHING;
  const third = children[2] ?? NOTHING;
  switch (kind) {
    case 'name':
    case 'string':
    case 'number':
    case 'constant':
    case 'regex':
    case 'token':
    case 'jump':
    case 'nothing':
    case 'empty':
    case 'parameter':
    case 'swallow':
      return { kind, text, children, hash, at };
    case 'not':
    case 'await':
    case 'spread':
    case 'return':
    case 'throw':
    case 'yield':
    case 'new':
    case 'borrow':
    case 'keys':
    case 'mark':
    case 'size':
    case 'outcome':
    case 'variable':
    case 'element':
    case 'entered':
      return { kind, text, children, hash, at, value: first };
    case 'member':
      return { kind, text, children, hash, at, object: first, property: text };
    case 'index':
      return { kind, text, children, hash, at, object: first, key: second };
    case 'call':
      return { kind, text, children, hash, at, callee: first, args: children.slice(1) };
    case 'op':
      return { kind, text, children, hash, at, operator: text, left: first, right: second };
    case 'unary':
      return { kind, text, children, hash, at, operator: text, operand: first };
    case 'pair':
      return { kind, text, children, hash, at, key: first, value: second };
    case 'let':
    case 'assign':
    case 'definition':
    case 'default':
      return { kind, text, children, hash, at, target: first, value: second };
    case 'import':
      return { kind, text, children, hash, at, localName: text, module: first.text, importedName: second.text };
    case 'fn':
      return {
        kind,
        text,
        children,
        hash,
        at,
        name: text,
        parameters: first.children,
        body: second,
        decorators: third.children,
      };
    case 'class':
      return {
        kind,
        text,
        children,
        hash,
        at,
        name: text,
        bases: first.children,
        body: second,
        decorators: third.children,
      };
    case 'if':
    case 'choice':
      return { kind, text, children, hash, at, condition: first, consequence: second, alternative: third };
    case 'loop':
      return { kind, text, children, hash, at, pattern: first, rows: second, body: third };
    case 'while':
    case 'skip':
      return { kind, text, children, hash, at, condition: first };
    case 'with': {
      const [pattern = NOTHING, resource = NOTHING] = first.children;
      return { kind, text, children, hash, at, pattern, resource, body: second };
    }
    case 'try':
      return { kind, text, children, hash, at, body: first, finalizer: second, handlers: children.slice(2) };
    case 'catch':
      return { kind, text, children, hash, at, types: first, pattern: second, body: third };
    default:
      return { kind, text, children, hash, at, items: children };
  }
}

/** For the functions of build.ts, and for kinds that are only a sequence of items. */
export function node<Wanted extends ModelledKind>(
  kind: Wanted,
  children: readonly Node[] = NO_CHILDREN,
  text = '',
  at?: Span,
): NodeOf<Wanted> {
  return assemble(kind, text, children, hashOf(kind, children, text), at) as NodeOf<Wanted>;
}

export function unmodelled(grammarType: string, children: readonly Node[], text = ''): UnmodelledNode {
  return {
    kind: 'unmodelled',
    text,
    children: children,
    hash: hashOf(grammarType, children, text),
    at: undefined,
    grammarType,
  };
}

/** A node of the same kind and text as `original`. The caller answers for the hash. */
export function copy<Original extends Node>(
  original: Original,
  children: readonly Node[],
  hash: number,
  at: Span | undefined,
): NodeOf<Original['kind']> {
  const model: Node = original;
  const result =
    model.kind === 'unmodelled'
      ? { kind: model.kind, text: model.text, children, hash, at, grammarType: model.grammarType }
      : assemble(model.kind, model.text, children, hash, at);
  return result as NodeOf<Original['kind']>;
}

/** The kind, or the grammar's name for a construct that has none. */
export function typeOf(item: Node): string {
  return item.kind === 'unmodelled' ? item.grammarType : item.kind;
}

/** `original` with other children, in the same place. */
export function withChildren<Original extends Node>(
  original: Original,
  children: readonly Node[],
): NodeOf<Original['kind']> {
  return copy(original, children, hashOf(typeOf(original), children, original.text), original.at);
}

/** `original` in another place. */
export function withSpan<Original extends Node>(original: Original, at: Span | undefined): NodeOf<Original['kind']> {
  return copy(original, original.children, original.hash, at);
}

/** A node that keeps the parts of `original`, and compares as equal to `model`. */
export function withHashOf(original: Node, model: Node): Node {
  return copy(original, original.children, model.hash, original.at);
}
