import type { Lexical } from '../../syntax/lexical.ts';
import { anyPattern, BLOCK_COMMENT, DOUBLE_QUOTED, LINE_COMMENT, SINGLE_QUOTED } from '../../syntax/lexical.ts';

const EXAMPLE_OUTPUT = /\/\/ *(?:[Uu]nordered )?[Oo]utput:[^\n]*(?:\n[ \t]*\/\/[^\n]*)*/;
const RAW_STRING = /`[^`]*`?/;

export const GO_TEXT: Lexical = {
  // A lone CR ends no line, and so no comment.
  normalise: (text) => text,
  opaque: anyPattern(EXAMPLE_OUTPUT, LINE_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, RAW_STRING),
  // Directives, build constraints and an example's output are code.
  comment: /^\/\*|^\/\/(?!go:| ?\+build|\s*(unordered )?output:)/i,
  test: /\bfunc (\(.*\) )?Test/,
};
