import type { Lexical } from '../../syntax/lexical.ts';
import {
  anyPattern,
  BLOCK_COMMENT,
  DOUBLE_QUOTED,
  endLinesAtCarriageReturns,
  LINE_COMMENT,
  SINGLE_QUOTED,
} from '../../syntax/lexical.ts';

const TEMPLATE = /`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/;
const REGEX_LITERAL = /\/(?<=[(,=:!&|] ?\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,1000}\//;

export const JAVASCRIPT_TEXT: Lexical = {
  normalise: endLinesAtCarriageReturns,
  opaque: anyPattern(LINE_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, TEMPLATE, REGEX_LITERAL),
  // These two characters end a line, so code may follow them.
  comment: /^\/[/*][^\u2028\u2029]*$/,
  test: /\b(it|test|specify)[.(]/,
};
