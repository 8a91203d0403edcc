import { readFileSync } from 'node:fs';
import { Language, Parser, type Tree, type TreeCursor } from 'web-tree-sitter';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?path';
import { GateError, messageOf } from '../model/error.ts';
import { cachedCharacters, favourStartUp } from '../system/engine.ts';
import { Revisions } from './revision.ts';
import type { Node, SourceFile, Span } from './tree.ts';

/** A file is past one of the limits on size, nesting and work. The message completes "It …". */
export class TooComplex extends Error {}

/** Shared by all code with the same text, in any version of any file. */
export interface Memo {
  lowered?: Node;
}

/** A grammar's node, copied out of WebAssembly memory, without punctuation. */
export interface GrammarNode extends Span {
  readonly type: string;
  readonly named: boolean;
  readonly field: string;
  /** None, if the memo is filled already. */
  readonly children: GrammarNode[];
  readonly memo?: Memo;
}

export interface Parsed {
  readonly root: GrammarNode;
  /** The grammar met an error. */
  readonly damaged: boolean;
  /** The text of each part past `MAX_DEPTH`, which stands in the tree as an error. */
  readonly tooDeep: readonly string[];
}

interface Reading {
  /** Whatever else in the file the meaning of a function depends on. */
  readonly context?: string;
  /** To be parsed in place of the source's text, with all code at the same offsets. */
  readonly text?: string;
}

export interface Grammar {
  file(source: SourceFile, reading?: Reading): Parsed;
  /** Parses `text`, whose first character stands at `offset` in the source. */
  fragment(source: SourceFile, text: string, offset: number): Parsed;
}

export const MAX_DEPTH = 500;
/** The parser reports every hundred operations, and needs a few for each character unless it is lost in errors. */
const MAX_REPORTS_PER_CHARACTER = 0.5;
const PUNCTUATION = new Set(['(', ')', '{', '}', '[', ']', ',', ';', '.', '"', "'", '`']);
/** Nodes that mean the same wherever they stand, and that no rule looks into from outside. */
const SELF_CONTAINED = /^(expression_statement|function_(declaration|definition|item)|method_declaration)$/;
const MIN_MEMO_CHARACTERS = 100;

interface Copying {
  readonly cursor: TreeCursor;
  readonly source: SourceFile;
  readonly offset: number;
  readonly memos?: Map<string, Memo>;
  readonly tooDeep: string[];
}

/** A fault of the machine or of the installation, which says nothing about the tests. */
function parserFailure(error: unknown): GateError {
  const cause = messageOf(error);
  const remedy = /memory|OOM/i.test(cause)
    ? 'WebAssembly reserves about 10 GB of address space. Raise `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler.'
    : 'Check that the machine has free memory, and install agent-gate again.';
  return new GateError(`The parser for tests failed, so nothing was judged: ${cause}\n${remedy}`);
}

class TreeSitter implements Grammar {
  readonly #parser: Parser;
  readonly #language: Language;
  readonly #revisions = new Revisions();
  /** By type id, filled as types are met. */
  readonly #named: boolean[] = [];
  /** By context, and then by text. */
  readonly #memos = new Map<string, Map<string, Memo>>();
  #memoSize = 0;
  #lastPath?: string;

  constructor(language: Language) {
    this.#language = language;
    this.#parser = new Parser().setLanguage(language);
  }

  #parse(text: string, earlier?: Tree): Tree {
    let reports = 1000 + text.length * MAX_REPORTS_PER_CHARACTER;
    // The grammars take a NUL for the end of the input, where the compilers read on, as in a comment or a string.
    const input = text.replaceAll('\0', '\x01');
    let tree: Tree | null;
    try {
      tree = this.#parser.parse(input, earlier, { progressCallback: () => --reports < 0 });
    } catch (error) {
      throw parserFailure(error);
    }
    earlier?.delete();
    if (!tree) {
      this.#parser.reset();
      throw new TooComplex('has too many syntax errors');
    }
    if (!earlier || !tree.rootNode.hasError) return tree;
    // How the parser recovers from an error must not depend on what it parsed before.
    tree.delete();
    return this.#parse(text);
  }

  #memo(memos: Map<string, Memo>, text: string): Memo {
    const memo = memos.get(text) ?? {};
    if (!memo.lowered) this.#memoSize += text.length;
    memos.set(text, memo);
    return memo;
  }

  #copy(copying: Copying, depth: number): GrammarNode | undefined {
    const { cursor, source, offset, memos, tooDeep } = copying;
    const id = cursor.nodeTypeId;
    const type = this.#language.types[id] ?? 'ERROR';
    this.#named[id] ??= cursor.nodeIsNamed;
    const named = this.#named[id];
    if (!named && PUNCTUATION.has(type)) return undefined;
    const field = this.#language.fields[cursor.currentFieldId] ?? '';
    const start = named ? cursor.startIndex + offset : 0;
    const end = named ? cursor.endIndex + offset : 0;
    if (named && depth > MAX_DEPTH) {
      tooDeep.push(source.text.slice(start, end));
      return { type: 'ERROR', named, field, children: [], source, start, end, memo: undefined };
    }
    const tooDeepBefore = tooDeep.length;
    const isUnit = memos && end - start >= MIN_MEMO_CHARACTERS && SELF_CONTAINED.test(type);
    const memo = isUnit ? this.#memo(memos, source.text.slice(start, end)) : undefined;
    const children: GrammarNode[] = [];
    if (named && type !== 'identifier' && !memo?.lowered && cursor.gotoFirstChild()) {
      do {
        const child = this.#copy(copying, depth + 1);
        if (child) children.push(child);
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    // A memo would hide the deep parts from the next version.
    return {
      type,
      named,
      field,
      children: children,
      source,
      start,
      end,
      memo: tooDeep.length > tooDeepBefore ? undefined : memo,
    };
  }

  #read(tree: Tree, place: Omit<Copying, 'cursor' | 'tooDeep'>): Parsed {
    const cursor = tree.walk();
    try {
      const tooDeep: string[] = [];
      const root = this.#copy({ ...place, cursor, tooDeep }, 0) as GrammarNode;
      return { root, damaged: tree.rootNode.hasError, tooDeep };
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  file(source: SourceFile, { context = '', text = source.text }: Reading = {}): Parsed {
    const version = { path: source.path, text };
    const tree = this.#parse(text, this.#revisions.take(version));
    // The memos are a cache. The second version of a file gains most from it, so it is not emptied then.
    const isSecondVersion = source.path === this.#lastPath;
    this.#lastPath = isSecondVersion ? undefined : source.path;
    if (!isSecondVersion && this.#memoSize > cachedCharacters()) {
      this.#memos.clear();
      this.#memoSize = 0;
    }
    const memos = this.#memos.get(context) ?? new Map<string, Memo>();
    this.#memos.set(context, memos);
    if (tree.rootNode.hasError) return this.#read(tree, { source, offset: 0 });
    this.#revisions.keep(version, tree.copy());
    return this.#read(tree, { source, offset: 0, memos });
  }

  fragment(source: SourceFile, text: string, offset: number): Parsed {
    const parsed = this.#read(this.#parse(text), { source, offset });
    if (parsed.tooDeep.length > 0) throw new TooComplex(`is nested more than ${MAX_DEPTH} levels deep`);
    return parsed;
  }
}

let started: Promise<void> | undefined;
const grammars = new Map<string, Promise<Grammar>>();

function start(): Promise<void> {
  favourStartUp();
  return Parser.init({ wasmBinary: readFileSync(runtime), locateFile: () => runtime, printErr: () => {} });
}

async function load(path: string): Promise<Grammar> {
  try {
    started ??= start();
    await started;
    return new TreeSitter(await Language.load(readFileSync(path)));
  } catch (error) {
    throw parserFailure(error);
  }
}

/** `path` is that of a WebAssembly file. */
export function grammarAt(path: string): Promise<Grammar> {
  const grammar = grammars.get(path) ?? load(path);
  grammars.set(path, grammar);
  return grammar;
}
