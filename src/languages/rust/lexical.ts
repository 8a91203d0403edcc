import type { Lexical } from '../../syntax/lexical.ts';
import { anyPattern, BLOCK_COMMENT, LINE_COMMENT, STARTS_SLASH_COMMENT } from '../../syntax/lexical.ts';

const RAW_STRING = /\bb?r(?<hashes>#*)"[\s\S]*?(?:"\k<hashes>|$)/;
const MULTILINE_STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
const CHARACTER = /'\\?[^\n]'/;

export const RUST_TEXT: Lexical = {
  // A lone CR ends no line, and so no comment.
  normalise: (text) => text,
  opaque: anyPattern(LINE_COMMENT, BLOCK_COMMENT, RAW_STRING, MULTILINE_STRING, CHARACTER),
  comment: STARTS_SLASH_COMMENT,
  test: /#\[(\w+::)?\w*test/,
};
