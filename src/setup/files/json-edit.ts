// Adds to and removes from a JSON file, so that the user's layout and comments stay as they are.
// jsonc-parser finds the places. Its own `modify` is not used, because that reformats the lines next to an insertion
// and deletes the comments next to a removal, and `uninstall` must restore a file byte for byte.
import type { Node } from 'jsonc-parser';
import { GateError } from '../../model/error.ts';
import { isJsoncComment, jsoncTokens, parseJsonc } from '../../model/jsonc.ts';

/** A value, and its place in the text. */
export interface JsonNode {
  /** Set if the value is a member of an object. */
  readonly key?: string;
  /** Where the key starts, or else the value. */
  readonly start: number;
  readonly valueStart: number;
  readonly end: number;
  readonly value: unknown;
  /** The members of an object, or the items of an array. */
  readonly children: readonly JsonNode[];
}

const MAX_DEPTH = 100;
const DEFAULT_INDENT = '  ';
const INDENT_BEFORE_KEY = /^[ \t]+(?=")/m;
const LEADING_INDENT = /^[ \t]*/;
const LEADING_LINE_BREAK = /^\n[ \t]*/;

function toJsonNode(node: Node): JsonNode {
  const [key, member] = node.children ?? [];
  if (node.type === 'property' && key && member) return { ...toJsonNode(member), key: key.value, start: node.offset };

  const children = (node.children ?? []).map(toJsonNode);
  let value: unknown = node.value;
  if (node.type === 'array') value = children.map((child) => child.value);
  if (node.type === 'object') value = Object.fromEntries(children.map((child) => [child.key, child.value]));
  return { start: node.offset, valueStart: node.offset, end: node.offset + node.length, value, children };
}

/** Comments and trailing commas are accepted, as in the editors that these files are written with. */
export function parseJson(path: string, text: string): JsonNode {
  const { root, errorOffset, isTooDeep } = parseJsonc(text, MAX_DEPTH);
  if (isTooDeep) throw new GateError(`${path} is nested more than ${MAX_DEPTH} levels deep, so it was not edited.`);
  if (root && errorOffset === undefined) return toJsonNode(root);

  // An error at the end of the file belongs to the last line that holds something.
  const line = text.trimEnd().slice(0, errorOffset).split('\n').length;
  throw new GateError(`${path}:${line}: This is not valid JSON. Mend it, and run the command again.`);
}

export function countComments(text: string): number {
  return [...jsoncTokens(text)].filter(isJsoncComment).length;
}

/** If a key is there twice, the last one counts, as it does for `JSON.parse`. */
export function memberOf(parent: JsonNode | undefined, key: string): JsonNode | undefined {
  return parent?.children.findLast((child) => child.key === key);
}

function indentOfLineAt(text: string, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset) + 1;
  return LEADING_INDENT.exec(text.slice(lineStart))?.[0] ?? '';
}

function insertAt(text: string, offset: number, insertion: string): string {
  return text.slice(0, offset) + insertion + text.slice(offset);
}

/** Adds `value` at the end of an array. With `key`, adds it at the end of an object. */
export function appendChild(text: string, parent: JsonNode, value: unknown, key?: string): string {
  const indentStep = INDENT_BEFORE_KEY.exec(text)?.[0] ?? DEFAULT_INDENT;
  const parentIndent = indentOfLineAt(text, parent.valueStart);
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const json = label + JSON.stringify(value, null, indentStep);
  const lines = `\n${json}`.replaceAll('\n', `\n${parentIndent}${indentStep}`);

  const lastChild = parent.children.at(-1);
  if (lastChild) return insertAt(text, lastChild.end, `,${lines}`);
  return insertAt(text, parent.valueStart + 1, `${lines}\n${parentIndent}`);
}

/** Comments may stand before the comma. */
function withoutLeadingComma(text: string): string {
  for (const token of jsoncTokens(text)) {
    if (token.text === ',') return text.slice(0, token.offset) + text.slice(token.offset + 1);
    if (!isJsoncComment(token)) break;
  }
  return text;
}

/** Undoes `appendChild`, and keeps any comment beside the child. */
export function removeChild(text: string, parent: JsonNode, child: JsonNode): string {
  const previous = parent.children[parent.children.indexOf(child) - 1];
  const gapStart = previous?.end ?? parent.valueStart + 1;
  const gap = withoutLeadingComma(text.slice(gapStart, child.start));
  const comments = gap.trim() === '' ? '' : gap;

  let rest = text.slice(child.end);
  if (!previous) rest = withoutLeadingComma(rest);
  if (parent.children.length === 1) rest = rest.replace(LEADING_LINE_BREAK, '');
  return text.slice(0, gapStart) + comments + rest;
}
