// Calls, and the access to properties and constants.

import { call, index, member, NULL, name, op } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { field, fieldText, inner, type Lowering, type LoweringRule, ofType } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import type { Node } from '../../syntax/tree.ts';
import { classAsValue } from '../anonymous-classes.ts';
import { inAssertionOrder, namedArgument } from '../named-arguments.ts';

export const THIS = name('this');
/** Functions, under the names by which the comparison knows them in every language. */
const COMMON_NAMES: ReadonlyMap<string, string> = new Map([
  ['count', 'len'],
  ['sizeof', 'len'],
  ['empty', 'isEmpty'],
  ['str_contains', 'contains'],
  ['str_starts_with', 'startsWith'],
  ['str_ends_with', 'endsWith'],
  ['strtolower', 'toLowerCase'],
  ['array_slice', 'slice'],
  ['array_filter', 'filter'],
  ['array_keys', 'keys'],
  ['get_class', 'type'],
  ['die', 'exit'],
]);

/** `is_int($a)`, `assertIsInt($a)` and `toBeInt()` ask for one of these types. */
const BUILT_IN_TYPE =
  /^(is_|assertIs|toBe)(array|bool|callable|float|int|iterable|numeric|object|resource|scalar|string)$/i;

function typeAskedBy(word: string): Node | undefined {
  const type = BUILT_IN_TYPE.exec(word)?.[2];
  return type === undefined ? undefined : name(type.toLowerCase());
}

export const argument: LoweringRule = (syntax, lower) => {
  const value = lower.children(syntax).at(-1) ?? NOTHING;
  return field(syntax, 'name') ? namedArgument(fieldText(syntax, 'name'), value) : value;
};

function argumentsFor(word: string, syntax: GrammarNode, lower: Lowering): Node[] {
  const args = lower.children(ofType(syntax, 'arguments')[0]);
  return /^(assert|expect|to)[A-Z]/.test(word) ? inAssertionOrder(args) : args;
}

export const functionCall: LoweringRule = (syntax, lower) => {
  const callee = lower.field(syntax, 'function');
  const args = argumentsFor(callee.text, syntax, lower);
  const [first = NOTHING, second = NOTHING] = args;
  if (callee.kind !== 'name') return call(callee, args);
  const type = typeAskedBy(callee.text);
  if (type)
    return callee.text.startsWith('is_')
      ? op('instanceof', first, type)
      : call(name('assertInstanceOf'), [type, first]);
  if (callee.text === 'array_key_exists') return call(name('contains'), [call(member(second, 'keys'), []), first]);
  if (callee.text === 'is_null') return op('===', first, NULL);
  if (callee.text === 'in_array') return call(name('contains'), [second, first]);
  return call(name(COMMON_NAMES.get(callee.text) ?? callee.text), args);
};

/** `$this`, `self` and `static` all stand for the test's own class. */
function isOwn(owner: Node): boolean {
  return owner.kind === 'name' && ['this', 'self', 'static'].includes(owner.text);
}

export const methodCall: LoweringRule = (syntax, lower) => {
  const owner = lower.one(field(syntax, 'object') ?? field(syntax, 'scope'));
  const method = lower.field(syntax, 'name');
  const args = argumentsFor(method.text, syntax, lower);
  if (field(syntax, 'name')?.type !== 'name') return call(index(owner, method), args);
  const type = typeAskedBy(method.text);
  if (type && method.text.startsWith('toBe')) return call(member(owner, 'toBeInstanceOf'), [type]);
  if (type && method.text.startsWith('assert')) return call(name('assertInstanceOf'), [type, ...args.slice(0, 1)]);
  return call(isOwn(owner) ? method : member(owner, method.text), args);
};

export const property: LoweringRule = (syntax, lower) => {
  const [owner, key] = [lower.field(syntax, 'object'), lower.field(syntax, 'name')];
  return field(syntax, 'name')?.type === 'name' ? member(owner, key.text) : index(owner, key);
};

export const staticProperty: LoweringRule = (syntax, lower) => {
  const owner = lower.field(syntax, 'scope');
  return member(isOwn(owner) ? THIS : owner, fieldText(syntax, 'name').replace('$', ''));
};

export const classConstant: LoweringRule = (syntax, lower) => {
  const [owner = NOTHING, constant = NOTHING] = lower.children(syntax);
  if (constant.text === 'class') return owner.text.startsWith('$') ? call(name('type'), [owner]) : owner;
  return isOwn(owner) ? constant : member(owner, constant.text);
};

export const creation: LoweringRule = (syntax, lower) => {
  const [anonymous] = ofType(syntax, 'anonymous_class');
  return call(node('new', [classAsValue(inner(syntax, lower))]), argumentsFor('', anonymous ?? syntax, lower));
};
