import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { ExecutedTool } from '../execution/tools.ts';
import type { SourceReader, SourceTool } from '../source-diff/source-reader.ts';
import type { TestReader } from '../test-diff/test-reader.ts';

/** A programming language whose tests the gate compares. Paths are relative to the repository's root. */
export interface TestLanguage extends ConfiguredTool, ExecutedTool, SourceTool {
  /** The endings of its source files, such as `.py`. No two languages share one. */
  readonly extensions: readonly string[];
  /** Matches the first line of a script in it that has no ending. Only one language may have this. */
  readonly shebang?: RegExp;
  /** Matches the paths of its tests and their helpers. Folders that all languages use, such as `test/`, need no entry. */
  readonly testFiles: readonly RegExp[];
  /** For a language that keeps tests inside source files: returns the part of such a file that can bear on them. */
  readonly partWithTests?: (text: string) => string;
  /** For such a language: returns the text with its tests blanked out, and every line where it was. */
  readonly withoutTests?: (text: string) => string;
  /** For such a language: returns the source `before`, with the tests of `after` in place of its own. */
  readonly withLaterTests?: (before: string, after: string) => string;
  /** Matches in the text of a test file that may shut other tests out, as `it.only` does. */
  readonly focusMarker?: RegExp;
  /** Loads the grammar and all else that is needed to parse its tests. */
  readonly testReader: () => Promise<TestReader>;
}

/** A language whose source code the gate reads too. */
export interface Language extends TestLanguage {
  /** Loads what is needed to edit its source code, for mutants and for taking a change back. */
  readonly sourceReader: () => Promise<SourceReader>;
}
