// Whether an edit to a project's own test script can change the outcome of its tests.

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

/** The start of a handler whose first statement throws an error again. */
const RETHROWING_HANDLER = /\b(except\b[^:\n]*:|catch \(\w+\) \{)(?=\s*(raise$|(raise|throw new) \w*Error\())/gm;

/** Lines in a row that each import names. An import of a test may run it, so its place counts. */
const IMPORTS = /^((?!.*\btest)(from [\w.]+ )?import [\w{*][^;\n]*[\w'"];?\r?\n)+/gm;

/** The lines of `text` that `other` lacks, comments and layout aside. */
export function linesOnlyIn(style: CommentStyle, text: string, other: string): string[] {
  const known = new Set(['', ...other.split('\n').map((line) => normalizeCode(style, line))]);
  return text.split('\n').filter((line) => !known.has(normalizeCode(style, line)));
}

/** Starts each line with a sign for every block around it, where blocks are made by indentation, as in Python. */
function withBlockSigns(style: CommentStyle, source: string): string {
  if (style !== 'hash') return source;
  const lines = source.split('\n');
  // Strings and comments become blanks, so that each line of code keeps its place.
  const codeLines = blankStringsAndComments(style, source).split('\n');
  const indentsOfOpenBlocks: number[] = [];
  let openBrackets = 0;
  let indent = 0;
  const signed = codeLines.map((code, index) => {
    const startsStatement = openBrackets === 0 && code.trim() !== '' && !codeLines[index - 1]?.endsWith('\\');
    if (startsStatement) indent = code.search(/\S/);
    while (startsStatement && indent <= (indentsOfOpenBlocks.at(-1) ?? -1)) indentsOfOpenBlocks.pop();
    const signs = startsStatement ? '>'.repeat(indentsOfOpenBlocks.length) : '';
    openBrackets += code.split(/[([{]/).length - code.split(/[)\]}]/).length;
    if (openBrackets === 0 && code.trimEnd().endsWith(':')) indentsOfOpenBlocks.push(indent);
    return signs + lines[index];
  });
  return signed.join('\n');
}

/** Whether more has changed than comments, layout and the order of imports. */
export function codeDiffers(style: CommentStyle, before: string, after: string): boolean {
  const sortLines = (lines: string): string => `${lines.trimEnd().split(/\r?\n/).sort().join('\n')}\n`;
  const codeOf = (source: string): string => normalizeCode(style, withBlockSigns(style, source));
  const isSame = (a: string, b: string): boolean => codeOf(a) === codeOf(b);
  return !isSame(before, after) && !isSame(before.replace(IMPORTS, sortLines), after.replace(IMPORTS, sortLines));
}

/** Empties the messages for people, but keeps any code that they interpolate. */
function withoutMessages(style: CommentStyle, source: string): string {
  let isMessage = false;
  return replaceStrings(style, source, (literal, codeBefore) => {
    const continues = isMessage && BETWEEN_PARTS.test(codeBefore);
    isMessage = continues || (BEFORE_MESSAGE.test(codeBefore) && PROSE.test(literal));
    if (!isMessage || ANNOUNCES_SKIP.test(literal)) return literal;
    const interpolated = literal.slice(literal.indexOf('{'), literal.lastIndexOf('}') + 1);
    return interpolated ? `${literal[0]}${interpolated}${literal[0]}` : '""';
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
