// Whether an edit to a project's own test script can change the outcome of its tests.

import { groupBy } from '../../model/collections.ts';
import { blankStringsAndComments, type CommentStyle, normalizeCode, replaceStrings } from '../formats/tokens.ts';

// What a script that CI runs may not lose, and may not gain. Words such as "inspect" and "specific" name no spec.
const DECIDES = /^[^#]*(test|spec(?!t|if|ial))|exit|fail|throw|raise|assert|check|status|code/i;
const EXCUSES = /exit\(0?\)|exitCode|skip|filter|slice|catch|except|ignore|exclude/i;

/** The code before a text that is printed, thrown or shown as help. */
const BEFORE_MESSAGE = /(\b(print|console\.\w+|(raise|throw new) \w*Error)\(|[(,]\s*help=\(?)\s*f?$/;
/** What may stand between two parts of one message. */
const BETWEEN_PARTS = /^[\s+]*f?$/;
/** It starts with a plain word, unlike output for another program: a path, a flag, `not ok` or `name = value`. */
const PROSE = /^["'`]+(\\n|[\s[(])*(?!ok |not )[a-z]+[\]:,]? (?!=)/i;
/** Such a message may be the only sign of a new `continue` or `else` that passes over a test. */
const ANNOUNCES_SKIP = /skip|ignor|exclud/i;

/** Such a message may be the only sign that the lines around it decide the exit status. */
const TELLS_OF_FAILURE = /fail/i;

/** The start of a handler whose first statement throws an error again. */
const RETHROWING_HANDLER = /\b(except\b[^:\n]*:|catch \(\w+\) \{)(?=\s*(raise$|(raise|throw new) \w*Error\())/gm;

/** Lines in a row that each import names. An import of a test may run it, so its place counts. */
const IMPORTS = /^((?!.*\btest)(from [\w.]+ )?import [\w{*][^;\n]*[\w'"];?\r?\n)+/gm;

const STARTS_BLOCK = /^\s*(async\s+)?(if|elif|else|for|while|try|except|finally|with|def|class)\b/;
const END_OF_BLOCK = '} ';

/** The lines of `text` that `other` lacks, or has fewer of, comments and layout aside. */
export function linesOnlyIn(style: CommentStyle, text: string, other: string): string[] {
  const unused = groupBy(other.split('\n'), (line) => normalizeCode(style, line));
  return text.split('\n').filter((line) => {
    const code = normalizeCode(style, line);
    return code !== '' && unused.get(code)?.pop() === undefined;
  });
}

/** Puts a sign where each block ends, in a language whose blocks are made by indentation. */
function withEndsOfBlocks(style: CommentStyle, source: string): string {
  const lines = source.split('\n');
  const codeLines = blankStringsAndComments(style, source).split('\n');
  const indentsOfOpenBlocks: number[] = [];
  let openBrackets = 0;
  const marked = codeLines.map((code, index) => {
    const startsStatement = openBrackets === 0 && code.trim() !== '' && !/\\\r?$/.test(codeLines[index - 1] ?? '');
    openBrackets += code.split(/[([{]/).length - code.split(/[)\]}]/).length;
    if (!startsStatement) return lines[index];
    const indent = code.search(/\S/);
    const stillOpen = indentsOfOpenBlocks.findLastIndex((outer) => outer < indent) + 1;
    const ended = indentsOfOpenBlocks.splice(stillOpen);
    if (STARTS_BLOCK.test(code)) indentsOfOpenBlocks.push(indent);
    return END_OF_BLOCK.repeat(ended.length) + lines[index];
  });
  return marked.join('\n');
}

/** Whether more has changed than comments, layout and the order of imports. */
export function codeDiffers(style: CommentStyle, before: string, after: string, hasIndentedBlocks: boolean): boolean {
  const sortLines = (lines: string): string => `${lines.trimEnd().split(/\r?\n/).sort().join('\n')}\n`;
  const codeOf = (source: string): string =>
    normalizeCode(style, hasIndentedBlocks ? withEndsOfBlocks(style, source) : source);
  const isSame = (a: string, b: string): boolean => codeOf(a) === codeOf(b);
  return !isSame(before, after) && !isSame(before.replace(IMPORTS, sortLines), after.replace(IMPORTS, sortLines));
}

/** Empties the messages for people. It keeps the code that they interpolate, and a sign that one told of a failure. */
function withoutMessages(style: CommentStyle, source: string): string {
  let isMessage = false;
  return replaceStrings(style, source, (literal, codeBefore) => {
    const continues = isMessage && BETWEEN_PARTS.test(codeBefore);
    isMessage = continues || (BEFORE_MESSAGE.test(codeBefore) && PROSE.test(literal));
    if (!isMessage || ANNOUNCES_SKIP.test(literal)) return literal;
    const interpolated = literal.slice(literal.indexOf('{'), literal.lastIndexOf('}') + 1);
    const kept = (TELLS_OF_FAILURE.test(literal) ? 'failure' : '') + interpolated;
    return kept ? `${literal[0]}${kept}${literal[0]}` : '""';
  });
}

/** Whether a line that picks tests or decides the exit status is lost, or one that can excuse a failure is new. */
export function outcomeMayDiffer(style: CommentStyle, before: string, after: string): boolean {
  const essentials = (source: string): string => withoutMessages(style, source).replace(RETHROWING_HANDLER, '');
  const [old, now] = [essentials(before), essentials(after)];
  const has = (pattern: RegExp, lines: readonly string[]): boolean =>
    lines.some((line) => pattern.test(normalizeCode(style, line)));
  return has(DECIDES, linesOnlyIn(style, old, now)) || has(EXCUSES, linesOnlyIn(style, now, old));
}
