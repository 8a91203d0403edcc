import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { ExecutedTool } from '../execution/tools.ts';
import type { TestReader } from '../test-diff/test-reader.ts';

/** All that the gate knows about one programming language. Paths are relative to the repository's root. */
export interface Language extends ConfiguredTool, ExecutedTool {
  /** The endings of its source files, such as `.py`. No two languages share one. */
  readonly extensions: readonly string[];
  /** Matches the paths of its tests and their helpers. Folders that all languages use, such as `test/`, need no entry. */
  readonly testFiles: readonly RegExp[];
  /** For a language that keeps tests inside source files: returns the part of such a file that can bear on them. */
  readonly partWithTests?: (text: string) => string;
  /** Matches in the text of a test file that may shut other tests out, as `it.only` does. */
  readonly focusMarker?: RegExp;
  /** Loads the grammar and all else that is needed to parse its tests. */
  readonly testReader: () => Promise<TestReader>;
}
