import { readFileSync } from 'node:fs';
import { Language, Parser, type Tree, type TreeCursor } from 'web-tree-sitter';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?path';
import { favourStartUp } from '../../system/engine.ts';
import type { Node, Source, Span } from './node.ts';
import { Revisions } from './revision.ts';

/** A file is past one of the limits on size, nesting and work. The message completes "It …". */
export class TooComplex extends Error {}

/** Shared by all code with the same text, in any version of any file. */
export interface Memo {
  lowered?: Node;
}

/** A grammar's node, copied out of WebAssembly memory, without punctuation. */
export interface Syntax extends Span {
  readonly type: string;
  readonly named: boolean;
  readonly field: string;
  /** None, if the memo is filled already. */
  readonly kids: Syntax[];
  readonly memo?: Memo;
}

export interface Parsed {
  readonly root: Syntax;
  readonly damaged: boolean;
}

interface Reading {
  /** Whatever else in the file the meaning of a function depends on. */
  readonly context?: string;
  /** To be parsed in place of the source's text, and just as long. */
  readonly text?: string;
}

export interface Grammar {
  file(source: Source, reading?: Reading): Parsed;
  /** Parses `text`, whose first character stands at `offset` in the source. */
  fragment(source: Source, text: string, offset: number): Parsed;
}

const MAX_DEPTH = 500;
/** The parser reports every hundred operations, and needs a few for each character unless it is lost in errors. */
const MAX_REPORTS_PER_CHARACTER = 0.5;
const PUNCTUATION = new Set(['(', ')', '{', '}', '[', ']', ',', ';', '.', '"', "'", '`']);
/** Nodes that mean the same wherever they stand, and that no rule looks into from outside. */
const SELF_CONTAINED = /^(expression_statement|function_(declaration|definition|item)|method_declaration)$/;
const MIN_MEMO_CHARACTERS = 100;
const MAX_MEMO_CHARACTERS = 4_000_000;

interface Copying {
  readonly cursor: TreeCursor;
  readonly source: Source;
  readonly offset: number;
  readonly memos?: Map<string, Memo>;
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

  constructor(language: Language) {
    this.#language = language;
    this.#parser = new Parser().setLanguage(language);
  }

  #parse(text: string, earlier?: Tree): Tree {
    let reports = 1000 + text.length * MAX_REPORTS_PER_CHARACTER;
    const tree = this.#parser.parse(text, earlier, { progressCallback: () => --reports < 0 });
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

  #copy(copying: Copying, depth: number): Syntax | undefined {
    if (depth > MAX_DEPTH) throw new TooComplex(`is nested more than ${MAX_DEPTH} levels deep`);
    const { cursor, source, offset, memos } = copying;
    const id = cursor.nodeTypeId;
    const type = this.#language.types[id] ?? 'ERROR';
    this.#named[id] ??= cursor.nodeIsNamed;
    const named = this.#named[id];
    if (!named && PUNCTUATION.has(type)) return undefined;
    const field = this.#language.fields[cursor.currentFieldId] ?? '';
    const start = named ? cursor.startIndex + offset : 0;
    const end = named ? cursor.endIndex + offset : 0;
    const isUnit = memos && end - start >= MIN_MEMO_CHARACTERS && SELF_CONTAINED.test(type);
    const memo = isUnit ? this.#memo(memos, source.text.slice(start, end)) : undefined;
    const kids: Syntax[] = [];
    if (named && type !== 'identifier' && !memo?.lowered && cursor.gotoFirstChild()) {
      do {
        const child = this.#copy(copying, depth + 1);
        if (child) kids.push(child);
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    return { type, named, field, kids, source, start, end, memo };
  }

  #read(tree: Tree, place: Omit<Copying, 'cursor'>): Parsed {
    const cursor = tree.walk();
    try {
      return { root: this.#copy({ ...place, cursor }, 0) as Syntax, damaged: tree.rootNode.hasError };
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  file(source: Source, { context = '', text = source.text }: Reading = {}): Parsed {
    const version = { path: source.path, text };
    const tree = this.#parse(text, this.#revisions.take(version));
    if (this.#memoSize > MAX_MEMO_CHARACTERS) {
      this.#memos.clear();
      this.#memoSize = 0;
    }
    const memos = this.#memos.get(context) ?? new Map<string, Memo>();
    this.#memos.set(context, memos);
    if (tree.rootNode.hasError) return this.#read(tree, { source, offset: 0 });
    this.#revisions.keep(version, tree.copy());
    return this.#read(tree, { source, offset: 0, memos });
  }

  fragment(source: Source, text: string, offset: number): Parsed {
    return this.#read(this.#parse(text), { source, offset });
  }
}

let started: Promise<void> | undefined;
const grammars = new Map<string, Promise<Grammar>>();

function start(): Promise<void> {
  favourStartUp();
  return Parser.init({ wasmBinary: readFileSync(runtime), locateFile: () => runtime });
}

async function load(path: string): Promise<Grammar> {
  started ??= start();
  await started;
  return new TreeSitter(await Language.load(readFileSync(path)));
}

/** `path` is that of a WebAssembly file. */
export function grammarAt(path: string): Promise<Grammar> {
  const grammar = grammars.get(path) ?? load(path);
  grammars.set(path, grammar);
  return grammar;
}
