import type { Lexical } from '../../syntax/lexical.ts';
import {
  anyPattern,
  BLOCK_COMMENT,
  DOUBLE_QUOTED,
  LINE_COMMENT,
  SINGLE_QUOTED,
  STARTS_SLASH_COMMENT,
  TRIPLE_QUOTED,
} from '../../syntax/lexical.ts';

const VERBATIM_STRING = /@"[^"]*(?:""[^"]*)*"?/;
const OTHER_LINE_ENDING = /[\r\u0085\u2028\u2029]/g;
const OPAQUE = anyPattern(LINE_COMMENT, BLOCK_COMMENT, TRIPLE_QUOTED, VERBATIM_STRING, DOUBLE_QUOTED, SINGLE_QUOTED);

export const CSHARP_TEXT: Lexical = {
  normalise: (text) => text.replace(OTHER_LINE_ENDING, '\n'),
  opaque: OPAQUE,
  comment: STARTS_SLASH_COMMENT,
  test: /\[\w*(Fact|Theory|Test|TestCase|TestMethod)\b/,
};
