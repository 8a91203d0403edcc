import { readFileSync } from 'node:fs';
import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?path';
import { setEngineFlag } from '../../system/engine.ts';
import type { Source, Span } from './node.ts';

/** A file is past one of the limits on size, nesting and work. The message completes "It …". */
export class TooComplex extends Error {}

/** A grammar's node, copied out of WebAssembly memory, without punctuation. */
export interface Syntax extends Span {
  readonly type: string;
  readonly named: boolean;
  readonly field: string;
  readonly kids: Syntax[];
}

export interface Parsed {
  readonly root: Syntax;
  readonly damaged: boolean;
}

/** Parses `text`, whose first character stands at `offset` in the source. */
export type Parse = (source: Source, text?: string, offset?: number) => Parsed;

const MAX_DEPTH = 500;
/** The parser reports every hundred operations, and needs a few for each character unless it is lost in errors. */
const MAX_REPORTS_PER_CHARACTER = 0.5;
const PUNCTUATION = new Set(['(', ')', '{', '}', '[', ']', ',', ';', '.', '"', "'", '`']);

interface Symbols {
  readonly types: readonly string[];
  readonly fields: readonly (string | null)[];
  /** By type id, filled as types are met. */
  readonly named: boolean[];
}

function copy(cursor: TreeCursor, symbols: Symbols, source: Source, offset: number, depth: number): Syntax | undefined {
  if (depth > MAX_DEPTH) throw new TooComplex(`is nested more than ${MAX_DEPTH} levels deep`);
  const id = cursor.nodeTypeId;
  const type = symbols.types[id] ?? 'ERROR';
  symbols.named[id] ??= cursor.nodeIsNamed;
  const named = symbols.named[id];
  if (!named && PUNCTUATION.has(type)) return undefined;
  const field = symbols.fields[cursor.currentFieldId] ?? '';
  const [start, end] = named ? [cursor.startIndex + offset, cursor.endIndex + offset] : [0, 0];
  const kids: Syntax[] = [];
  if (named && type !== 'identifier' && cursor.gotoFirstChild()) {
    do {
      const child = copy(cursor, symbols, source, offset, depth + 1);
      if (child) kids.push(child);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return { type, named, field, kids, source, start, end };
}

let started: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parse>>();

function start(): Promise<void> {
  // V8 would optimise the grammars in the background and hold up the exit, which costs more than it ever gains.
  setEngineFlag('--liftoff-only');
  return Parser.init({ wasmBinary: readFileSync(runtime), locateFile: () => runtime });
}

async function load(grammar: string): Promise<Parse> {
  started ??= start();
  await started;
  const language = await Language.load(readFileSync(grammar));
  const parser = new Parser().setLanguage(language);
  const symbols: Symbols = { types: language.types, fields: language.fields, named: [] };
  return (source, text = source.text, offset = 0) => {
    let reports = 1000 + text.length * MAX_REPORTS_PER_CHARACTER;
    const tree = parser.parse(text, null, { progressCallback: () => --reports < 0 });
    if (!tree) {
      parser.reset();
      throw new TooComplex('has too many syntax errors');
    }
    const cursor = tree.walk();
    try {
      return { root: copy(cursor, symbols, source, offset, 0) as Syntax, damaged: tree.rootNode.hasError };
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

/** `grammar` is the path of a WebAssembly file. */
export function parserFor(grammar: string): Promise<Parse> {
  const parser = parsers.get(grammar) ?? load(grammar);
  parsers.set(grammar, parser);
  return parser;
}
