import { closest, distance } from 'fastest-levenshtein';

/** Returns ` Did you mean "…"?` if one of `known` is close to `typed`, and otherwise an empty text. */
export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const word = typed.toLowerCase();
  const best = known.find((name) => name.toLowerCase() === word) ?? closest(word, known);
  return distance(word, best.toLowerCase()) <= Math.max(2, best.length / 3) ? ` Did you mean "${best}"?` : '';
}
