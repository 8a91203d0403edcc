import { name, string } from '../../syntax/build.ts';
import { inner, type LoweringRule, unescaped } from '../../syntax/lower.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { template } from '../../syntax/values.ts';
import { withoutMargin } from '../indentation.ts';

/** The grammar leaves most `$name` in the text around them. */
function piecesOf(text: string, isRaw: boolean): Node[] {
  const parts = text.split(isRaw ? /\$([A-Za-z_]\w*)/ : /(?<!\\)\$([A-Za-z_]\w*)/);
  return parts.map((part, at) => {
    if (at % 2 === 1) return name(part);
    return string(isRaw ? part : unescaped(part).replaceAll('\\$', '$'));
  });
}

export const text: LoweringRule = (syntax, lower) => {
  const written = textOf(syntax);
  const isRaw = written.startsWith('"""');
  const quotes = isRaw ? 3 : 1;
  const pieces: Node[] = [];
  let at = syntax.start + quotes;
  for (const part of syntax.children.filter(({ type }) => type === 'interpolation')) {
    pieces.push(...piecesOf(syntax.source.text.slice(at, part.start), isRaw), inner(part, lower));
    at = part.end;
  }
  return template([...pieces, ...piecesOf(syntax.source.text.slice(at, syntax.end - quotes), isRaw)]);
};

/** What `trimIndent()` or `trimMargin()` gives for a literal, so that its indentation does not count. */
export function trimmed(literal: Node, method: string): Node {
  const written = literal.kind === 'template' ? literal.items : [literal];
  const pieces = method === 'trimIndent' ? withoutMargin(written) : written;
  return template(
    pieces.map((piece, at) => {
      if (piece.kind !== 'string') return piece;
      const lines = method === 'trimMargin' ? piece.text.replace(/\n[ \t]*\|/g, '\n') : piece.text;
      const started = at === 0 ? lines.replace(/^[ \t]*\n/, '') : lines;
      return string(at === pieces.length - 1 ? started.replace(/\n[ \t]*$/, '') : started);
    }),
  );
}
