import type { Lexical } from '../../syntax/lexical.ts';
import { anyPattern, DOUBLE_QUOTED, SINGLE_QUOTED } from '../../syntax/lexical.ts';

const COMMENT = /#[^\n]*/;

export const RUBY_TEXT: Lexical = {
  normalise: (text) => text,
  opaque: anyPattern(COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED),
  comment: /^#/,
  test: /\b(it|specify|scenario|test)[ (]+["'{]|\bdef test_/,
};
