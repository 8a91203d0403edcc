import { copy } from './create.ts';
import type { Node, SourceFile, Span } from './tree.ts';

/** These cut only what a finding quotes. */
const SHOWN_LINES = 6;
const SHOWN_COLUMNS = 160;
const MAX_LINES = 1000;
const lineStarts = new WeakMap<SourceFile, number[]>();

export function lineAt(source: SourceFile, offset: number): number {
  const starts = lineStarts.get(source) ?? [0, ...Array.from(source.text.matchAll(/\n/g), ({ index }) => index + 1)];
  lineStarts.set(source, starts);
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle;
  }
  return low + 1;
}

export function textOf({ source, start, end }: Span): string {
  return source.text.slice(start, end);
}

/** Nothing but white space and semicolons stands between the two. */
export function areNeighbours(one: Span | undefined, other: Span | undefined): boolean {
  if (!one || !other || one.source !== other.source || one.start === other.start) return false;
  const [first, second] = one.start < other.start ? [one, other] : [other, one];
  return /^[\s;]*$/.test(one.source.text.slice(first.end, second.start));
}

/** Strictly inside. */
export function isWithin(inner: Span | undefined, outer: Span | undefined): boolean {
  if (!inner || !outer || inner.source !== outer.source) return false;
  return inner.start >= outer.start && inner.end <= outer.end && inner.end - inner.start < outer.end - outer.start;
}

/** The lines of a span, without their common indentation. */
export function linesOf(span: Span, limit = MAX_LINES): string[] {
  const [first = '', ...rest] = textOf(span).trim().split('\n', limit);
  const margin = Math.min(...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const column = span.start - span.source.text.lastIndexOf('\n', span.start - 1) - 1;
  return [first, ...rest.map((line) => line.slice(Math.min(margin, column)))];
}

/** The first lines of a span. */
export function excerpt(span: Span): string {
  return linesOf(span, SHOWN_LINES + 1)
    .map((line, index) => (index === SHOWN_LINES ? '…' : line))
    .map((line) => (line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}…` : line))
    .join('\n');
}

/** The same code, where it stands `distance` further on in another source. */
export function moved(original: Node, source: SourceFile, distance: number): Node {
  const { children, hash, at } = original;
  const movedChildren = children.length === 0 ? children : children.map((item) => moved(item, source, distance));
  return copy(original, movedChildren, hash, at && { source, start: at.start + distance, end: at.end + distance });
}

/** Only the position, so that the grammar's tree can be freed. */
export function spanOf({ source, start, end }: Span): Span {
  return { source, start, end };
}
