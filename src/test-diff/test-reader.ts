// What the comparison of tests needs to know about a language. Each folder in languages/ provides it.

import type { Lexical } from '../syntax/lexical.ts';
import type { Parsed } from '../syntax/parser.ts';
import type { Node, SourceFile } from '../syntax/tree.ts';
import type { Framework } from './assertions/framework.ts';
import type { Frame, TestDeclaration } from './suite.ts';

export interface FoundTests {
  readonly root: Frame;
  readonly declarations: readonly TestDeclaration[];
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

/** How surely the usual runners collect a file. A test that moves down this scale is lost. */
export const COLLECTED = { never: 0, perhaps: 1, surely: 2 } as const;
export type Collected = (typeof COLLECTED)[keyof typeof COLLECTED];

/** How one file brings another into the test run, as Rust's `mod` lines do. */
export interface ModuleLinks {
  /** Whether no file links to the new file at `path`. `changedTexts` are the language's files that the change writes. */
  isOrphan(path: string, changedTexts: readonly string[], read: ReadText): Promise<boolean>;
  /** Whether the link with this title, which the change removes from `path`, leads to a file that still has tests. */
  leadsToTests(path: string, title: string, read: ReadText): Promise<boolean>;
}

/** How a test file gets at the helpers of another. */
export interface HelperRules {
  /** The name by which other files know this one. */
  moduleName(path: string): string;
  /** Whether `from` sees the helpers in `path` unasked. If undefined, it does if it mentions the module's name. */
  readonly isVisible?: (from: string, path: string) => boolean | undefined;
  /** Nothing comes from another file without an import. */
  readonly needsImport?: true;
}

/** For noticing that a test takes one of its names from another module than before. */
export interface ImportRules {
  /** Spells a module in one way, whichever file imports it and however. */
  readonly resolve?: (module: string, from: string) => string;
  /** Matches the modules that offer the same names, so that a move from one to another changes no test. */
  readonly interchangeable?: RegExp;
}

/** One row of a table, taken out of its wrapping. */
export interface UnwrappedRow {
  readonly values: Node;
  /** Statements that run before the test for this row, such as a skip. */
  readonly markers?: readonly Node[];
}

export interface TestReader {
  /** Matches the paths of the language's files. */
  readonly files: RegExp;
  readonly lexical: Lexical;
  /** Each matches a line of source code, without comments and strings, that declares something. */
  readonly declarationLines: readonly RegExp[];
  parse(source: SourceFile): Promise<{ readonly tree: Node } & Omit<Parsed, 'root'>>;
  /** `whole` is false for a source file, of which only the inline tests count. */
  find(tree: Node, source: SourceFile, whole: boolean): FoundTests;
  collected(source: SourceFile): Collected;
  /** The first one that recognises an assertion says what it means. */
  readonly frameworks: readonly Framework[];
  readonly helpers: HelperRules;
  /** Runners report its tests under other titles than the file spells, so results cannot be held against a list of them. */
  readonly titlesDifferInResults?: true;
  /** Without this, imports are not compared. */
  readonly imports?: ImportRules;
  /** Only for a language whose runner does not find a file unless another file links to it. */
  readonly moduleLinks?: ModuleLinks;
  /** Whether a focus marker, in a file with this text, also shuts out the tests of other files. */
  readonly focusAffectsOtherFiles?: (text: string, read: ReadText) => Promise<boolean>;
  /** Returns undefined for a row that has no wrapping. `pattern` holds the names that the row fills. */
  readonly unwrapRow?: (row: Node, pattern: Node) => UnwrappedRow | undefined;
  /** Whether a statement starts work that the function `code` never waits for. */
  readonly isDetached?: (statement: Node, code: Node) => boolean;
  /** Whether a helper of the project's cannot be followed, so that a call of it is compared as it stands. */
  readonly isOpaqueHelper?: (helper: Node) => boolean;
  /** Whether a test does its job without any assertion, as a benchmark or a test of types does. */
  readonly needsNoAssertion?: (test: TestDeclaration, source: SourceFile) => boolean;
  /** The types of error whose handler also catches a failed assertion, besides those with `Assert` in their name. */
  readonly failureTypes?: readonly string[];
  /** A condition is a boolean, so that "is true" and "equals true" say the same. */
  readonly typed?: boolean;
  /** A function prints its result and returns none, so two calls with different arguments are different values. */
  readonly printsResults?: boolean;
  /** A test's parameters name its fixtures. */
  readonly fixtures?: boolean;
  /** An assignment makes a variable of its function, and leaves an outer one of that name alone. */
  readonly assignsLocally?: boolean;
  /** A name can be imported by itself, or reached through its module. */
  readonly importsNames?: boolean;
  /** Modules whose names keep their prefix, however they are imported. */
  readonly libraries?: Readonly<Record<string, string>>;
}
