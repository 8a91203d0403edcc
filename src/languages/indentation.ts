import { string } from '../syntax/build.ts';
import type { Node } from '../syntax/tree.ts';

/** The pieces of a text of several lines, without the indentation that the lines share. Each line follows a `\n`. */
export function withoutMargin(pieces: readonly Node[]): Node[] {
  const text = pieces.map((piece) => (piece.kind === 'string' ? piece.text : 'x')).join('');
  const margins = Array.from(text.matchAll(/\n([ \t]*)\S/g), ([, margin = '']) => margin.length);
  const width = margins.reduce((least, margin) => Math.min(least, margin), margins[0] ?? 0);
  const margin = new RegExp(`\\n[ \\t]{0,${width}}`, 'g');
  return pieces.map((piece) => (piece.kind === 'string' ? string(piece.text.replace(margin, '\n')) : piece));
}
