// Adds a value to a user's YAML or JSON, or takes one out, and leaves every other byte as it was.
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  parseDocument,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Pointer } from '../../model/problem.ts';
import { withFinalNewline } from './stamped.ts';

type Collection = YAMLMap | YAMLSeq;

function startOf(item: unknown): number {
  const node = isPair(item) ? item.key : item;
  return (isNode(node) && node.range?.[0]) || 0;
}

/** The range of a block collection takes in the comments that follow it; that of its last value does not. */
function endOf(item: unknown): number {
  if (isPair(item)) return Math.max(endOf(item.key), endOf(item.value));
  if (isCollection(item) && !item.flow) return endOf(item.items.at(-1));
  return (isNode(item) && item.range?.[1]) || 0;
}

const lineStart = (text: string, offset: number): number => text.slice(0, offset).lastIndexOf('\n') + 1;
const lineEnd = (text: string, offset: number): number => text.indexOf('\n', offset - 1) + 1;
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';
const nodeAt = (document: Document, pointer: Pointer): unknown => document.getIn(pointer, true) ?? undefined;

/** `value` under the keys of `pointer`. A number stands for a list. */
function nested(pointer: Pointer, value: unknown): unknown {
  return pointer.reduceRight((inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }), value);
}

function intoBlock(text: string, offset: number, indent: string, addition: unknown): string {
  const lines = stringify(addition, { lineWidth: 0 }).replace(/^(?=.)/gm, indent);
  return text.slice(0, offset) + lines + text.slice(offset);
}

function intoFlow(text: string, collection: Collection, addition: unknown): string {
  const last: unknown = collection.items.at(-1);
  const open = startOf(collection) + 1;
  const offset = last ? endOf(last) : open;
  const onOwnLine = last !== undefined && lineStart(text, startOf(last)) >= open;
  const indent = indentAt(text, startOf(last));
  const step = indent.slice(indentAt(text, open).length) || '  ';
  const members = JSON.stringify(addition, null, onOwnLine ? step : 0).slice(1, -1);
  const laidOut = onOwnLine ? members.trimEnd().replaceAll(`\n${step}`, `\n${indent}`) : members;
  return text.slice(0, offset) + (last ? ',' : '') + laidOut + text.slice(offset);
}

/** Adds `value` at `pointer`, last in its collection, with the keys that lead there. */
export function spliceIn(original: string, pointer: Pointer, value: unknown): string {
  return withFinalNewline(original, (text) => {
    const document = parseDocument(text);
    const depth = pointer.findLastIndex((_, index) => isCollection(nodeAt(document, pointer.slice(0, index))));
    if (depth < 0) return intoBlock(text, text.length, '', nested(pointer, value));
    const collection = nodeAt(document, pointer.slice(0, depth)) as Collection;
    if (collection.flow) return intoFlow(text, collection, nested(pointer.slice(depth), value));
    const indent = indentAt(text, startOf(collection));
    // A key with nothing after it.
    const bare = isMap(collection) && collection.items.find(({ key }) => isScalar(key) && key.value === pointer[depth]);
    if (bare)
      return intoBlock(text, lineEnd(text, endOf(bare)), `${indent}  `, nested(pointer.slice(depth + 1), value));
    return intoBlock(text, lineEnd(text, endOf(collection)), indent, nested(pointer.slice(depth), value));
  });
}

/** Takes out the value at `pointer`, and the mappings that held nothing else. */
export function spliceOut(original: string, pointer: Pointer): string {
  return withFinalNewline(original, (text) => {
    const collection = nodeAt(parseDocument(text), pointer.slice(0, -1));
    if (!isCollection(collection)) return text;
    const items: readonly unknown[] = collection.items;
    if (isMap(collection) && items.length === 1 && pointer.length > 1) return spliceOut(text, pointer.slice(0, -1));
    const step = pointer.at(-1);
    const index = items.findIndex((item, at) => (isPair(item) && isScalar(item.key) ? item.key.value : at) === step);
    const [previous, item, next] = [items[index - 1], items[index], items[index + 1]];
    const cut = (from: number, to: number): string => text.slice(0, from) + text.slice(to);
    if (index < 0) return text;
    if (!collection.flow) return cut(lineStart(text, startOf(item)), lineEnd(text, endOf(item)));
    return previous ? cut(endOf(previous), endOf(item)) : cut(startOf(item), next ? startOf(next) : endOf(item));
  });
}
