// Calls of methods. Those that are control flow, or that ask a well-known question, get the form that all languages share.

import { call, forLoop, list, member, NULL, name, op, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { withoutLastReturn } from '../../syntax/last-value.ts';
import { field, fieldText, type Lowering, type LoweringRule } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { isNothing } from '../../syntax/query.ts';
import type { FunctionNode, Node } from '../../syntax/tree.ts';
import { inCommonForm } from './expectations.ts';
import { hash } from './literals.ts';
import { methodCall } from './methods.ts';

const LOOPS = new Set(['each', 'each_pair', 'each_with_index', 'times']);
/** Methods that give their receiver, as far as a test can tell. */
const KEEPS_VALUE = new Set(['freeze', 'itself']);

/** Keyword arguments are one hash, with or without its braces. */
function argumentsIn(syntax: GrammarNode | undefined, lower: Lowering): Node[] {
  const written = syntax?.children.filter(({ named }) => named) ?? [];
  const isKeyword = ({ type }: GrammarNode): boolean => type === 'pair' || type === 'hash_splat_argument';
  const isBlock = ({ type }: GrammarNode): boolean => type === 'block_argument';
  const keywords = lower.each(written.filter(isKeyword));
  return [
    ...lower.each(written.filter((arg) => !isKeyword(arg) && !isBlock(arg))),
    ...(keywords.length > 0 ? [hash(keywords)] : []),
    ...lower.each(written.filter(isBlock)),
  ];
}

function loop(receiver: Node, method: string, { parameters, body }: FunctionNode): Node {
  const [first = NOTHING, second = NOTHING] = parameters;
  const statements = withoutLastReturn(body);
  if (method === 'times') return forLoop(first, call(name('range'), [receiver]), statements);
  if (method === 'each_with_index')
    return forLoop(list([second, first]), call(name('enumerate'), [receiver]), statements);
  const rows = receiver.kind === 'map' || method === 'each_pair' ? call(member(receiver, 'entries'), []) : receiver;
  return forLoop(parameters.length > 1 ? list(parameters) : first, rows, statements);
}

function bareCall(method: string, args: readonly Node[]): Node {
  const [first = NOTHING, ...rest] = args;
  if (method === 'raise') return wrap('throw', rest.length > 0 ? call(first, rest) : first);
  if ((method === 'lambda' || method === 'proc') && first.kind === 'fn') return first;
  if (method === 'block_given?') return TRUE;
  if (method === 'flunk') return call(name('fail'), args);
  return call(name(method === 'exit!' ? 'exit' : method), args);
}

export const invocation: LoweringRule = (syntax, lower) => {
  const receiver = field(syntax, 'receiver')?.type === 'self' ? NOTHING : lower.field(syntax, 'receiver');
  const method = fieldText(syntax, 'method') || 'call';
  const given = argumentsIn(field(syntax, 'arguments'), lower);
  const attached = lower.field(syntax, 'block');
  const args = isNothing(attached) ? given : [...given, attached];
  if (isNothing(receiver)) return inCommonForm(bareCall(method, args));
  if (attached.kind === 'fn' && given.length === 0 && LOOPS.has(method)) return loop(receiver, method, attached);
  if (args.length === 0 && KEEPS_VALUE.has(method)) return receiver;
  const value = inCommonForm(methodCall(receiver, method, args));
  // `total&.must_equal(7)` asserts nothing of nil.
  const mayBeLeftOut = fieldText(syntax, 'operator') === '&.' && /^(must_|wont_|should)/.test(method);
  return mayBeLeftOut ? op('&&', op('!=', receiver, NULL), value) : value;
};
