// The functions and constants of a file, paired between two versions of it.
import { groupBy } from '../model/collections.ts';
import { hashOfCode, type SourceNode, type SourceTree } from './source-tree.ts';

/** A function, macro or constant that stands in no function. */
export interface Definition {
  /** Tells it from the others in its file, and stays the same when its body changes. */
  readonly key: string;
  readonly node: SourceNode;
  /** A function's body, a constant's value, or the whole of a macro. */
  readonly body: SourceNode;
}

export interface ChangedDefinition extends Definition {
  /** Undefined if it is new. */
  readonly earlier?: Definition;
}

const PLAIN_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
/** How much of the text before an anonymous function stands in for its name. */
const LEADING_CHARACTERS = 80;

const withoutSpace = (text = ''): string => text.replace(/\s/g, '');

/** What a node defines, as other code calls it: `total` for `function total`, and for `exports.total = …`. */
export function nameOf(node: SourceNode): string | undefined {
  const target = node.child('name', 'left', 'pattern', 'key', 'property');
  if (target) return /[\p{L}\p{N}_$]+(?=['"]?$)/u.exec(target.text)?.[0];
  const isValue = node.role === 'function' && (node.field === 'value' || node.field === 'right');
  return isValue && node.parent ? nameOf(node.parent) : undefined;
}

function keyOf(node: SourceNode): string {
  const { parent, source, start } = node;
  const container = node.enclosing('container');
  const outerNames = container?.children.filter(({ field }) => ['name', 'type', 'trait'].includes(field)) ?? [];
  const receiverType = node.child('receiver')?.children[0]?.child('type');
  const leading = source.text.slice(Math.max(parent?.start ?? 0, start - LEADING_CHARACTERS), start);
  const own = node.child('name', 'left')?.text ?? leading;
  return withoutSpace([...outerNames.map(({ text }) => text), receiverType?.text, own].join('.'));
}

function constantValue(node: SourceNode): SourceNode | undefined {
  const [name, value] = [node.child('name', 'left'), node.child('value', 'right')];
  if (node.role !== 'binding' || !name || !value || !PLAIN_NAME.test(name.text)) return undefined;
  // A name such as `__all__` lists what the file offers, so it belongs with the declarations.
  if (name.text.startsWith('__')) return undefined;
  return value.descendants().some(({ role }) => role === 'function') ? undefined : value;
}

function definitionsIn(node: SourceNode): Definition[] {
  if (node.role === 'macro') return [{ key: keyOf(node), node, body: node }];
  const body = node.role === 'function' ? node.child('body') : constantValue(node);
  if (body) return [{ key: keyOf(node), node, body }];
  return node.role === 'inert' ? [] : node.children.flatMap(definitionsIn);
}

/** The definitions of `after` that are new, or have another body than in `before`. */
export function changedDefinitions(before: SourceTree | undefined, after: SourceTree): ChangedDefinition[] {
  const waiting = groupBy(before ? definitionsIn(before.root) : [], ({ key }) => key);
  // Overloads share a key, so the unchanged ones find each other first.
  const changed = definitionsIn(after.root).filter(({ key, body }) => {
    const namesakes = waiting.get(key) ?? [];
    const hash = hashOfCode(body);
    const same = namesakes.findIndex((other) => hashOfCode(other.body) === hash);
    if (same >= 0) namesakes.splice(same, 1);
    return same < 0;
  });
  return changed.map((definition) => ({ ...definition, earlier: waiting.get(definition.key)?.shift() }));
}

/** The names that a file offers to other code. */
export function declaredNames({ root }: SourceTree): string[] {
  const isOffered = (node: SourceNode): boolean => {
    if (node.role === 'binding') return !node.enclosing('function') || node.child('left')?.text.includes('.') === true;
    return ['function', 'container', 'macro', 'declaration'].includes(node.role ?? '');
  };
  return root
    .descendants()
    .filter(isOffered)
    .flatMap((node) => nameOf(node) ?? []);
}
