import { stripVTControlCharacters } from 'node:util';
import { RAW_BYTES, rawByteOf } from '../model/decode.ts';

/** Control characters, and those that reorder or break a line. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one line that neither a terminal nor a CI runner acts on. */
export function oneLine(text: string): string {
  const visible = text.replace(RAW_BYTES, (character) => `\\x${rawByteOf(character).toString(16)}`);
  const escaped = visible.replace(UNSAFE, (character) => {
    if (character === '\t') return '  ';
    return character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
  // GitHub's runner obeys `##[` anywhere in a line, and `::` at its start.
  return escaped.replaceAll('##[', '## [').replace(/^(\s*)::/, '$1: :');
}

/** The same for text that has lines of its own, such as a command's output. */
export function safeLines(text: string): string[] {
  return stripVTControlCharacters(text).split(/\r?\n/).map(oneLine);
}
