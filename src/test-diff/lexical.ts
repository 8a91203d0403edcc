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

const LINE_COMMENT = /\/\/[^\n]*/;
const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
const SLASH_COMMENT = /^\/[/*]/;
const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?/;
const SINGLE_QUOTED = /'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?/;
const TRIPLE_QUOTED = /"""[\s\S]*?(?:(?<!\\)"""|$)|'''[\s\S]*?(?:(?<!\\)'''|$)/;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));
const endLinesAtCarriageReturns = (text: string): string => text.replaceAll('\r', '\n');
const unchanged = (text: string): string => text;

const TEMPLATE = /`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/;
const REGEX_LITERAL = /\/(?<=[(,=:!&|] ?\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,1000}\//;
const JAVASCRIPT_OPAQUE = anyOf(LINE_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, TEMPLATE, REGEX_LITERAL);

export const JAVASCRIPT_TEXT: Lexical = {
  normalise: endLinesAtCarriageReturns,
  opaque: JAVASCRIPT_OPAQUE,
  comment: /^\/[/*][^\u2028\u2029]*$/,
  test: /\b(it|test|specify)[.(]/,
};

export const PYTHON_TEXT: Lexical = {
  normalise: endLinesAtCarriageReturns,
  opaque: anyOf(/#[^\n]*/, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED),
  comment: /^#/,
  test: /\bdef test/,
};

const EXAMPLE_OUTPUT = /\/\/ *(?:[Uu]nordered )?[Oo]utput:[^\n]*(?:\n[ \t]*\/\/[^\n]*)*/;

/** A lone CR ends no line, and so no comment. */
export const GO_TEXT: Lexical = {
  normalise: unchanged,
  opaque: anyOf(EXAMPLE_OUTPUT, LINE_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`?/),
  comment: /^\/\*|^\/\/(?!go:| ?\+build|\s*(unordered )?output:)/i,
  test: /\bfunc (\(.*\) )?Test/,
};

const RAW_STRING = /\bb?r(?<hashes>#*)"[\s\S]*?(?:"\k<hashes>|$)/;
const MULTILINE_STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
const CHARACTER = /'\\?[^\n]'/;

/** A lone CR ends no line, and so no comment. */
export const RUST_TEXT: Lexical = {
  normalise: unchanged,
  opaque: anyOf(LINE_COMMENT, BLOCK_COMMENT, RAW_STRING, MULTILINE_STRING, CHARACTER),
  comment: SLASH_COMMENT,
  test: /#\[(\w+::)?\w*test/,
};

/** Two backslashes, which start no escape, or the escape of a line ending or of a printable ASCII character. */
const UNICODE_ESCAPE = /\\\\|\\u+(000[aAdD]|00[2-7][\da-fA-F])/g;

function undoEscape(written: string, digits: string | undefined): string {
  return digits ? String.fromCharCode(Number.parseInt(digits, 16)) : written;
}

/** The compiler undoes Unicode escapes before all else, so one can end a comment or start one. */
export const JAVA_TEXT: Lexical = {
  normalise: (text) => endLinesAtCarriageReturns(text.replace(UNICODE_ESCAPE, undoEscape)),
  opaque: anyOf(LINE_COMMENT, BLOCK_COMMENT, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED),
  comment: SLASH_COMMENT,
  test: /@\w*Test\b|\bvoid test/,
};
