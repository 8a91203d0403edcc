// One function to make each kind of node.

import { NOTHING, node, withHashOf } from './create.ts';
import type { BindingKind, ConditionalKind, ImportNode, LeafKind, Node, NodeOf, Span, WrapperKind } from './tree.ts';

export const leaf = (kind: LeafKind, text: string): Node => node(kind, undefined, text);
export const name = (text: string): Node => leaf('name', text);
export const string = (text: string): Node => leaf('string', text);
export const number = (value: number): Node => leaf('number', String(value));

export const TRUE = leaf('constant', 'true');
export const FALSE = leaf('constant', 'false');
export const NULL = leaf('constant', 'null');
export const UNDEFINED = leaf('constant', 'undefined');
/** The zero value of a field that a struct's literal leaves out. */
export const UNSET = leaf('constant', 'unset');

export function list(items: readonly Node[]): Node {
  return node('list', items);
}

export function pair(key: Node, value: Node): Node {
  return node('pair', [key, value]);
}

export function member(object: Node, property: string): Node {
  return node('member', [object], property);
}

export function index(object: Node, key: Node): Node {
  return node('index', [object, key]);
}

export function call(callee: Node, args: readonly Node[], at?: Span): Node {
  return node('call', [callee, ...args], '', at);
}

export function op(operator: string, left: Node, right: Node, at?: Span): Node {
  return node('op', [left, right], operator, at);
}

/** For example `wrap('await', promise)`. */
export function wrap(kind: WrapperKind, value: Node, at?: Span): Node {
  return node(kind, [value], '', at);
}

/** Two negations cancel out. */
export function not(condition: Node): Node {
  return condition.kind === 'not' ? condition.value : wrap('not', condition, condition.at);
}

/** A value that the interpreter has recorded already, and that is therefore no further step of the test. */
export function outcome(value: Node): Node {
  return wrap('outcome', value);
}

export function binding(kind: BindingKind, target: Node, value: Node, at?: Span): Node {
  return node(kind, [target, value], '', at);
}

/** Nested blocks are flattened, so that braces do not count. */
export function block(statements: readonly Node[]): NodeOf<'block'> {
  const flattened: Node[] = [];
  for (const statement of statements) {
    if (statement.kind === 'block') for (const inner of statement.items) flattened.push(inner);
    else if (statement.kind !== 'nothing') flattened.push(statement);
  }
  return node('block', flattened);
}

export function fn(
  functionName: string,
  parameters: readonly Node[],
  body: Node,
  decorators: readonly Node[] = [],
): NodeOf<'fn'> {
  return node('fn', [list(parameters), block([body]), list(decorators)], functionName);
}

export function classNode(
  className: string,
  bases: readonly Node[],
  body: Node,
  decorators: readonly Node[] = [],
): NodeOf<'class'> {
  return node('class', [list(bases), body, list(decorators)], className);
}

export function conditionalNode(
  kind: ConditionalKind,
  condition: Node,
  consequence: Node,
  alternative: Node = NOTHING,
  at?: Span,
): Node {
  return node(kind, [condition, consequence, alternative], '', at);
}

export function forLoop(pattern: Node, rows: Node, body: Node): Node {
  return node('loop', [pattern, rows, body]);
}

export function tryStatement(body: Node, handlers: readonly Node[], finalizer: Node): Node {
  return node('try', [body, finalizer, ...handlers]);
}

export function catchClause(types: Node, pattern: Node, body: Node): Node {
  return node('catch', [types, pattern, body]);
}

/**
 * A marker that applies while `condition` holds. The test is `skipped`, is expected to fail (`inverted`), or is left
 * out because another test has the focus (`unfocused`).
 */
export function skip(how: 'skipped' | 'inverted' | 'unfocused', condition: Node, at: Span | undefined): Node {
  return node('skip', [condition], how, at);
}

/** An argument from code that cannot be read. It is compared by its position, so that its name does not count. */
export function parameter(parameterName: string, position: number, depth: number): Node {
  return withHashOf(leaf('parameter', parameterName), node('parameter', [number(position), number(depth)]));
}

/** Binds `localName` to the name `importedName` of a module. An empty name stands for the module itself. */
export function importing(localName: string, module: string, importedName: string): ImportNode {
  return node('import', [string(module), string(importedName)], localName);
}
