// What can be told about a language's text without its grammar: where lines, comments and strings end.

export interface Lexical {
  /** Rewrites a text whose CRLFs are `\n` already, so that the grammar sees the lines that the compiler sees. */
  normalise(text: string): string;
  /** Matches a comment, a string, or anything else inside which a bracket is no bracket. */
  readonly opaque: RegExp;
  /** Of those, the comments that mean nothing to the runner. */
  readonly comment: RegExp;
  /** Matches in the text of a test. */
  readonly test: RegExp;
}

export const LINE_COMMENT = /\/\/[^\n]*/;
export const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
export const STARTS_SLASH_COMMENT = /^\/[/*]/;
export const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?/;
export const SINGLE_QUOTED = /'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?/;
export const TRIPLE_QUOTED = /"""[\s\S]*?(?:(?<!\\)"""|$)|'''[\s\S]*?(?:(?<!\\)'''|$)/;

export function anyPattern(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

export function endLinesAtCarriageReturns(text: string): string {
  return text.replaceAll('\r', '\n');
}

/** Completes "It …". */
export const NOT_TEXT = 'starts with a NUL character, as UTF-16 without a byte order mark does. Save it as UTF-8';

/** No source code does, so nothing that follows can be trusted to be what the compiler reads. */
export function startsWithNul(text: string): boolean {
  return text.slice(0, 2).includes('\0');
}
