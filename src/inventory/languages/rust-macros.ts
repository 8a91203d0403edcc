// The grammar leaves what is inside a macro as tokens. Most of it is ordinary code, so it is parsed again as that.
import { field, fieldText, type Lowering, ofType } from '../syntax/lower.ts';
import { fn, type Node, name, node } from '../syntax/node.ts';
import type { Grammar, Syntax } from '../syntax/parser.ts';
import { textOf } from '../syntax/spans.ts';

/** The grammar does not expect a macro to be named like a type, as snapbox's is. */
export const parsable = (code: string): string => code.replace(/\bstr!/g, 'Str!');

export function macroArguments(tokens: Syntax | undefined, grammar: Grammar, lower: Lowering): readonly Node[] {
  if (!tokens) return [];
  const code = parsable(textOf(tokens).slice(1, -1));
  const braces = textOf(tokens).startsWith('{');
  const { root, damaged } = grammar.fragment(tokens.source, braces ? `  ${code}` : `f(${code});`, tokens.start - 1);
  if (damaged) return [lower.one(tokens)];
  const lowered = lower.one(root);
  return braces ? [lowered] : (lowered.kids[0]?.kids.slice(1) ?? []);
}

/** A macro with one rule that takes a list of expressions is a function. */
export function macroDefinition(syntax: Syntax, grammar: Grammar, lower: Lowering): Node {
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
