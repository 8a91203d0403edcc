// Divides code into statements and declarations by its brackets and indentation alone, which is cheap at any size.

import { hashText } from './hash.ts';
import type { Lexical } from './lexical.ts';

/** A line of code. It runs on to the end of a string that starts on it. Each item of a very long line counts as one. */
export interface Line {
  text: string;
  /** How many line endings of the file it stands for. */
  height: number;
  /** The fewest brackets that are open anywhere on it. */
  depth: number;
  /** It closes a bracket that an earlier line opened. */
  closes: boolean;
  readonly indent: number;
  isLeftOut: boolean;
}

/** A statement or a declaration, with its decorators. */
export type Block = readonly Line[];

/** A string or comment of this length is replaced by its hash, and a line of this length is divided at its commas. */
const LONG = 4000;
const DECORATOR = /^\s*(@|#\[|\[[A-Z].*\]\s*$)/;
const DECORATED_ON_SAME_LINE = /[;{}]\s*$/;
const CONTINUATION =
  /^\s*([.{?:+|&]|(else|elif|elsif|except|rescue|finally|ensure|catch|where)\b|(end|fi|done|esac)(\.|\s*$))/;

const isBlank = ({ text }: Line): boolean => text.trim() === '';

function countLineEndings(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The lines of `text`, less the comments that have a line to themselves. Blank lines go to the line before them. */
export function linesOf(text: string, { opaque, comment }: Lexical): Line[] {
  const lines: Line[] = [];
  let [depth, copied, isLong] = [0, 0, false];

  const copyUpTo = (end: number): void => {
    line.text += text.slice(copied, end);
    copied = end;
  };
  const open = (indent: number): Line => ({ text: '', height: 0, depth, closes: false, indent, isLeftOut: false });
  const openAtMargin = (): Line => {
    const end = text.indexOf('\n', copied);
    const written = text.slice(copied, end < 0 ? undefined : end);
    isLong = written.length > LONG;
    return open(written.length - written.trimStart().length);
  };
  const close = (): void => {
    const previous = lines.at(-1);
    if (previous && isBlank(line)) previous.height += line.height;
    else lines.push(line);
  };

  let line = openAtMargin();
  for (const { 0: token, index } of text.matchAll(new RegExp(`${opaque.source}|[()[\\]{},\\n]`, 'g'))) {
    const end = index + token.length;
    if (token === '\n') {
      copyUpTo(index);
      copied = end;
      line.height++;
      close();
      line = openAtMargin();
    } else if (token === ',') {
      if (!isLong || depth === 0) continue;
      copyUpTo(end);
      close();
      line = open(line.indent);
    } else if (token === '(' || token === '[' || token === '{') {
      depth++;
    } else if (token === ')' || token === ']' || token === '}') {
      depth--;
      line.closes ||= depth < line.depth;
      line.depth = Math.min(line.depth, depth);
    } else {
      line.height += countLineEndings(token);
      const isComment = comment.test(token);
      if (!isComment && token.length < LONG) continue;
      copyUpTo(index);
      if (isComment && !isBlank(line) && token.length < LONG) continue;
      line.text += isComment ? ' ' : `"${hashText(token)}"`;
      copied = end;
    }
  }
  copyUpTo(text.length);
  close();
  return lines;
}

/** Each line that is left stays at its line number. */
export function textOfLines(lines: readonly Line[]): string {
  const written = ({ text, height, isLeftOut }: Line): string =>
    isLeftOut ? '\n'.repeat(height) : text + '\n'.repeat(height - countLineEndings(text));
  return lines.map(written).join('');
}

/** Tells the lines that stand at the outermost level from those that are nested in them. */
function outermostIn(lines: readonly Line[]): (line: Line) => boolean {
  const code = lines.filter((line) => !isBlank(line));
  const depth = code.reduce((least, line) => Math.min(least, line.depth), Infinity);
  const indent = code.reduce((least, line) => (line.depth === depth ? Math.min(least, line.indent) : least), Infinity);
  return (line) => line.depth === depth && line.indent === indent && !isBlank(line);
}

export function blocksOf(lines: readonly Line[]): Block[] {
  const isOutermost = outermostIn(lines);
  const blocks: Line[][] = [];
  let followsDecorator = false;
  for (const line of lines) {
    const isStart = isOutermost(line) && !line.closes && !CONTINUATION.test(line.text);
    if (blocks.length === 0 || (isStart && !followsDecorator)) blocks.push([]);
    if (isStart) followsDecorator = DECORATOR.test(line.text) && !DECORATED_ON_SAME_LINE.test(line.text);
    blocks.at(-1)?.push(line);
  }
  return blocks;
}

/** A block's own lines, and each run of lines that is nested between them. */
export function takeApart(block: Block): { own: Line[]; bodies: Line[][] } {
  const isOutermost = outermostIn(block);
  const own: Line[] = [];
  const bodies: Line[][] = [[]];
  for (const line of block) {
    if (isOutermost(line)) {
      own.push(line);
      bodies.push([]);
    } else bodies.at(-1)?.push(line);
  }
  return { own, bodies: bodies.filter((body) => body.length > 0) };
}
