// Reads the YAML that users write, and says where each value stands.
import { type Document, isMap, isNode, isScalar, isSeq } from 'yaml';
import type { Parsed, Pointer, Problem, Unparsed } from './problem.ts';
import { dataOf } from './yaml-data.ts';
import { lineAt, parseSyntax, YamlError, type YamlSyntax } from './yaml-syntax.ts';

export interface YamlDocument {
  readonly data: unknown;
  /** The line of a value, or of its nearest ancestor that exists. */
  lineOf(pointer: Pointer): number;
}

const MAX_CHARACTERS = 1 << 20;
/** For example `key:` or a list's `-`, followed by a no-break space. */
const NO_BREAK_SPACE_IN_SYNTAX = /^[ -]*([\w.]+:)?\u00a0/;

function refuse(message: string, remedy: string): Unparsed {
  return { problems: [{ line: 1, message, remedy }] };
}

export const FILE_TOO_LARGE = refuse('The file is larger than 1 MiB.', 'Make it smaller.');

/** Finds what copying from a web page or a chat leaves in a file. The parser's own message would not name it. */
function pasteProblem(text: string): Problem | undefined {
  const lines = text.split('\n');
  const fence = lines.findIndex((line) => line.startsWith('```'));
  if (fence >= 0) return { line: fence + 1, message: 'This line is a Markdown fence.', remedy: 'Remove it.' };
  const space = lines.findIndex((line) => NO_BREAK_SPACE_IN_SYNTAX.test(line));
  if (space < 0) return undefined;
  return { line: space + 1, message: 'This line has a no-break space.', remedy: 'Type an ordinary space there.' };
}

/** The offset of the key or list item that `pointer` leads to, or of the last one on the way that exists. */
function offsetOf({ contents }: Document.Parsed, pointer: Pointer): number {
  let node: unknown = contents;
  let offset = contents?.range[0] ?? 0;
  for (const step of pointer) {
    let start: unknown;
    if (isSeq(node)) {
      node = node.items[Number(step)];
      start = node;
    } else if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
      node = pair?.value;
      start = pair?.key;
    }
    if (!isNode(start) || !start.range) break;
    offset = start.range[0];
  }
  return offset;
}

let latest: { readonly text: string; readonly syntax: YamlSyntax } | undefined;

/** A caller that asks for a line mostly does so at once, so the latest syntax tree is kept. */
function syntaxOf(text: string): YamlSyntax {
  if (latest?.text !== text) latest = { text, syntax: parseSyntax(text) };
  return latest.syntax;
}

/** Few callers ask for a line, so a document does not keep its syntax tree until one does. */
function lineFinder(text: string): YamlDocument['lineOf'] {
  let parsed: YamlSyntax | undefined;
  return (pointer) => {
    parsed ??= syntaxOf(text);
    return lineAt(parsed.lines, offsetOf(parsed.document, pointer));
  };
}

/** Reads YAML or JSON. Numbers that would lose their spelling, such as `010` or `1.10`, stay text. */
export function parseYaml(text: string): Parsed<YamlDocument> {
  if (text.length > MAX_CHARACTERS) return FILE_TOO_LARGE;
  if (text.includes('\0')) return refuse('The file is not UTF-8 text; it may be UTF-16.', 'Save it as UTF-8.');
  try {
    return { value: { data: dataOf(syntaxOf(text)), lineOf: lineFinder(text) } };
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    return { problems: [pasteProblem(text) ?? error.problem] };
  }
}
