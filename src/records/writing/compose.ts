// Records as text.
import { canonical, isMapping } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { type Fields, type ParsedRecord, parseRecord } from '../parsing/record.ts';

/** Safe without quotes for readers of YAML 1.1 too, to which `no` is false and `1:30` a number. */
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z][\w/.-]*(?: [\w/.-]+)*$/i;
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (isMapping(value)) return `{ ${pairs(value).join(', ')} }`;
  if (typeof value === 'string' && PLAIN.test(value)) return value;
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNPRINTABLE, escaped);
}

function pairs(mapping: Fields): string[] {
  const given = Object.entries(mapping).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${inline(key)}: ${inline(value)}`);
}

function block(key: string, value: unknown): string {
  const lines = Array.isArray(value) ? value.map((item) => `- ${inline(item)}`) : isMapping(value) ? pairs(value) : [];
  return `${inline(key)}:${lines.length > 0 ? lines.map((line) => `\n  ${line}`).join('') : ` ${inline(value)}`}\n`;
}

export function composeRecord(fields: Fields, body: string): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `---\n${given.map(([key, value]) => block(key, value)).join('')}---\n\n${body.trimEnd()}\n`;
}

/** The record's text with some fields set. Every other line stays as it was typed. */
export function withFields(record: ParsedRecord, changes: Fields): string {
  const { path, bundle, text, body, fields } = record;
  const end = text.lastIndexOf('---', text.length - body.length - 3);
  let front = text.slice(0, end);
  for (const [key, value] of Object.entries(changes)) {
    const old = new RegExp(`^["']?${key}["']? *:.*\\n(?:\\n*(?:[ \\]]|- ).*\\n)*`, 'm');
    front = old.test(front) ? front.replace(old, () => block(key, value)) : front + block(key, value);
  }
  const edited = front + text.slice(end);
  const reread = parseRecord(path, bundle, Buffer.from(edited)).value;
  if (canonical(reread?.fields) === canonical({ ...fields, ...changes })) return edited;
  throw new GateError(`${path} cannot be edited safely. Write its frontmatter with one field a line, and try again.`);
}

export function slugOf(title: string): string {
  const words =
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words.join('-');
  return slug.length > 40 ? slug.slice(0, 41).replace(/-[^-]*$/, '') : slug;
}
