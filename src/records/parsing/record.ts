// One record: Markdown with YAML frontmatter, which OKF calls a concept.

import { toText, undecodableLine } from '../../model/decode.ts';
import { isMapping } from '../../model/digest.ts';
import { isUtf16 } from '../../model/encode.ts';
import type { Parsed, Pointer, Unparsed } from '../../model/problem.ts';
import { listOf } from '../../model/schema.ts';
import { parseYaml } from '../../model/yaml.ts';
import { withinFolder } from '../bundles.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** Any Markdown file of a bundle. */
export interface Page {
  readonly path: string;
  readonly bundle: string;
  readonly text: string;
  /** Missing if there is no frontmatter. */
  readonly fields?: Fields;
  readonly body: string;
  /** The line of a field, or 1 for the frontmatter as a whole. */
  lineOf(pointer: Pointer): number;
}

export interface ParsedRecord extends Page {
  readonly fields: Fields;
  readonly type: string;
  /** The `id` field, else the path in the bundle without `.md`. */
  readonly id: string;
  readonly title: string;
  readonly utf16: boolean;
}

const MAX_BYTES = 1 << 20;
const OPENING = /^---[ \t]*\n/;
const CLOSING = /\n---[ \t]*(?:\n|$)/;
const START = 'Start the file with three lines: `---`, `type: Note` and `---`.';

function refuse(message: string, remedy: string, line = 1): Unparsed {
  return { problems: [{ line, message, remedy }] };
}

export const TOO_LARGE = refuse('The record is larger than 1 MiB.', 'Split it, or link to the bulk.');

/** A field as text. Numbers and booleans count, since other tools quote them or not as they please. */
export function textOf(value: unknown): string | undefined {
  return typeof value === 'object' || value === undefined ? undefined : `${value}`.trim() || undefined;
}

export function textsOf(value: unknown): string[] {
  return listOf(value).flatMap((item) => textOf(item) ?? []);
}

/** A value from a fixed list, however its case and its separators were typed. */
export function keywordOf(value: unknown): string | undefined {
  return textOf(value)?.toLowerCase().replace(/[ _]/g, '-');
}

const RETIRED_STATUSES = ['deprecated', 'superseded', 'rejected', 'archived', 'refuted'] as const;

export function retiredStatus({ fields }: ParsedRecord): (typeof RETIRED_STATUSES)[number] | undefined {
  const status = keywordOf(fields.status);
  return RETIRED_STATUSES.find((retired) => retired === status);
}

/** By its own status. `retractionsIn` also knows what other records say of it. */
export function isRetired(record: ParsedRecord): boolean {
  return retiredStatus(record) !== undefined;
}

export function hasFrontmatter(bytes: Buffer): boolean {
  return OPENING.test(toText(bytes));
}

export function parsePage(path: string, bundle: string, bytes: Buffer): Parsed<Page> {
  if (bytes.length > MAX_BYTES) return TOO_LARGE;
  const undecodable = undecodableLine(bytes);
  if (undecodable !== undefined) return refuse('This line is not valid UTF-8.', 'Save the file as UTF-8.', undecodable);
  const text = toText(bytes);
  if (text.includes('\0')) {
    const line = text.slice(0, text.indexOf('\0')).split('\n').length;
    const message = 'This line holds a zero byte: the file is binary, or UTF-16 without a byte order mark.';
    return refuse(message, 'Save the file as UTF-8.', line);
  }
  if (!OPENING.test(text)) return { value: { path, bundle, text, body: text, lineOf: () => 1 } };
  const closing = CLOSING.exec(text);
  if (!closing) return refuse('The frontmatter never ends.', 'Put a line `---` between the fields and the text.');

  // It starts with the end of the first line, so that its line numbers are the file's.
  const { value: source, problems } = parseYaml(text.slice(text.indexOf('\n'), closing.index + 1));
  if (!source) return { problems };
  const fields = source.data ?? {};
  if (!isMapping(fields)) return refuse('The frontmatter is not a mapping of keys to values.', START, 2);
  const lineOf = (pointer: Pointer): number => (pointer.length > 0 ? source.lineOf(pointer) : 1);
  return { value: { path, bundle, text, fields, body: text.slice(closing.index + closing[0].length), lineOf } };
}

/** The text as a formatter leaves its meaning: wrapping, spacing and the choice of bullet do not count. */
export function normalisedBody({ body }: Page): string {
  return body
    .replace(/^[ \t]*[*+] /gm, '- ')
    .replace(/\s+/g, ' ')
    .trim();
}

export function pathId({ bundle, path }: Pick<Page, 'bundle' | 'path'>): string {
  return withinFolder(bundle, path).slice(0, -'.md'.length);
}

export function parseRecord(path: string, bundle: string, bytes: Buffer): Parsed<ParsedRecord> {
  const { value: page, problems } = parsePage(path, bundle, bytes);
  if (!page) return { problems };
  const { fields, text, body, lineOf } = page;
  if (!fields) {
    return /^\s+---\s*\n/.test(text)
      ? refuse('Blank space comes before the frontmatter.', 'Make `---` the very first line.')
      : refuse('The record has no frontmatter.', `${START} If it is no record, name it in the bundle's .okfignore.`);
  }
  const type = textOf(fields.type);
  if (!type) return refuse('The record has no `type`, or it is not text.', 'Add one, as in `type: Note`.');
  const id = textOf(fields.id) ?? pathId(page);
  const title = textOf(fields.title) ?? textOf(fields.summary) ?? /^# (.+)/m.exec(body)?.[1] ?? id;
  return { value: { path, bundle, text, fields, body, lineOf, type, id, title, utf16: isUtf16(bytes) } };
}

/** The line in the file of an offset in the body. */
export function lineInBody({ text, body }: Page, offset: number): number {
  const end = text.length - body.length + offset;
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
