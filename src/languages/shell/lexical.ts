import type { Lexical } from '../../syntax/lexical.ts';
import { anyPattern, DOUBLE_QUOTED } from '../../syntax/lexical.ts';

const COMMENT = /(?<!\S)#(?!!)[^\n]*/;
const SINGLE_QUOTED = /'[^']*'?/;

export const SHELL_TEXT: Lexical = {
  normalise: (text) => text,
  opaque: anyPattern(COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED),
  comment: /^#(?! *bats)/,
  test: /@test\b|\bassert/,
};
