// Tells from the text alone that a test is untouched, which spares the walk through it.

import { groupBy } from '../../model/collections.ts';
import { hashAll, hashText, mix } from '../../syntax/hash.ts';
import type { Node } from '../../syntax/tree.ts';
import { isForEffect, usageIn } from '../interpreter/usage.ts';
import { type Frame, framesOf, type TestDeclaration } from '../suite.ts';
import type { TestFile } from '../test-file.ts';

const setUpOf = ({ steps, before, after, tables }: Frame): Node[] => [
  ...steps,
  ...before,
  ...after,
  ...tables.flatMap(({ pattern, rows }) => [pattern, rows]),
];

const frameHashes = new WeakMap<Frame, number>();

function hashOf(own: Frame | undefined): number {
  if (!own) return 0;
  const isTest = (key: string, { kind }: Node): boolean => kind === 'fn' && /^(\w+\.)?[tT]est/.test(key);
  const hash =
    frameHashes.get(own) ??
    [...own.names].reduce(
      (all, [key, value]) => (isTest(key, value) ? all : mix(mix(all, hashText(key)), value.hash)),
      hashAll(setUpOf(own), mix(hashOf(own.parent), own.before.length)),
    );
  frameHashes.set(own, hash);
  return hash;
}

/** Equal where the test and all that is defined around it are written alike. */
export const withSurroundings = ({ frame, body }: TestDeclaration): number => mix(hashOf(frame), body.hash);

const indexes = new WeakMap<Frame, Map<string, [string, Node][]>>();

/** The definitions that a word may stand for: `total` for `self.total`, and for the overload `total/2`. */
function definitionsOf(own: Frame, word: string): [string, Node][] {
  if (own.names.size === 0) return [];
  const index = indexes.get(own) ?? groupBy(own.names, ([key]) => key.replace(/^.*\.|\/\d+$/g, ''));
  indexes.set(own, index);
  return index.get(word) ?? [];
}

const mentions = new WeakMap<Node, Set<string>>();

function mentionsIn(code: Node): Set<string> {
  const known = mentions.get(code);
  if (known) return known;
  const words = new Set<string>();
  const note = ({ kind, text, children }: Node): void => {
    if (kind === 'name' || kind === 'member') words.add(text);
    for (const item of children) note(item);
  };
  note(code);
  mentions.set(code, words);
  return words;
}

/** Equal where the test, its set-up and every definition that they mention are written alike. */
export function withDependencies({ tree, frameworks }: TestFile, { frame, body }: TestDeclaration): number {
  const frames = framesOf(frame);
  const { mutated } = usageIn(tree);
  const words = new Set<string>();

  let hash = frameworks.length;
  const take = (value: Node, seed: number): void => {
    hash = mix(mix(hash, seed), value.hash);
    for (const word of mentionsIn(value)) words.add(word);
  };
  take(body, 0);
  for (const own of frames)
    for (const item of setUpOf(own))
      if (item.kind !== 'definition' || isForEffect(item, tree)) take(item, own.before.length);
  for (const word of words)
    for (const own of frames)
      for (const [key, value] of definitionsOf(own, word)) take(value, hashText(`${key} ${mutated.has(key)}`));
  return hash;
}
