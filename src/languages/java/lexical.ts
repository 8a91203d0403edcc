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

/** Two backslashes, which start no escape, or the escape of a line ending or of a printable ASCII character. */
const UNICODE_ESCAPE = /\\\\|\\u+(000[aAdD]|00[2-7][\da-fA-F])/g;

function undoEscape(written: string, digits: string | undefined): string {
  return digits ? String.fromCharCode(Number.parseInt(digits, 16)) : written;
}

export const JAVA_TEXT: Lexical = {
  // The compiler undoes Unicode escapes before all else, so one can end a comment or start one.
  normalise: (text) => endLinesAtCarriageReturns(text.replace(UNICODE_ESCAPE, undoEscape)),
  opaque: anyPattern(LINE_COMMENT, BLOCK_COMMENT, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED),
  comment: STARTS_SLASH_COMMENT,
  test: /@\w*Test\b|\bvoid test/,
};
