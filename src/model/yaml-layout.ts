// The YAML specification forbids a few layouts that have only one meaning. Version 1 of our formats allows them, so
// they are mended and not refused. Every line keeps its number.
import type { YAMLError } from 'yaml';

/** Deeper than any block that a file within the limits has. */
const WIDE_INDENT = ' '.repeat(256);

const startOfLine = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;

/** `"text"# comment`, or `&anchor{a: 1}`. */
function insertSpace(text: string, offset: number): string {
  return `${text.slice(0, offset)} ${text.slice(offset)}`;
}

/** A line inside quotes or brackets that is not indented far enough. Its indentation is no part of the value. */
function indentNextLine(text: string, offset: number): string | undefined {
  const distance = text.slice(offset).search(/\S/);
  if (distance < 0) return undefined;
  const lineStart = startOfLine(text, offset + distance);
  const isFirstOnLine = text.slice(lineStart, offset + distance).trim() === '';
  return isFirstOnLine ? text.slice(0, lineStart) + WIDE_INDENT + text.slice(lineStart) : undefined;
}

/** A line with nothing but a tab, after a `|` or `>` block. */
function emptyBlankLine(text: string, offset: number): string | undefined {
  const lineStart = startOfLine(text, offset);
  const lineEnd = text.indexOf('\n', offset);
  const rest = lineEnd < 0 ? '' : text.slice(lineEnd);
  const line = text.slice(lineStart, text.length - rest.length);
  return line !== '' && line.trim() === '' ? text.slice(0, lineStart) + rest : undefined;
}

/** Each with words of the library's message for it. */
const REPAIRS = [
  { message: 'must be separated from', repair: insertSpace },
  { message: 'Missing closing', repair: indentNextLine },
  { message: 'must be sufficiently indented', repair: indentNextLine },
  { message: 'Block scalar lines must not be less indented', repair: emptyBlankLine },
];

/** Returns `text` with the place of `error` mended, or undefined if the error is of another kind. */
export function withMendedLayout(text: string, error: YAMLError): string | undefined {
  return REPAIRS.find(({ message }) => error.message.includes(message))?.repair(text, error.pos[0]);
}
