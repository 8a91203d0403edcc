// Users' text in GitHub's Markdown, such that it makes no markup, link, mention or cross-reference.
import { oneLine, safeLines } from './plain.ts';

const ZERO_WIDTH_SPACE = '&#8203;';
const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '`': '&#96;' };

export function bytesOf(text: string): number {
  return Buffer.byteLength(text);
}

/** At most `limit` bytes, ending on a whole character. */
export function cut(text: string, limit: number): string {
  if (bytesOf(text) <= limit) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit - bytesOf('…')));
  return `${text.slice(0, read)}…`;
}

function backticks(text: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}

export function code(text: string): string {
  const content = cut(oneLine(text), 500) || ' ';
  const [fence, padding] = [backticks(content, 1), /^[` ]|[` ]$/.test(content) ? ' ' : ''];
  return fence + padding + content + padding + fence;
}

function words(text: string): string {
  return (
    text
      .replace(/[\\*_[\]~$|#]|:(?=\S)|(?<=www)\./gi, '\\$&')
      .replace(/[<>&`]/g, (character) => ENTITIES[character] ?? '')
      // GitHub finds mentions and references in the rendered text, where an escape no longer shows.
      .replace(/@|(?<!&)#|GH-/gi, `$&${ZERO_WIDTH_SPACE}`)
  );
}

/** A sentence of a report. What it has between backticks stays code. */
export function prose(text: string): string {
  const parts = cut(oneLine(text), 2000)
    .trim()
    .split(/(?<!`)`([^`]+)`(?!`)/);
  const line = parts.map((part, index) => (index % 2 === 1 ? code(part) : words(part))).join('');
  // At the start of a line these would open a list or underline a heading.
  return line.replace(/^(?:(\d+)([.)])|[-+=])/, (mark, digits, stop) => (digits ? `${digits}\\${stop}` : `\\${mark}`));
}

export const MAX_FENCED_BYTES = 6000;

export function fenced(text: string, language = 'text'): string {
  const content = safeLines(cut(text, MAX_FENCED_BYTES)).join('\n');
  const fence = backticks(content, 3);
  return `${fence}${language}\n${content}\n${fence}`;
}
