// The grammar leaves what is inside a macro as tokens. Most of it is ordinary code, so it is parsed again as that.

import { fn, name } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { field, fieldText, type Lowering, ofType } from '../../syntax/lower.ts';
import type { Grammar, GrammarNode } from '../../syntax/parser.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';

/** The grammar does not expect a macro to be named like a type, as snapbox's is. */
export const parsable = (code: string): string => code.replace(/\bstr!/g, 'Str!');

export function macroArguments(tokens: GrammarNode | undefined, grammar: Grammar, lower: Lowering): readonly Node[] {
  if (!tokens) return [];
  const code = parsable(textOf(tokens).slice(1, -1));
  const braces = textOf(tokens).startsWith('{');
  const { root, damaged } = grammar.fragment(tokens.source, braces ? `  ${code}` : `f(${code});`, tokens.start - 1);
  if (damaged) return [lower.one(tokens)];
  const lowered = lower.one(root);
  return braces ? [lowered] : (lowered.children[0]?.children.slice(1) ?? []);
}

/** A macro with one rule that takes a list of expressions is a function. */
export function macroDefinition(syntax: GrammarNode, grammar: Grammar, lower: Lowering): Node {
  const title = `${fieldText(syntax, 'name')}!`;
  const rules = ofType(syntax, 'macro_rule');
  const written = fieldText(rules[0], 'left')
    .slice(1, -1)
    .replace(/\$\(,\)[?*]/, '');
  const parameters = written.split(',').map((one) => /^\s*(\$\w+):(expr|literal|ident)\s*$/.exec(one)?.[1]);
  const [body] = rules.length === 1 ? macroArguments(field(rules[0], 'right'), grammar, lower) : [];
  if (body?.kind !== 'block' || !parameters.every((one) => one !== undefined))
    return fn(title, [], node('macro', lower.each(rules)));
  return fn(title, parameters.map(name), body);
}
