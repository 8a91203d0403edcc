// Two versions of a file mostly agree, so the second is parsed as an edit of the first.
import { Edit, type Point, type Tree } from 'web-tree-sitter';
import { cachedCharacters } from '../system/engine.ts';
import type { SourceFile } from './tree.ts';

const STRIDE = 256;

/** How many of the first `limit` characters agree. `part` cuts them out of a text. */
function agreeing(
  a: string,
  b: string,
  limit: number,
  part: (text: string, from: number, to: number) => string,
): number {
  let count = 0;
  for (const stride of [STRIDE, 1])
    while (count + stride <= limit && part(a, count, count + stride) === part(b, count, count + stride))
      count += stride;
  return count;
}

function pointAt(text: string, index: number): Point {
  const lines = text.slice(0, index).split('\n');
  return { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}

function editBetween(old: string, now: string): Edit {
  const shorter = Math.min(old.length, now.length);
  const startIndex = agreeing(old, now, shorter, (text, from, to) => text.slice(from, to));
  const tail = agreeing(old, now, shorter - startIndex, (text, from, to) => text.slice(-to, text.length - from));
  const [oldEndIndex, newEndIndex] = [old.length - tail, now.length - tail];
  return new Edit({
    startIndex,
    oldEndIndex,
    newEndIndex,
    startPosition: pointAt(old, startIndex),
    oldEndPosition: pointAt(old, oldEndIndex),
    newEndPosition: pointAt(now, newEndIndex),
  });
}

/** A cache of the latest sound tree of each recent file. A file that is not in it is parsed afresh. */
export class Revisions {
  readonly #latest = new Map<string, { readonly text: string; readonly tree: Tree }>();
  #size = 0;

  /** A tree of another version, edited to fit this one. The caller deletes it. */
  take({ path, text }: SourceFile): Tree | undefined {
    const known = this.#latest.get(path);
    this.#latest.delete(path);
    this.#size -= known?.text.length ?? 0;
    known?.tree.edit(editBetween(known.text, text));
    return known?.tree;
  }

  keep({ path, text }: SourceFile, tree: Tree): void {
    this.#latest.set(path, { text, tree });
    this.#size += text.length;
    for (const [oldest, known] of this.#latest) {
      if (this.#size <= cachedCharacters() || oldest === path) return;
      this.#size -= known.text.length;
      known.tree.delete();
      this.#latest.delete(oldest);
    }
  }
}
