// Pins each loosening to a changed file and a line.
import { memoizedByName } from './cache.ts';
import type { Comparison, Loosening } from './comparison.ts';

/** A loosening, pinned to a changed file. */
export interface LocatedLoosening extends Pick<Loosening, 'message' | 'before' | 'after' | 'isPastLimit'> {
  readonly path: string;
  readonly line?: number;
}

/** The lines that the change adds to a file. A file that is too large to look into has none. */
const newLinesIn = memoizedByName(async (comparison: Comparison, path: string) => {
  const old = new Set((await comparison.base.textIfSmall(comparison.originOf(path)))?.split('\n'));
  const lines = (await comparison.head.textIfSmall(path))?.split('\n') ?? [];
  return lines.flatMap((text, at) => (old.has(text) ? [] : { text, number: at + 1 }));
});

/** The line is the first new one that holds a clue, or else the first new one. */
async function locate(
  comparison: Comparison,
  { suspects, clues = [], ...said }: Loosening,
): Promise<LocatedLoosening[]> {
  const path = suspects.find((suspect) => comparison.changed.has(suspect));
  if (!path) return [];
  const lines = await newLinesIn(comparison, path);
  for (const clue of [...clues, '']) {
    const line = lines.find(({ text }) => text.includes(clue));
    if (line) return [{ ...said, path, line: line.number }];
  }
  return [{ ...said, path }];
}

/** Several commands often lead to the same edit. Of a file that could not be read, that is all there is to say. */
function distinct({ head }: Comparison, located: readonly LocatedLoosening[]): LocatedLoosening[] {
  const seen = new Set<string>();
  return located.filter(({ path, message, line }) => {
    const keys = head.parseErrors.has(path) ? [path] : [`${path}\0${message}`, `${path}\0${line}`];
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
}

export async function locateAll(comparison: Comparison, all: readonly Loosening[]): Promise<LocatedLoosening[]> {
  return distinct(comparison, (await Promise.all(all.map((one) => locate(comparison, one)))).flat());
}
