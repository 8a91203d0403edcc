// Classes, functions, lambdas and variables.

import {
  binding,
  block,
  call,
  classNode,
  conditionalNode,
  fn,
  list,
  NULL,
  name,
  op,
  pair,
  string,
  wrap,
} from '../../syntax/build.ts';
import { NOTHING, withChildren, withSpan } from '../../syntax/create.ts';
import { asValue, returningLast } from '../../syntax/last-value.ts';
import { fieldText, inner, type Lowering, type LoweringRule, ofType } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { argumentsOf, bodyOf, isKind, receiverOf } from '../../syntax/parts.ts';
import { isNothing, lastName, positional, someNode } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { asOptions } from '../named-arguments.ts';
import { TAKES_BLOCK } from '../trailing-blocks.ts';
import { callStatement } from './calls.ts';

/** These have no bearing on whether a test runs, or on what it does. */
const HARMLESS = /^(Suppress|OptIn|Throws|Jvm\w+|JsName|Experimental\w+|TestInstance)$/;
const IT = name('it');

export const unquoted = (text: string): string => text.replaceAll('`', '');

/** `value ?: return` leaves if the value is null, and is the value otherwise. */
function leavingIfNull(value: Node): [Node, Node] {
  if (value.kind !== 'op' || value.operator !== '?:') return [NOTHING, value];
  const leaves = isKind(value.right, 'return', 'jump', 'throw') || /^(fail|error)$/.test(lastName(value.right));
  return leaves
    ? [conditionalNode('if', op('==', value.left, NULL), value.right, NOTHING, value.at), value.left]
    : [NOTHING, value];
}

export function statementIn(syntax: GrammarNode | undefined, lower: Lowering): Node {
  if (syntax?.type === 'call_expression') return callStatement(syntax, lower);
  const [check, value] = leavingIfNull(lower.one(syntax));
  return check.kind === 'if' ? check : value;
}

function asAnnotation(written: Node): Node {
  const word = lastName(written);
  if (HARMLESS.test(word)) return NOTHING;
  const asName = (arg: Node): Node => (word === 'MethodSource' && arg.kind === 'string' ? name(arg.text) : arg);
  const args = asOptions(argumentsOf(written)).map(asName);
  // Kotlin gives an annotation several values without an array around them.
  const values = positional(args);
  const given = values.length > 1 ? [list(values), ...args.filter(({ kind }) => kind === 'pair')] : args;
  return call(name(word === 'Ignored' ? 'Ignore' : word), given, written.at);
}

/** `@[Test Ignore]` holds two annotations. */
function annotationsIn(syntax: GrammarNode | undefined, lower: Lowering): Node[] {
  const written = ofType(syntax, 'annotation').flatMap((annotation) => lower.children(annotation));
  return written.map(asAnnotation).filter((annotation) => !isNothing(annotation));
}

/** Whether grammar-gaps.ts has hidden an `@` before this expression. */
function isHiddenAnnotation({ source, start }: GrammarNode): boolean {
  return source.text[start - 1] === '@';
}

/** The grammar may take `@Ignore("why")` before a class for a statement of its own: `("why")`, with an annotation. */
function strayAnnotations(syntax: GrammarNode | undefined, lower: Lowering): Node[] {
  if (syntax && isHiddenAnnotation(syntax)) {
    const annotation = asAnnotation(withSpan(lower.one(syntax), { ...spanOf(syntax), start: syntax.start - 1 }));
    return isNothing(annotation) ? [] : [annotation];
  }
  if (syntax?.type !== 'annotated_expression') return [];
  return [...annotationsIn(syntax, lower), ...strayAnnotations(syntax.children.at(-1), lower)];
}

function isOnlyAnnotations(syntax: GrammarNode): boolean {
  if (isHiddenAnnotation(syntax)) return true;
  const last = syntax.type === 'annotated_expression' ? syntax.children.at(-1) : undefined;
  return last !== undefined && (last.type === 'parenthesized_expression' || isOnlyAnnotations(last));
}

/** The statements before the one at `position` that hold nothing but annotations. */
function strayBefore(written: readonly GrammarNode[], position: number): GrammarNode[] {
  const previous = written[position - 1];
  return previous && isOnlyAnnotations(previous) ? [...strayBefore(written, position - 1), previous] : [];
}

function withAnnotations(statement: Node, annotations: readonly Node[]): Node {
  if (statement.kind !== 'class' || annotations.length === 0) return statement;
  const marks = [...annotations, ...statement.decorators];
  return withSpan(classNode(statement.name, statement.bases, statement.body, marks), statement.at);
}

export const statements: LoweringRule = (syntax, lower) => {
  const written = syntax.children.filter(({ named, type }) => named && !/comment$|^lambda_parameters$/.test(type));
  const lowered: Node[] = [];
  for (const [position, one] of written.entries()) {
    const stray = /^(class|object)_declaration$/.test(one.type) ? strayBefore(written, position) : [];
    lowered.splice(lowered.length - stray.length);
    const annotations = stray.flatMap((part) => strayAnnotations(part, lower));
    lowered.push(withAnnotations(statementIn(one, lower), annotations));
  }
  return block(lowered);
};

/** Annotations, and the modifiers that decide whether a test is collected. */
function marksOf(syntax: GrammarNode, lower: Lowering): Node[] {
  const [modifiers] = ofType(syntax, 'modifiers');
  const words = ofType(modifiers, 'visibility_modifier', 'inheritance_modifier').map(textOf);
  return [
    ...annotationsIn(modifiers, lower),
    ...words.filter((word) => word === 'private' || word === 'abstract').map(name),
  ];
}

function parametersIn(syntax: GrammarNode | undefined, lower: Lowering): Node[] {
  const parameters: Node[] = [];
  let [isVariadic, isDefault] = [false, false];
  for (const part of syntax?.children.filter(({ type }) => !type.endsWith('comment')) ?? []) {
    if (part.type === 'parameter')
      parameters.push(isVariadic ? wrap('spread', inner(part, lower)) : inner(part, lower));
    else if (isDefault) parameters.push(binding('default', parameters.pop() ?? NOTHING, lower.one(part)));
    isVariadic = part.type === 'parameter_modifiers' && textOf(part).includes('vararg');
    isDefault = part.type === '=';
  }
  return parameters;
}

export const functionBody: LoweringRule = (syntax, lower) => {
  const body = statements(syntax, lower);
  return ofType(syntax, '=').length > 0 ? returningLast(body) : body;
};

/** A lambda with a receiver is called as `cart.action()`. That becomes `action(cart)`. */
function callingDirectly(code: Node, action: Node): Node {
  if (code.children.length === 0) return code;
  const result = withChildren(
    code,
    code.children.map((part) => callingDirectly(part, action)),
  );
  const isCalledOnObject =
    result.kind === 'call' && result.callee.kind === 'member' && result.callee.property === action.text;
  return isCalledOnObject ? call(action, [...argumentsOf(result), receiverOf(result)], code.at) : result;
}

export const callable: LoweringRule = (syntax, lower) => {
  const parameters = parametersIn(ofType(syntax, 'function_value_parameters')[0], lower);
  const ownName = unquoted(fieldText(syntax, 'name'));
  const body = lower.one(ofType(syntax, 'function_body')[0]);
  const last = ofType(ofType(syntax, 'function_value_parameters')[0], 'parameter').at(-1);
  if (!last || !textOf(last).includes('->')) return fn(ownName, parameters, body, marksOf(syntax, lower));
  return fn(ownName, parameters, callingDirectly(body, inner(last, lower)), [...marksOf(syntax, lower), TAKES_BLOCK]);
};

export const lambda: LoweringRule = (syntax, lower) => {
  const body = returningLast(statements(syntax, lower));
  const [declared] = ofType(syntax, 'lambda_parameters');
  const implicit = someNode(body, ({ hash }) => hash === IT.hash) ? [IT] : [];
  return fn('', declared ? lower.children(declared) : implicit, body);
};

export const variable: LoweringRule = (syntax, lower) => {
  const [target = NOTHING] = lower.each(ofType(syntax, 'variable_declaration', 'multi_variable_declaration'));
  const equals = syntax.children.findIndex(({ type }) => type === '=');
  const [written] = equals < 0 ? [] : lower.each(syntax.children.slice(equals + 1).filter(({ named }) => named));
  const [delegate = NOTHING] = lower.children(ofType(syntax, 'property_delegate')[0]);
  const computed = lastName(delegate) === 'lazy' ? bodyOf(argumentsOf(delegate).at(-1) ?? NOTHING) : delegate;
  const getter = lower.each(ofType(ofType(syntax, 'getter')[0], 'function_body'))[0];
  const [check, value] = leavingIfNull(written ?? getter ?? computed);
  return block([check, binding('let', target, asValue(value), spanOf(syntax))]);
};

/** Code that runs when an object is made. Kotest's tests are declared there. */
export function initializer(body: Node): Node {
  return withSpan(pair(string('init'), body), body.at);
}

export const definition: LoweringRule = (syntax, lower) => {
  const supertypes = lower.children(ofType(syntax, 'delegation_specifiers')[0]);
  const bases = supertypes.map((base) => name(lastName(base)));
  const given = supertypes.flatMap(argumentsOf);
  const initializers = given.map((arg) =>
    arg.kind === 'fn' ? initializer(withSpan(arg.body, arg.at)) : wrap('mark', arg, arg.at),
  );
  const members = lower.one(ofType(syntax, 'class_body', 'enum_class_body')[0]);
  return classNode(
    unquoted(fieldText(syntax, 'name')),
    bases,
    block([...initializers, members]),
    marksOf(syntax, lower),
  );
};
