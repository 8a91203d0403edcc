// Rewrites what the grammar misreads into text of the same length that it reads well.

import { maskedCode, overwritten } from '../masked-code.ts';
import { withCollectionsAsTuples } from './collection-expressions.ts';
import { withDirectivesAsItems } from './conditional-items.ts';
import { CSHARP_TEXT } from './lexical.ts';

/** A variable that is named like a modifier, as in `if (async)`. */
const MODIFIER_AS_NAME = /\b(?:async|partial|required)(?= *[),;:?.=&|])/g;
/** The question mark in `cart?.Total = 7`. */
const CONDITIONAL_ASSIGNMENT = /\?(?=\.[\w.]+ *[-+]?=[^=>])/g;

export function withoutGrammarGaps(text: string): string {
  const code = maskedCode(text, CSHARP_TEXT);
  const replacements = new Map<number, string>();
  // Only the grammar sees the other name, since the text of a node comes from the source.
  for (const { index } of code.matchAll(MODIFIER_AS_NAME)) replacements.set(index, '_');
  for (const { index } of code.matchAll(CONDITIONAL_ASSIGNMENT)) replacements.set(index, ' ');
  return withCollectionsAsTuples(withDirectivesAsItems(overwritten(text, replacements)));
}
