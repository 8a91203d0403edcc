// The words of a command line.
import type { Budget } from '../config-diff/limits.ts';
import type { Variables } from './variables.ts';

/** What a word counts for besides its letters, since many short words take more memory than one long one. */
const WORD_COST = 16;

/** Splits a line that holds nothing but words, and takes their quotes off. */
export function wordsOf(line: string): string[] {
  const words = line.replace(/^\s*#.*/gm, '').match(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** Takes the flags that match `flag` out of `args`, with their values. */
export function takeFlag(args: readonly string[], flag: RegExp): { values: string[]; rest: string[] } {
  const values: string[] = [];
  const rest: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const [name = '', ...attached] = (args[at] ?? '').split('=');
    if (flag.test(name)) values.push(attached.length > 0 ? attached.join('=') : (args[++at] ?? ''));
    else rest.push(args[at] ?? '');
  }
  return { values, rest };
}

/** The arguments before `--`, and those after it. */
export function splitAtDashes(args: readonly string[]): [string[], string[]] {
  const at = args.indexOf('--');
  return at < 0 ? [[...args], []] : [args.slice(0, at), args.slice(at + 1)];
}

export function isFlag(word: string): boolean {
  return word.startsWith('-');
}

/** What a word of a shell script becomes. An unknown variable stays as it is written. */
export function expandWord(
  { text, value }: { text: string; value: string },
  env: Variables,
  budget: Budget,
  args: readonly string[] = [],
): string[] {
  const isAllArguments = /^"?\$\{?[@*]\}?"?$/.test(text);
  if (isAllArguments) {
    budget.spend(args.reduce((sum, arg) => sum + arg.length + WORD_COST, 0));
    return [...args];
  }
  const valueFor = (name: string): string | undefined => {
    const found = /^\d$/.test(name) ? args[Number(name) - 1] : env.get(name);
    budget.spend(found?.length ?? 0);
    return found;
  };
  const expanded = value
    .replace(/\$\{(\w+|@)(?::?-([^}]*))?\}/g, (whole, name, fallback) => valueFor(name) ?? fallback ?? whole)
    .replace(/\$(\w+)/g, (whole, name) => valueFor(name) ?? whole);
  const isOneWord = expanded === value || /["']/.test(text) || expanded.includes('$(');
  if (isOneWord) return [expanded];
  for (const _ of expanded.matchAll(/\S+/g)) budget.spend(WORD_COST);
  return wordsOf(expanded);
}
