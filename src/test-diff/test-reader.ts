import type { Parsed } from '../syntax/parser.ts';
import type { Node, SourceFile } from '../syntax/tree.ts';
import type { Framework } from './assertions/framework.ts';
import type { Lexical } from './lexical.ts';
import type { Frame, TestDeclaration } from './suite.ts';

export interface FoundTests {
  readonly root: Frame;
  readonly declared: readonly TestDeclaration[];
}

/** The languages whose tests can be parsed. The engine gets this from its caller. */
export interface TestReaders {
  /** Whether `readerFor` has a reader for this file. It loads nothing. */
  isParsed(path: string): boolean;
  /** Returns the same object for all files of one language, and undefined for a language that is not parsed. */
  readerFor(path: string): Promise<TestReader | undefined>;
}

/** Returns the text of a file after the change, or undefined if there is no such file. */
export type ReadText = (path: string) => Promise<string | undefined>;

/** How one file brings another into the test run, as Rust's `mod` lines do. */
export interface ModuleLinks {
  /** Whether no file links to the new file at `path`. `changedTexts` are the language's files that the change writes. */
  isOrphan(path: string, changedTexts: readonly string[], read: ReadText): Promise<boolean>;
  /** Whether the link with this title, which the change removes from `path`, leads to a file that still has tests. */
  leadsToTests(path: string, title: string, read: ReadText): Promise<boolean>;
}

export interface TestReader {
  readonly lexical: Lexical;
  parse(source: SourceFile): Promise<{ readonly tree: Node } & Omit<Parsed, 'root'>>;
  /** `whole` is false for a source file, of which only the inline tests count. */
  find(tree: Node, source: SourceFile, whole: boolean): FoundTests;
  /** How surely the usual runners collect the file: 0 is not at all. A test that moves down this scale is lost. */
  collected(source: SourceFile): number;
  /** Only for a language whose runner does not find a file unless another file links to it. */
  readonly moduleLinks?: ModuleLinks;
  readonly frameworks: readonly Framework[];
  /** A condition is a boolean, so that "is true" and "equals true" say the same. */
  readonly typed?: boolean;
  /** A test's parameters name its fixtures. */
  readonly fixtures?: boolean;
  /** An assignment makes a variable of its function, and leaves an outer one of that name alone. */
  readonly assignsLocally?: boolean;
  /** A name can be imported by itself, or reached through its module. */
  readonly importsNames?: boolean;
  /** Modules whose names keep their prefix, however they are imported. */
  readonly libraries?: Readonly<Record<string, string>>;
}
