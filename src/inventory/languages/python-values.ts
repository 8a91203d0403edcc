// Lowers Python's literals and calls, so that different spellings of one value read alike.
import { binary, field, inner, ofType, type Rule, unescaped, verbatim } from '../syntax/lower.ts';
import { argumentsOf, call, kid, list, type Node, node, string } from '../syntax/node.ts';
import { textOf } from '../syntax/spans.ts';
import { formatted, inKeyOrder, isSpread, template } from '../syntax/values.ts';

export const literal: Rule = (syntax, lower) => {
  const prefix = textOf(syntax.kids[0] ?? syntax).toLowerCase();
  const parts = ofType(syntax, 'string_content', 'interpolation').map((part) => {
    if (part.type === 'string_content') return string(prefix.includes('r') ? textOf(part) : unescaped(textOf(part)));
    return (part.kids.length === 1 ? inner : verbatim)(part, lower);
  });
  return template(prefix.includes('b') ? [string('b:'), ...parts] : parts);
};

export const dictionary: Rule = (syntax, lower) => node('map', inKeyOrder(lower.kids(syntax)));

export const set: Rule = (syntax, lower) => list(lower.kids(syntax).sort((a, b) => a.hash - b.hash));

/** `"a %s" % b` is a template. */
export const operation: Rule = (syntax, lower) => {
  const value = binary(syntax, lower);
  const right = kid(value, 1);
  const args = field(syntax, 'right')?.type === 'tuple' ? right.kids : [right];
  return (value.text === '%' ? formatted(kid(value, 0), args, /%[sd]/, /%/) : undefined) ?? value;
};

function plainly(value: Node): Node {
  const [callee, args] = [kid(value, 0), argumentsOf(value)];
  if (callee.kind === 'member' && callee.text === 'format')
    return formatted(kid(callee, 0), args, /\{\}/, /[{}]/) ?? value;
  const isDictionary = callee.kind === 'name' && callee.text === 'dict' && args.every(({ kind }) => kind === 'pair');
  return isDictionary ? node('map', args) : value;
}

export const invocation: Rule = (syntax, lower) => {
  const given = field(syntax, 'arguments');
  const args = given?.type === 'argument_list' ? lower.kids(given) : [lower.one(given)];
  const [keywords, others] = [true, false].map((is) => args.filter(({ kind }) => (kind === 'pair') === is));
  const ordered = args.some(isSpread) ? args : [...(others ?? []), ...inKeyOrder(keywords ?? [])];
  return plainly(call(lower.field(syntax, 'function'), ordered));
};
