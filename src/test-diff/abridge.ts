// Shortens two versions of a file that is too large to compare whole, by leaving out the same unchanged blocks of both.
// What stays is each block that changed, and enough unchanged ones to show what the change does to the others.

import { type Block, blocksOf, type Line, linesOf, takeApart, textOfLines } from '../syntax/blocks.ts';
import { hashText, mix } from '../syntax/hash.ts';
import type { Lexical } from '../syntax/lexical.ts';
import { Pairing } from './compare/pairing.ts';

/** A smaller block is kept or left out whole. */
const LARGE_BLOCK = 4000;
/** Deeper blocks are kept or left out whole too, which at worst leaves the file too large, and that is reported. */
const MAX_LEVELS = 12;
/** How many unchanged tests stay after each change, and how many unchanged blocks for each name in a changed one. */
const SAMPLES = 3;
const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const IMPORT = /^\s*(package|import|from|use|extern)\b|^\s*(const|let|var)\b[^=]*= *require\(/;

interface Item {
  readonly block: Block;
  readonly text: string;
  /** Equal for blocks that are written alike and follow the same block. */
  readonly key: number;
  readonly level: number;
  /** The same block in the other version, if it is unchanged. */
  counterpart?: Item;
}

const joined = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n');
const namesIn = (text: string): string[] => text.match(NAME) ?? [];
const isDivisible = ({ text, block, level }: Item): boolean =>
  text.length > LARGE_BLOCK && block.length > 1 && level < MAX_LEVELS;

function itemsOf(lines: readonly Line[], level: number): Item[] {
  let previous = 0;
  return blocksOf(lines).map((block) => {
    const text = joined(block);
    const hash = hashText(text);
    const key = mix(previous, hash);
    previous = hash;
    return { block, text, key, level };
  });
}

/** The bodies of a block, each as its items. */
function bodiesOf({ block, level }: Item): Item[][] {
  return takeApart(block).bodies.map((body) => itemsOf(body, level + 1));
}

/** Gives unchanged items their twins, level by level. Returns every body of the old version, and the changed names. */
function match(before: readonly Line[], after: readonly Line[]): { bodies: Item[][]; names: Set<string> } {
  const names = new Set<string>();
  const descend = (changed: Iterable<Item>): Item[][] =>
    [...changed].flatMap((item) => {
      const text = isDivisible(item) ? joined(takeApart(item.block).own) : item.text;
      for (const name of namesIn(text)) names.add(name);
      return isDivisible(item) ? bodiesOf(item) : [];
    });

  const levels: Item[][][] = [];
  let [old, now] = [[itemsOf(before, 0)], [itemsOf(after, 0)]];
  while (old.length + now.length > 0) {
    levels.push(old);
    const pairing = new Pairing(old.flat(), now.flat()).by(({ key }) => key);
    for (const [item, counterpart] of pairing.pairs) item.counterpart = counterpart;
    [old, now] = [descend(pairing.old), descend(pairing.now)];
  }
  return { bodies: levels.flat(), names };
}

/** Decides which unchanged items stay. `wanted` says how many more blocks are to be kept for each name. */
function thinOut(body: readonly Item[], wanted: Map<string, number>, lexical: Lexical): void {
  let testsWanted = SAMPLES;
  for (const [index, item] of body.entries()) {
    const { block, text, counterpart } = item;
    if (!counterpart) {
      testsWanted = SAMPLES;
      continue;
    }
    const mentioned = new Set(namesIn(text).filter((name) => wanted.get(name)));
    const isSample = testsWanted > 0 && lexical.test.test(text);
    if (isSample) testsWanted--;
    if (index > 0 && !isSample && mentioned.size === 0 && !IMPORT.test(text)) {
      for (const line of [...block, ...counterpart.block]) line.isLeftOut = true;
    } else if (isDivisible(item)) {
      const counterpartBodies = bodiesOf(counterpart);
      for (const [at, inner] of bodiesOf(item).entries()) {
        for (const [position, child] of inner.entries()) child.counterpart = counterpartBodies[at]?.[position];
        thinOut(inner, wanted, lexical);
      }
    } else if (mentioned.size > 0) {
      for (const name of mentioned) wanted.set(name, (wanted.get(name) ?? 0) - 1);
      // What this block defines depends on the change too.
      const [head = ''] = text.split(/[=(\n]/, 1);
      for (const name of namesIn(head)) if (!wanted.has(name)) wanted.set(name, SAMPLES);
    }
  }
}

export function abridge(before: string, after: string, lexical: Lexical): [string, string] {
  const [old, now] = [linesOf(before, lexical), linesOf(after, lexical)];
  const { bodies, names } = match(old, now);
  const wanted = new Map([...names].map((name) => [name, SAMPLES]));
  for (const body of bodies) thinOut(body, wanted, lexical);
  return [textOfLines(old), textOfLines(now)];
}
