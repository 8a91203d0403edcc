// Records as words to search and compare.
import { type ParsedRecord, textsOf } from '../parsing/record.ts';

const NOT_PROSE = /^(type|id|title|agent_gate|timestamp|run|tree|branch|resumes|run_spec\w*|repository_\w+|\w+_at)$/;
const FILLERS = new Set('a an and are do does for how i in is it of on or the to we what when why with'.split(' '));

/** Lower case without accents, and `camelCase` as two words. */
export function fold(text: string): string {
  const plain = /[^\0-\x7f]/.test(text) ? text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : text;
  return plain.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
}

/** Enough English for "rounding", "rounds" and "rounded" to meet. */
export function stem(word: string): string {
  const bare = word.replace(/(?<=.{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$/, '');
  return bare.replace(/(?<=.{2})([^aeiouls\d])\1$/, '$1');
}

export function wordsIn(text: string): string[] {
  const words = fold(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const telling = words.filter((word) => !FILLERS.has(word));
  return telling.length > 0 ? telling : words;
}

/** The fields that say something, as `name: value`. */
export function searchableFields({ fields }: ParsedRecord): [name: string, text: string][] {
  const names = Object.keys(fields).filter((name) => !NOT_PROSE.test(name));
  const all = names.map((name): [string, string] => [name, textsOf(fields[name]).join(', ')]);
  return all.filter(([, text]) => text !== '');
}

/** The text without the heading that opens it. */
export function proseOf({ body, title, type }: ParsedRecord): string {
  const [heading = '', words = ''] = /^\s*# (.*)\n?/.exec(body) ?? [];
  return ([title, type].includes(words.replaceAll('\\', '').trim()) ? body.slice(heading.length) : body).trim();
}
