// Calls, and the access to members.

import { call, index, list, member, name, number, string } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { field, fieldText, type Lowering, type LoweringRule, ofType } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { objectOf } from '../../syntax/parts.ts';
import { dottedName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isScalar } from '../../syntax/values.ts';
import { inAssertionOrder, namedArgument, nameOfArgument, valueOfArgument } from '../named-arguments.ts';

/** Members, under the names by which the comparison knows them in every language. */
const COMMON_NAMES: ReadonlyMap<string, string> = new Map([
  ['Count', 'size'],
  ['Length', 'size'],
  ['Equals', 'equals'],
  ['StartsWith', 'startsWith'],
  ['EndsWith', 'endsWith'],
  ['ContainsKey', 'containsKey'],
  ['ForEach', 'forEach'],
  ['Take', 'take'],
  ['Where', 'filter'],
  ['Trim', 'trim'],
]);
/** For these, the type argument is what is expected, as in `Assert.Throws<IOException>(…)`. */
const EXPECTS_TYPE = /Throw|(Is|Be|Not)\w*(Type|Assignable\w+)$|InstanceOf|TypeOf$|^With(Inner)Exception/;
const ASSERTS = /(^|\.)(\w*Assert|assertThat)\.|\.Should\w+$/;
const EMPTY_LISTS = ['Array.Empty', 'Enumerable.Empty'];

export const argument: LoweringRule = (syntax, lower) => {
  const value = lower.children(syntax).at(-1) ?? NOTHING;
  return field(syntax, 'name') ? namedArgument(fieldText(syntax, 'name'), value) : value;
};

function selected(object: Node, property: string): Node {
  const owner = dottedName(object);
  if (/^[Ss]tring$/.test(owner) && property === 'Empty') return string('');
  // Matchers know these two as methods.
  if ((property === 'Message' || property === 'ParamName') && !owner.startsWith('Throws'))
    return call(member(object, `get${property}`), []);
  // Assertions and constraints have methods of these names too.
  const keepsName = /Assert$|^(Has|Does|Is|assertThat)\b/.test(owner);
  return member(object, keepsName ? property : (COMMON_NAMES.get(property) ?? property));
}

export const memberAccess: LoweringRule = (syntax, lower) => {
  const property = lower.field(syntax, 'name').text;
  const owner = field(syntax, 'expression');
  if (owner?.type === 'this') return name(property);
  return selected(owner?.type === 'base' ? name('base') : lower.one(owner), property);
};

export const conditionalAccess: LoweringRule = (syntax, lower) => {
  const object = lower.field(syntax, 'condition');
  const [binding] = ofType(syntax, 'member_binding_expression');
  if (binding) return selected(object, lower.field(binding, 'name').text);
  return index(object, lower.children(ofType(syntax, 'element_binding_expression')[0])[0] ?? NOTHING);
};

export const elementAccess: LoweringRule = (syntax, lower) => {
  const keys = lower.children(field(syntax, 'subscript'));
  return index(lower.field(syntax, 'expression'), keys.length === 1 ? (keys[0] ?? NOTHING) : list(keys));
};

function typeArguments(callee: GrammarNode | undefined, lower: Lowering): Node[] {
  const named = ofType(callee, 'member_binding_expression')[0] ?? callee;
  const generic = named?.type === 'generic_name' ? named : field(named, 'name');
  return lower.children(ofType(generic, 'type_argument_list')[0]);
}

/** xUnit's `Assert.Equal` gets looser through further arguments: a number of decimal places, or `ignoreCase: true`. */
function equalityCall(callee: Node, args: readonly Node[]): Node {
  const ignores = (arg: Node): boolean =>
    /^ignore/.test(nameOfArgument(arg) ?? '') && valueOfArgument(arg).text !== 'false';
  const [expected = NOTHING, actual = NOTHING, third] = inAssertionOrder(args);
  if (args.some(ignores) || third?.text === 'true')
    return call(member(objectOf(callee), 'AreEqualIgnoringCase'), [expected, actual]);
  const isPlaces =
    third?.kind === 'number' && /^\d+$/.test(third.text) && nameOfArgument(args[2] ?? NOTHING) !== 'tolerance';
  return call(callee, isPlaces ? [expected, actual, number(Number(`1e-${third.text}`))] : inAssertionOrder(args));
}

/** Returns undefined for a method that has only one spelling. */
function inCommonForm(object: Node, method: string, args: readonly Node[]): Node | undefined {
  if (method === 'ConfigureAwait') return object;
  if (method === 'Should') return call(name('assertThat'), [object]);
  // With a condition, `Count` is not the size.
  if (method === 'size' && args.length > 0) return call(member(object, 'Count'), args);
  if (method === 'Any' && args.length === 0) return call(member(object, 'isNotEmpty'), []);
  if (!dottedName(object).startsWith('assertThat')) return undefined;
  if (method === 'ContainSingle' && args.length === 0) return call(member(object, 'HaveCount'), [number(1)]);
  const listsItems = method === 'Equal' && args[0] !== undefined && isScalar(args[0]);
  return listsItems ? call(member(object, method), [list(args)]) : undefined;
}

export const invocation: LoweringRule = (syntax, lower) => {
  const callee = lower.field(syntax, 'function');
  const args = lower.children(field(syntax, 'arguments'));
  const types = typeArguments(field(syntax, 'function'), lower);
  const path = dottedName(callee);
  if (path === 'nameof') return node('string', [], args[0]?.text);
  if (path === 'Environment.Exit') return call(name('exit'), args);
  if (path === 'Assert.Equal') return equalityCall(callee, args);
  if (path === 'Record.Exception' || path === 'Record.ExceptionAsync') return call(name('runCatching'), args);
  if (EMPTY_LISTS.includes(path)) return list([]);
  const rewritten = callee.kind === 'member' ? inCommonForm(callee.object, callee.property, args) : undefined;
  if (rewritten) return rewritten;
  const given = ASSERTS.test(path) ? inAssertionOrder(args) : args;
  // Beside arguments, a type is mostly one that the compiler could infer.
  return call(callee, EXPECTS_TYPE.test(callee.text) || given.length === 0 ? [...types, ...given] : given);
};
