import type { Lexical } from '../../syntax/lexical.ts';
import {
  anyPattern,
  BLOCK_COMMENT,
  DOUBLE_QUOTED,
  endLinesAtCarriageReturns,
  LINE_COMMENT,
  SINGLE_QUOTED,
} from '../../syntax/lexical.ts';

const HASH_COMMENT = /#(?!\[)[^\n]*/;

export const PHP_TEXT: Lexical = {
  normalise: endLinesAtCarriageReturns,
  opaque: anyPattern(LINE_COMMENT, HASH_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED),
  // A comment that starts with `/**` may hold annotations.
  comment: /^(#|\/\/|\/\*(?!\*))/,
  test: /\bfunction test|@test\b|#\[Test\b|\b(it|test)\(/,
};
