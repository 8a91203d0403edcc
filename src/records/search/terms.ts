// Text as the words that a search compares. Hooks load this file, so it imports no parser.

const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being but by can could did do does doing
  don each for from get gets got had has have he her here him his how i if in into is it its just me my no not of on or
  our s she should so some such t than that the their them then there these they this those to too us was we were what
  when where which while who why will with would you your`.split(/\s+/),
);
const ASCII_WORD = /[A-Za-z0-9]+/g;
const NOT_ASCII = /[^\0-\x7f]/;
/** Leaves out dashes, curly quotes, and the lines and marks with which test runners draw. */
const MAY_BE_OTHER_LETTER = /[^\0-\x7f\u2010-\u2027\u2500-\u2775]/;
const ACCENTS = /[\u0300-\u036f]/g;
const CAPITAL = /[A-Z]/;
/** The places inside `parseHTMLPage` where a new word starts. */
const CAMEL_CASE_BREAK = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;

// A pattern with Unicode properties takes milliseconds to make. As a function, it is made only for text that needs it.
const anyWord = (): RegExp => /[\p{L}\p{N}\p{M}]+/gu;
/** A run of text in a script that puts no spaces between words. */
const unspacedRun = (): RegExp => /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]+)/u;

/** Each pair of neighbouring characters, which is the usual way to search such scripts without a dictionary. */
function bigrams(run: string): string[] {
  const characters = [...run];
  return characters.map((character, at) => character + (characters[at + 1] ?? ''));
}

function withBigrams(word: string): string[] {
  return word.split(unspacedRun()).flatMap((run, at) => (at % 2 ? bigrams(run) : run || []));
}

function roughWords(text: string): string[] {
  if (!MAY_BE_OTHER_LETTER.test(text)) return text.match(ASCII_WORD) ?? [];
  const words = text.normalize('NFKD').replace(ACCENTS, '').normalize().match(anyWord()) ?? [];
  return words.flatMap((word) => (NOT_ASCII.test(word) ? withBigrams(word) : word));
}

/** In lower case and without accents. A word in `camelCase` is given whole, and then in its parts. */
export function wordsIn(text: string): string[] {
  const words: string[] = [];
  for (const word of roughWords(text)) {
    words.push(word.toLowerCase());
    const parts = CAPITAL.test(word) ? word.split(CAMEL_CASE_BREAK) : [];
    if (parts.length > 1) for (const part of parts) words.push(part.toLowerCase());
  }
  return words;
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** One character of a script without spaces, which finds the pairs that start with it. */
export function isSingleCharacter(word: string): boolean {
  return word.length === 1 && NOT_ASCII.test(word) && unspacedRun().test(word);
}

/** The distinct words of a query. Stop words count only if there is nothing else. */
export function queryWords(text: string): string[] {
  const all = [...new Set(wordsIn(text))];
  const telling = all.filter((word) => !isStopWord(word) && !isSingleCharacter(word));
  return telling.length > 0 ? telling : all;
}
