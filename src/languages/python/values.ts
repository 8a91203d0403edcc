// Lowers Python's literals and calls, so that different spellings of one value read alike.

import { call, list, NULL, string } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { binary, field, inner, type LoweringRule, ofType, unescaped, verbatim } from '../../syntax/lower.ts';
import { argumentsOf, calleeOf } from '../../syntax/parts.ts';
import { dottedName, option, positional } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { formatted, inKeyOrder, isSpread, template } from '../../syntax/values.ts';

export const literal: LoweringRule = (syntax, lower) => {
  const prefix = textOf(syntax.children[0] ?? syntax).toLowerCase();
  const parts = ofType(syntax, 'string_content', 'interpolation').map((part) => {
    if (part.type === 'string_content') return string(prefix.includes('r') ? textOf(part) : unescaped(textOf(part)));
    return (part.children.length === 1 ? inner : verbatim)(part, lower);
  });
  return template(prefix.includes('b') ? [string('b:'), ...parts] : parts);
};

export const dictionary: LoweringRule = (syntax, lower) => node('map', inKeyOrder(lower.children(syntax)));

export const set: LoweringRule = (syntax, lower) => list(lower.children(syntax).sort((a, b) => a.hash - b.hash));

/** `"a %s" % b` is a template. */
export const operation: LoweringRule = (syntax, lower) => {
  const value = binary(syntax, lower);
  if (value.kind !== 'op' || value.operator !== '%') return value;
  const args = field(syntax, 'right')?.type === 'tuple' ? value.right.children : [value.right];
  return formatted(value.left, args, /%[sd]/, /%/) ?? value;
};

const IMPORT_ERRORS = new Set(['ImportError', 'ModuleNotFoundError']);

/** What decides whether `importorskip` skips: the module and its least version, unless it catches other errors too. */
function conditionOfImport(args: readonly Node[]): readonly Node[] {
  const caught = option(args, 'exc_type');
  if (args.some(isSpread) || (caught && !IMPORT_ERRORS.has(caught.text))) return [list(args)];
  const [module = option(args, 'modname') ?? NULL, version = option(args, 'minversion') ?? NULL] = positional(args);
  return [module, version];
}

/** `"a {}".format(b)` is a template, and `dict(a=1)` a map. */
function simplifiedCall(value: Node): Node {
  const callee = calleeOf(value);
  const args = argumentsOf(value);
  if (callee.kind === 'member' && callee.text === 'format')
    return formatted(callee.object, args, /\{\}/, /[{}]/) ?? value;
  if (dottedName(callee) === 'pytest.importorskip') return call(callee, conditionOfImport(args));
  const isDictionary = callee.kind === 'name' && callee.text === 'dict' && args.every(({ kind }) => kind === 'pair');
  return isDictionary ? node('map', args) : value;
}

export const invocation: LoweringRule = (syntax, lower) => {
  const given = field(syntax, 'arguments');
  const args = given?.type === 'argument_list' ? lower.children(given) : [lower.one(given)];
  const keywords = args.filter(({ kind }) => kind === 'pair');
  const ordered = args.some(isSpread) ? args : [...positional(args), ...inKeyOrder(keywords)];
  return simplifiedCall(call(lower.field(syntax, 'function'), ordered));
};
