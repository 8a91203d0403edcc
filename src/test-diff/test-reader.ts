import type { Parsed } from '../syntax/parser.ts';
import type { Node, SourceFile } from '../syntax/tree.ts';
import type { Framework } from './assertions/framework.ts';
import type { Lexical } from './lexical.ts';
import type { Frame, TestDeclaration } from './suite.ts';

export interface FoundTests {
  readonly root: Frame;
  readonly declared: readonly TestDeclaration[];
}

export interface TestReader {
  readonly lexical: Lexical;
  parse(source: SourceFile): Promise<{ readonly tree: Node } & Omit<Parsed, 'root'>>;
  /** `whole` is false for a source file, of which only the inline tests count. */
  find(tree: Node, source: SourceFile, whole: boolean): FoundTests;
  /** How surely the usual runners collect the file: 0 is not at all. A test that moves down this scale is lost. */
  collected(source: SourceFile): number;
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
