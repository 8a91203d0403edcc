import type { FilePattern } from '../config-patterns.ts';

/** Returns a file's data, or a promise of it. Throws `ParseError` or `LimitError`. */
export type DataParser = (text: string, path: string) => unknown;

export type CommonFormat = 'json' | 'yaml' | 'toml' | 'xml' | 'xml-with-attributes' | 'ini';

/** Says how to read files whose ending does not tell their format, or that need a parser of their own. */
export interface FileFormat {
  readonly files: readonly FilePattern[];
  /** The name of a common format, or a function that loads the parser. */
  readonly parser: CommonFormat | (() => Promise<DataParser>);
}
