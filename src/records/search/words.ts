// The parts of a record that are written for a reader.
import { type ParsedRecord, textsOf } from '../parsing/record.ts';

const NOT_PROSE = /^(type|id|title|agent_gate|timestamp|run|tree|branch|resumes|run_spec\w*|repository_\w+|\w+_at)$/;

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
