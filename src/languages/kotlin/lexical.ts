import type { Lexical } from '../../syntax/lexical.ts';
import {
  anyPattern,
  BLOCK_COMMENT,
  DOUBLE_QUOTED,
  endLinesAtCarriageReturns,
  LINE_COMMENT,
  SINGLE_QUOTED,
  STARTS_SLASH_COMMENT,
  TRIPLE_QUOTED,
} from '../../syntax/lexical.ts';

const QUOTED_NAME = /`[^`\n]*`/;

export const KOTLIN_TEXT: Lexical = {
  normalise: endLinesAtCarriageReturns,
  opaque: anyPattern(LINE_COMMENT, BLOCK_COMMENT, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED, QUOTED_NAME),
  comment: STARTS_SLASH_COMMENT,
  test: /@\w*Test\b|\bshould[A-Z ]|\bassert[A-Z]/,
};
