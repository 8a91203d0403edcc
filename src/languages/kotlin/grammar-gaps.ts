// Rewrites what the grammar misreads into text of the same length that it reads well.

import { maskedCode, overwritten } from '../masked-code.ts';
import { EXPECTS_TYPE } from './calls.ts';
import { KOTLIN_TEXT } from './lexical.ts';

/** The prefix of a string in which one dollar sign is plain text. */
const DOLLARS_BEFORE_QUOTE = /\${2,}(?=")/g;
/** `assertFailsWith<Error> {` and `assertIs<Cart>(`, which the grammar takes for two comparisons. */
const TYPE_ARGUMENTS = /\b([a-z]\w*)<([A-Z][\w.]*)([\w.,?*<> ]*)>(\(\)|\(| *\{)/g;

/** Outside a declaration, these are ordinary names. */
const MODIFIERS = ['open', 'override', 'final', 'sealed', 'external', 'internal', 'public', 'private', 'protected'];
/** `open(file)` and `internal.size`, and the call `suspend { … }`. */
const MODIFIER_AS_NAME = new RegExp(String.raw`\b(?:${MODIFIERS.join('|')})(?=[(.]|\?\.)|\bsuspend(?= *\{)`, 'g');
/** A call such as `get("/cart")` at the start of a line. After a variable, the grammar takes it for a getter. */
const CALL_OF_GET = /\bget(?=\((?!\s*\))|\(\s*\)(?!\s*[={:]))/g;
const LINE_WITH_CLASS = /(?<!::)\b(?:class|object|interface)\b.*/g;
const ARGUMENTS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
/** An annotation that has its lines to itself. */
const ANNOTATION = new RegExp(String.raw`@[\w.]+(?:${ARGUMENTS})? *\n\s*`, 'g');
const ANNOTATIONS_OF_CLASS = `^(?:${ANNOTATION.source}){1,20}(?=(?:[a-z]+ ){0,4}(?:class|object) )`;
const BRACE_OR_ANNOTATIONS = new RegExp(`[{}]|${ANNOTATIONS_OF_CLASS}`, 'gm');

/** The type becomes the first argument. Beside other arguments it is mostly one that could be inferred, and is left out. */
function withoutTypeArguments(written: string, callee: string, type: string, _rest: string, next: string): string {
  const filled = (start: string, end: string): string => start.padEnd(written.length - end.length) + end;
  if (next === '()') return filled(`${callee}(${type}`, ')');
  if (next !== '(') return filled(`${callee}(${type}`, `)${next}`);
  return filled(EXPECTS_TYPE.test(callee) ? `${callee}(${type},` : `${callee}(`, '');
}

/** Only the grammar sees the other names, since the text of a node comes from the source. */
function withoutKeywordsAsNames(text: string, code: string): string {
  const found = [...code.matchAll(MODIFIER_AS_NAME), ...code.matchAll(CALL_OF_GET)];
  return overwritten(text, new Map(found.map(({ index }) => [index, '_'])));
}

/** The grammar needs a line break after the last member of a class, as in `object : Tax { fun rate() = 7 }`. */
function withMembersEnded(text: string, code: string): string {
  const breaks = new Map<number, string>();
  for (const { 0: line, index: start } of code.matchAll(LINE_WITH_CLASS)) {
    for (const { index } of line.matchAll(/ \}/g)) breaks.set(start + index, '\n');
  }
  return overwritten(text, breaks);
}

/**
 * After an annotation, the grammar may take `class CartTest { … }` for an infix call with a lambda. Without its `@`, the
 * annotation is a statement of its own, which `statements` gives back to the class.
 */
function withAnnotationsAsStatements(text: string, code: string): string {
  const signs = new Map<number, string>();
  let depth = 0;
  for (const { 0: annotations, index: start } of code.matchAll(BRACE_OR_ANNOTATIONS)) {
    if (annotations === '{') depth++;
    if (annotations === '}') depth--;
    // The body of a class may hold no statements.
    if (depth > 0) continue;
    for (const { index } of annotations.matchAll(ANNOTATION)) signs.set(start + index, ' ');
  }
  return overwritten(text, signs);
}

export function withoutGrammarGaps(text: string): string {
  const code = maskedCode(text, KOTLIN_TEXT);
  const rewritten = withMembersEnded(withoutKeywordsAsNames(withAnnotationsAsStatements(text, code), code), code)
    .replace(DOLLARS_BEFORE_QUOTE, (dollars) => ' '.repeat(dollars.length))
    .replace(TYPE_ARGUMENTS, withoutTypeArguments);
  // The grammar may misread a last class that no line break follows. Adding one moves no code.
  return rewritten.endsWith('\n') ? rewritten : `${rewritten}\n`;
}
