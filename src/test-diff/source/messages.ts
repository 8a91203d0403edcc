// Finds the messages that a change takes out of the source code, such as that of an error which is no longer thrown.
import { stringsIn } from './declarations.ts';
import type { SourceVersions } from './source-change.ts';

/** A test seldom quotes a whole message, so messages are known by their runs of this many words. */
const WORDS_IN_PHRASE = 3;
const PLAIN_WORD = /^\p{L}+[.,:!?]?$/u;

export function phrasesIn(text: string): string[] {
  const words = text.split(' ');
  return words.flatMap((_, start) => {
    const run = words.slice(start, start + WORDS_IN_PHRASE);
    const isPhrase = run.length === WORDS_IN_PHRASE && run.every((word) => PLAIN_WORD.test(word));
    return isPhrase ? run.join(' ').replace(/\P{L}$/u, '') : [];
  });
}

/** For each phrase that is gone, the message that held it. A file that also gains a phrase may only have reworded one. */
export function removedMessagesIn(files: readonly SourceVersions[]): Map<string, string> {
  const read = (text: string): [string, string][] =>
    [...stringsIn(text)].flatMap((message) => phrasesIn(message).map((phrase): [string, string] => [phrase, message]));
  const versions = files.map(({ before, after }) => ({ was: new Map(read(before)), is: new Map(read(after)) }));
  const remaining = new Set(versions.flatMap(({ is }) => [...is.keys()]));
  const withoutGains = versions.filter(({ was, is }) => [...is.keys()].every((phrase) => was.has(phrase)));
  return new Map(withoutGains.flatMap(({ was }) => [...was]).filter(([phrase]) => !remaining.has(phrase)));
}
