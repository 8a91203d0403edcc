// Cuts two versions of a text down to the part around their difference. This shortens only what a finding quotes.

const CONTEXT_LINES = 2;
const SHOWN_LINES = 10;
const SHOWN_COLUMNS = 160;
const CONTEXT_COLUMNS = 40;
const GAP = '…';

function countEqual<T>(a: ArrayLike<T>, b: ArrayLike<T>, isEqual: (x?: T, y?: T) => boolean): number {
  let count = 0;
  while (count < a.length && count < b.length && isEqual(a[count], b[count])) count++;
  return count;
}

const isSameLine = (a = '', b = ''): boolean => a.trim() === b.trim();

function columnsOf(line: string, from: number): string {
  if (line.length <= SHOWN_COLUMNS) return line;
  const end = from + SHOWN_COLUMNS;
  return (from > 0 ? GAP : '') + line.slice(from, end) + (line.length > end ? GAP : '');
}

/** Either side may be empty, and its excerpt is then undefined. */
export function excerptsAround(
  before: readonly string[],
  after: readonly string[],
): { before?: string; after?: string } {
  const sharedStart = countEqual(before, after, isSameLine);
  const isAlike = sharedStart === before.length && sharedStart === after.length;
  const first = isAlike ? 0 : sharedStart;
  const sharedEnd = isAlike ? 0 : countEqual(before.slice(first).reverse(), after.slice(first).reverse(), isSameLine);
  const firstColumn = countEqual(before[first] ?? '', after[first] ?? '', (a, b) => a === b);
  const fromColumn = isAlike || firstColumn < SHOWN_COLUMNS - CONTEXT_COLUMNS ? 0 : firstColumn - CONTEXT_COLUMNS;
  // A gap that would stand for one line is not worth it.
  const start = first > CONTEXT_LINES + 1 ? first - CONTEXT_LINES : 0;
  const cutFromEnd = sharedEnd > CONTEXT_LINES + 1 ? sharedEnd - CONTEXT_LINES : 0;

  const excerptOf = (lines: readonly string[]): string | undefined => {
    const end = Math.min(lines.length - cutFromEnd, start + SHOWN_LINES);
    const shown = lines
      .slice(start, end)
      .map((line, index) => columnsOf(line, start + index === first ? fromColumn : 0));
    return shown.length > 0
      ? [...(start > 0 ? [GAP] : []), ...shown, ...(end < lines.length ? [GAP] : [])].join('\n')
      : undefined;
  };
  return { before: excerptOf(before), after: excerptOf(after) };
}
