// The grammar does not know `#if` among the items of a collection. It is given one more item in place of each directive.

import { name, not, op, skip } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import type { Lowering } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import type { Node, Span } from '../../syntax/tree.ts';
import { maskedCode, overwritten } from '../masked-code.ts';
import { CSHARP_TEXT } from './lexical.ts';

const DIRECTIVE_OR_BRACKET = /#[ \t]*(if|elif|else|endif)\b.*|[()[\]{}]/g;
const DIRECTIVE = /^#[ \t]*(if|elif|else|endif)\b([^/\n]*)/;
/** Matches the code after an `#if` whose first branch ends in a comma. */
const BRANCH_WITH_ITEMS = /^[^#;]*,\s*#/;
const BEFORE_COLLECTION = /(=>?|\breturn)$/;
const BEFORE_OTHER_BRACES = /\b(switch|with|is|new)$/;
/** How far to look around a directive, past white space and comments. */
const REACH = 4000;

/** A square bracket may also open attributes, and a brace the arms of a `switch` or an anonymous object. */
function opensCollection(code: string, bracket: number): boolean {
  const before = code
    .slice(Math.max(0, bracket - REACH), bracket)
    .trimEnd()
    .slice(-7);
  if (code[bracket] === '[') return BEFORE_COLLECTION.test(before);
  return code[bracket] === '{' && !BEFORE_OTHER_BRACES.test(before);
}

/** Whether the `#if` from `start` to `end` stands where an item may start. */
function startsItems(code: string, start: number, end: number): boolean {
  const previous = code.slice(Math.max(0, start - REACH), start).trimEnd();
  if (previous.endsWith(',') || previous.endsWith('[')) return true;
  return previous.endsWith('{') && BRANCH_WITH_ITEMS.test(code.slice(end, end + REACH));
}

export function withDirectivesAsItems(text: string): string {
  if (!text.includes('#')) return text;
  const code = maskedCode(text, CSHARP_TEXT);
  const replacements = new Map<number, string>();
  /** The offset of each bracket that is still open. */
  const brackets: number[] = [];
  /** For each `#if` that is still open, whether it stands among items. */
  const amongItems: boolean[] = [];
  let endOfLastReplaced = 0;
  for (const { 0: written, 1: word, index: start } of code.matchAll(DIRECTIVE_OR_BRACKET)) {
    if (word === undefined) {
      if ('([{'.includes(written)) brackets.push(start);
      else brackets.pop();
      continue;
    }
    const end = start + written.length;
    const between = code.slice(endOfLastReplaced, start).trimEnd();
    const followsDirective = endOfLastReplaced > 0 && between === '';
    const isInCollection = opensCollection(code, brackets.at(-1) ?? 0);
    if (word === 'if') amongItems.push(isInCollection && (followsDirective || startsItems(code, start, end)));
    const isAmongItems = word === 'endif' ? amongItems.pop() : amongItems.at(-1);
    if (!isAmongItems) continue;
    // The last item of a branch may have no comma.
    const needsComma = word !== 'if' && !followsDirective && !between.endsWith(',');
    replacements.set(start, (needsComma ? ',_,' : '_,').padEnd(written.length));
    endOfLastReplaced = end;
  }
  return overwritten(text, replacements);
}

interface Directive {
  readonly word: string;
  readonly condition: Node;
}

/** The directive that an item stands for. After an added comma, the item starts at the directive's second character. */
function directiveAt({ source: { text }, start, end }: Span): Directive | undefined {
  const first = text[start - 1] === '#' ? start - 1 : start;
  if (text[first] !== '#' || end !== start + 1) return undefined;
  const [, word, written = ''] = DIRECTIVE.exec(text.slice(first, text.indexOf('\n', first))) ?? [];
  return word === undefined ? undefined : { word, condition: name(written.replace(/\s/g, '')) };
}

/** An item that is compiled only if all `conditions` hold has the form of a row that is skipped otherwise. */
function compiledOnlyIf(item: Node, conditions: readonly Node[]): Node {
  if (conditions.length === 0) return item;
  const condition = conditions.reduce((all, one) => op('&&', all, one));
  return node('attribute', [item, skip('skipped', not(condition), item.at)], 'row', item.at);
}

/** The items of a collection, each with the conditions of the directives around it. */
export function itemsOf(syntax: GrammarNode, lower: Lowering): Node[] {
  const items: Node[] = [];
  /** For each open `#if`, what holds in its current branch. That branch's own condition comes last. */
  const open: Node[][] = [];
  for (const part of syntax.children.filter(({ named }) => named)) {
    const directive = directiveAt(part);
    if (!directive) {
      for (const item of lower.each([part])) items.push(compiledOnlyIf(item, open.flat()));
      continue;
    }
    const earlier = directive.word === 'if' ? [] : (open.pop() ?? []);
    const failed = [...earlier.slice(0, -1), ...earlier.slice(-1).map(not)];
    if (directive.word === 'else') open.push(failed);
    else if (directive.word !== 'endif') open.push([...failed, directive.condition]);
  }
  return items;
}
