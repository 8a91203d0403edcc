// What the reading of changed source code needs to know about a language. Each folder in languages/ provides it.
import type { Parsed } from '../syntax/parser.ts';
import type { SourceFile } from '../syntax/tree.ts';
import type { SourceNode } from './source-tree.ts';

/** What a node of the grammar is to this engine. */
export type Role =
  /** It has the field `body`, and may have `name`. */
  | 'function'
  /** A class, an `impl` or a module. It has the field `body`. */
  | 'container'
  /** A macro's definition, whose inside cannot be read. */
  | 'macro'
  /** Its children are statements. */
  | 'block'
  /** It gives a value to the name in its field `name`, `left` or `pattern`. */
  | 'binding'
  /** It introduces a name that other code can use, such as a field, a type or a keyword parameter. */
  | 'declaration'
  /** A statement that is there for its effect: a call, an assignment, a `throw`, a `break`. */
  | 'effect'
  | 'return'
  /** It makes or throws an error, so all that is inside is a message. */
  | 'throw'
  /** It has the field `condition`: an `if`, a `while` or a conditional expression. */
  | 'conditional'
  | 'call'
  | 'binary'
  | ('number' | 'boolean' | 'string')
  /** A list or a map that is spelt out. Its children are its items. */
  | 'collection'
  /** It only groups its one child. */
  | 'parentheses'
  /** It applies to the item that follows it. */
  | 'attribute'
  /** It gets no mutants: types, imports, decorators, assertions. */
  | 'inert';

/** Replaces a part of a text. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** What a person is shown in place of `text`, which may hold more to keep a compiler content. */
  readonly shown?: string;
}

/** Code that records which statements a run of the tests reaches. It appends lines of `ID`, a tab and a test file. */
export interface MarkerRequest {
  readonly root: SourceNode;
  /** The absolute path of the file to append to, as a string literal in double quotes. */
  readonly log: string;
  /** A name for a function, which no other file uses. */
  readonly name: string;
  /** Expressions that give the running test's file under some runner, and else nothing. */
  readonly currentTestFile: readonly string[];
}

/** The id of the marker that only shows that a file was loaded. */
export const FILE_LOADED = 0;

export interface Markers {
  /** Returns the code to put in front of `statement`, or undefined if none can stand there. */
  before(statement: SourceNode, id: number): string | undefined;
  /** What the markers need elsewhere in the file. */
  readonly support: readonly TextEdit[];
}

export interface SourceReader {
  /** Throws `TooComplex`. */
  parse(source: SourceFile): Promise<Parsed>;
  /** For each role, the grammar's node types that have it, separated by spaces. */
  readonly roles: Readonly<Partial<Record<Role, string>>>;
  /** Whether a node means nothing to the program, besides comments. */
  readonly isLayout?: (node: SourceNode) => boolean;
  /** Matches the attributes that make the item after them test code. */
  readonly testAttribute?: RegExp;
  /** Whether nobody would write a test for this node, for a reason that is particular to the language. */
  readonly isNotWorthTesting?: (node: SourceNode) => boolean;
  /** Matches a comment that tells a coverage tool to leave a statement out. */
  readonly coverageExclusion?: RegExp;
  /** Whether an expression is the result of its function without a `return`. */
  readonly isImplicitResult?: (node: SourceNode) => boolean;
  /** Matches the output of a run in which the code did not compile. */
  readonly compileError: RegExp;
  /** The compiler checks that names exist, so a test that only mentions one has checked it. */
  readonly isCompiled?: true;

  /** Returns the opposite of a condition, or undefined if it has none. */
  negated(condition: SourceNode): string | undefined;
  /** Returns the statement that takes the place of a dropped one. */
  dropped(statement: SourceNode): string;
  /** Makes the function `owner` give its default result in place of `value`. Undefined if its type has none. */
  defaultResult(owner: SourceNode, value: SourceNode): TextEdit | undefined;
  /** Returns a body for `owner` that only gives the default result. Undefined if there can be none. */
  emptiedBody(owner: SourceNode, body: SourceNode): string | undefined;
  /** Returns a body for `owner` that does what `earlier` did. */
  restoredBody(owner: SourceNode, body: SourceNode, earlier: SourceNode): string;
  markers(request: MarkerRequest): Markers;
}

/** What a language or a runner says about source code, as plain data. Every check loads this. */
export interface SourcePatterns {
  /** Matches a line with which code finds out that it runs under this runner. */
  readonly detectsTestRun?: RegExp;
  /** Matches a line that does so in a way that honest code uses too, for example to keep a log quiet. */
  readonly mayDetectTestRun?: RegExp;
  /** Matches a line that names an assertion library without the word `assert`. */
  readonly namesAssertions?: RegExp;
  /** The names of the methods that decide whether an object equals another. */
  readonly equalityMethods?: readonly string[];
  /** Matches the paths of files that get no mutants, such as declarations of types. */
  readonly notMutated?: RegExp;
}

export interface SourceTool {
  readonly sourcePatterns?: SourcePatterns;
}
