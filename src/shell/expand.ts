// Expands the variables in a word, as far as they are known before the script runs.
import { isAbsolute } from 'node:path';
import type { Word, WordPart } from 'unbash';
import { UNKNOWN } from './command.ts';
import { type Frame, isWithin } from './state.ts';
import { wordsOf } from './words.ts';

/** What a word counts for besides its letters, since many short words take more memory than one long one. */
const WORD_COST = 16;
const ALL_ARGUMENTS = new Set(['$@', '$*', '${@}', '${*}'].flatMap((text) => [text, `"${text}"`]));
/** `$NAME`, `${NAME}` or `${NAME:-default}`. */
const VARIABLE = /\$(\w+)|\$\{(\w+|@)(?::?-([^}]*))?\}/g;
const ONLY_A_VARIABLE = /^\$(?:(\w+)|\{(\w+)(?::?-[^}]*)?\})$/;

/** Returns false once the script's variables have expanded to more than the limit. */
function spend({ walk }: Frame, characters: number): boolean {
  walk.used.expansion += characters;
  return isWithin(walk, 'expansion', walk.used.expansion);
}

export function variableValue(name: string, frame: Frame): string | undefined {
  const { args, cwd, env } = frame.shell;
  if (name === 'PWD' && isAbsolute(cwd)) return cwd;
  const isArgument = /^\d$/.test(name);
  const value = isArgument ? args[Number(name) - 1] : env.get(name);
  return value !== undefined && spend(frame, value.length) ? value : undefined;
}

/** Replaces each variable that is known or has a default, and leaves the rest as it is written. */
function guessText(text: string, frame: Frame): string {
  const guessVariable = (whole: string, bare?: string, braced?: string, fallback?: string): string =>
    variableValue(bare ?? braced ?? '', frame) ?? fallback?.replace(VARIABLE, guessVariable) ?? whole;
  return text.replace(VARIABLE, guessVariable);
}

function partValue(part: WordPart, frame: Frame): string {
  if ('value' in part) return part.value;
  if (part.type === 'DoubleQuoted') return part.parts.map((inner) => partValue(inner, frame)).join('');
  if (frame.walk.options.guess) return guessText(part.text, frame);
  const [, bare, braced] = ONLY_A_VARIABLE.exec(part.text) ?? [];
  const name = bare ?? braced;
  return name === undefined ? UNKNOWN : (variableValue(name, frame) ?? UNKNOWN);
}

/** The text that a word expands to where the shell does not split it, as in an assignment. */
export function wordValue(word: Word, frame: Frame): string {
  const value = word.parts?.map((part) => partValue(part, frame)).join('') ?? word.value;
  const startsAtHome = word.text === '~' || word.text.startsWith('~/');
  const home = startsAtHome ? variableValue('HOME', frame) : undefined;
  return home === undefined ? value : home + value.slice(1);
}

/** The words that one word of a command becomes. */
export function expandWord(word: Word, frame: Frame): readonly string[] {
  if (ALL_ARGUMENTS.has(word.text)) {
    const { args } = frame.shell;
    if (frame.walk.used.expansion > frame.walk.limits.expansion) return [UNKNOWN];
    for (const arg of args) spend(frame, arg.length + WORD_COST);
    return args;
  }
  const value = wordValue(word, frame);
  const isQuoted = word.text.includes('"') || word.text.includes("'");
  const hasExpanded = word.text.includes('$') && value !== word.value;
  if (isQuoted || !hasExpanded || value.includes('$(')) return [value];
  for (const _ of value.matchAll(/\S+/g)) {
    if (!spend(frame, WORD_COST)) return [UNKNOWN];
  }
  return wordsOf(value);
}

export function expandWords(words: readonly Word[], frame: Frame): string[] {
  return words.flatMap((word) => expandWord(word, frame));
}
