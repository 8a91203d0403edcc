import { diffArrays } from 'diff';
import type { Finding } from '../model/finding.ts';

export interface DiffLine {
  readonly mark: '-' | '+' | ' ';
  readonly text: string;
}

/** A finding's `before` and `after` as one list of lines, in which those that both have are unmarked. */
export function diffOf({ before, after }: Pick<Finding, 'before' | 'after'>): DiffLine[] {
  const linesOf = (text?: string): string[] => (text ? text.split(/\r?\n/) : []);
  return diffArrays(linesOf(before), linesOf(after)).flatMap(({ value, added, removed }) => {
    const mark = (added && '+') || (removed && '-') || ' ';
    return value.map((text): DiffLine => ({ mark, text }));
  });
}
