// What the name of a call such as `xit`, and the metadata after its title, do to a test or a group.

import { FALSE, not, pair, skip, TRUE, wrap } from '../../syntax/build.ts';
import { entryKey, entryValue } from '../../syntax/parts.ts';
import type { Node, Span } from '../../syntax/tree.ts';
import { symbolName } from './literals.ts';

const TEST_WORDS = ['it', 'specify', 'example', 'scenario', 'test', 'its', 'should'];
const GROUP_WORDS = ['describe', 'context', 'feature', 'example_group', 'shared_examples', 'shared_examples_for'];
const HARMLESS = new Set(['aggregate_failures', 'type', 'order', 'focus']);

export interface Declaring {
  readonly isGroup: boolean;
  readonly isSkipped: boolean;
  readonly isFocused: boolean;
}

/** Undefined for the name of any other method. */
export function declaringWord(word: string): Declaring | undefined {
  if (word === 'skip' || word === 'pending') return { isGroup: false, isSkipped: true, isFocused: false };
  if (word === 'focus') return { isGroup: false, isSkipped: false, isFocused: true };
  const prefix = ['', 'x', 'f'].find((one) => [...TEST_WORDS, ...GROUP_WORDS].some((plain) => one + plain === word));
  if (prefix === undefined) return undefined;
  const isGroup = GROUP_WORDS.includes(word.slice(prefix.length));
  return { isGroup, isSkipped: prefix === 'x', isFocused: prefix === 'f' };
}

/** `:slow` is short for `slow: true`. */
export function metadataIn(args: readonly Node[]): Node[] {
  return args.flatMap((arg) => {
    if (arg.kind === 'map') return arg.items;
    return symbolName(arg) === undefined ? [] : pair(arg, TRUE);
  });
}

export function hasFocus(metadata: readonly Node[]): boolean {
  return metadata.some((entry) => symbolName(entryKey(entry)) === 'focus' && entryValue(entry).hash !== FALSE.hash);
}

/** The steps that metadata adds before a test. Settings can leave tests out by any key, so an unknown one is compared. */
export function stepsOf(metadata: readonly Node[], at: Span | undefined): Node[] {
  return metadata.flatMap((entry) => {
    const key = symbolName(entryKey(entry)) ?? '';
    const written = entryValue(entry);
    const value = written.kind === 'string' || written.kind === 'template' ? TRUE : written;
    if (key === 'skip' || key === 'unless') return skip('skipped', value, at);
    if (key === 'if') return skip('skipped', not(value), at);
    if (key === 'pending') return skip('inverted', value, at);
    return HARMLESS.has(key) ? [] : wrap('mark', entry, at);
  });
}
