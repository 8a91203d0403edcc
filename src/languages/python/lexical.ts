import type { Lexical } from '../../syntax/lexical.ts';
import {
  anyPattern,
  DOUBLE_QUOTED,
  endLinesAtCarriageReturns,
  SINGLE_QUOTED,
  TRIPLE_QUOTED,
} from '../../syntax/lexical.ts';

export const PYTHON_TEXT: Lexical = {
  normalise: endLinesAtCarriageReturns,
  opaque: anyPattern(/#[^\n]*/, TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED),
  comment: /^#/,
  test: /\bdef test/,
};
