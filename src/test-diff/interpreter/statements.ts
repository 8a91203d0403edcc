// Walks through statements, and keeps track of what can still be reached and on which conditions.

import { list, name, pair, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { bodyOf, decoratorsOf, isKind } from '../../syntax/parts.ts';
import { dottedName, isNothing, lastName, someNode } from '../../syntax/query.ts';
import type { ClassNode, FunctionNode, LoopNode, Node } from '../../syntax/tree.ts';
import { ANYWHERE, makeAssertion } from '../assertions/assertion.ts';
import { ENDS_PROCESS } from '../known-names.ts';
import { bind, bindParameters } from './bindings.ts';
import { executeIf } from './branches.ts';
import { asCallback, recordStatementValue } from './callbacks.ts';
import { executeThrow, executeTry, executeWith } from './exceptions.ts';
import { isPending } from './recorded-assertion.ts';
import type { Closure } from './scope.ts';
import { closure, isClosure, type Scope } from './scope.ts';
import { forEachRow } from './tables.ts';
import { type Exit, LOOP_WENT_ON, type TestTrace } from './test-trace.ts';
import { isForEffect, usageIn } from './usage.ts';

const NAME_OF_FAILURE = /^(Fatal|Error|[fF]ail|panic)/;

/** A thread or the like that the function never waits for. */
function isDetached(statement: Node, { file, code }: Scope): boolean {
  return lastName(statement) === 'spawn' || file.language.isDetached?.(statement, code) === true;
}

/** An expression that stands alone. */
function executeExpression(trace: TestTrace, written: Node, scope: Scope): Exit {
  const recorded = trace.watch();
  const doneCount = trace.doneCalls.length;
  const resolved = trace.resolve(written, scope);
  // To name a function is not to call it.
  if (isClosure(resolved) && isKind(written, 'name', 'member')) return 'on';
  const value = asCallback(trace, resolved);
  const pending = recorded().filter(isPending);
  // A statement that goes on to call `done` is waited for that way.
  const callsDone = (): boolean =>
    trace.doneCalls.length > doneCount || someNode(written, ({ text }) => text === 'done');
  if (pending.length > 0 && !callsDone()) trace.markIneffective(pending, 'unawaited');
  for (const assertion of pending) assertion.pending = false;
  if (isDetached(written, scope)) trace.markIneffective(recorded(), 'unawaited');
  if (ENDS_PROCESS.has(dottedName(value))) {
    trace.leave();
    return 'return';
  }
  if (value.children.length > 0) recordStatementValue(trace, value, scope);
  return 'on';
}

function executeBlock(trace: TestTrace, statements: readonly Node[], scope: Scope): Exit {
  for (const item of statements) {
    if (item.kind === 'fn') scope.set(item.name, closure(item, scope), trace.conditionsHash);
  }
  let firstExit: Exit = 'on';
  // The walk goes on after an exit, to record what is no longer reached.
  for (const item of statements) {
    const exit = execute(trace, item, scope);
    if (firstExit === 'on') firstExit = exit;
  }
  return firstExit;
}

function executeLoop(trace: TestTrace, { pattern, rows, body, at }: LoopNode, scope: Scope): void {
  const returnCount = trace.returns.length;
  forEachRow(trace, { pattern, rows }, scope, (inner) => execute(trace, body, inner));
  if (trace.returns.length > returnCount) trace.move(trace.assuming(withSpan(LOOP_WENT_ON, at)));
}

/** A class that a test declares is known by what its members do. */
function classValue(trace: TestTrace, { bases, decorators, body }: ClassNode, scope: Scope): Node {
  const members = trace.withoutSteps({}, () => {
    trace.step(trace.evaluate(node('class', [list(bases), list(decorators)]), scope));
    for (const item of body.children) {
      // A field has its name and its value as its first two parts.
      const [target = NOTHING, fieldValue = NOTHING] = item.children;
      const value = trace.evaluate(item.kind === 'fn' ? item : fieldValue, scope);
      trace.step(pair(name(item.text || target.text), value));
    }
  });
  return node('class', [members]);
}

function recordResult(trace: TestTrace, written: Node, scope: Scope): void {
  const value = trace.resolve(written, scope);
  if (trace.place.ineffective === 'unreachable') return;
  trace.returns.push(value);
  if (!isNothing(value)) trace.guardsOfResult = trace.place.guards;
}

function defineFunction(trace: TestTrace, definition: FunctionNode, scope: Scope): void {
  const value = closure(definition, scope);
  scope.set(definition.name, value, trace.conditionsHash);
  // A decorator may register the function, so that it runs though nothing names it again.
  const isDecorated = scope.file.language.fixtures && definition.decorators.some(({ text }) => text !== 'async');
  if (isDecorated && !usageIn(scope.code).mentions.has(definition.name)) trace.step(asCallback(trace, value));
}

function executeByKind(trace: TestTrace, statement: Node, scope: Scope): Exit {
  switch (statement.kind) {
    case 'if':
      return executeIf(trace, statement, scope);
    case 'try':
      return executeTry(trace, statement, scope);
    case 'with':
      return executeWith(trace, statement, scope);
    case 'throw':
      return executeThrow(trace, statement.value, scope);
    case 'return':
      recordResult(trace, statement.value, scope);
      trace.leave();
      return 'return';
    case 'jump':
      trace.leave();
      return statement.text as Exit;
    case 'definition':
      return isForEffect(statement, scope.code) ? executeExpression(trace, statement.value, scope) : 'on';
    case 'loop':
      executeLoop(trace, statement, scope);
      return 'on';
    case 'let':
    case 'assign':
      bind(trace, statement, scope);
      return 'on';
    case 'fn':
      defineFunction(trace, statement, scope);
      return 'on';
    case 'class':
      scope.set(statement.name, classValue(trace, statement, scope), trace.conditionsHash);
      return 'on';
    case 'import':
      scope.share(statement.localName, statement);
      return 'on';
    case 'skip':
      trace.skip(statement.text, trace.evaluate(statement.condition, scope), statement.at);
      return 'on';
    case 'expects':
      trace.assert(makeAssertion('throws', TRUE, statement.items, false, ANYWHERE));
      return 'on';
    case 'swallow':
      trace.move({ ineffective: 'swallowed', cause: statement.at });
      return 'on';
    case 'yield':
      recordResult(trace, statement.value, scope);
      return 'on';
    case 'borrow':
      return 'on';
    default:
      return executeExpression(trace, statement, scope);
  }
}

export function execute(trace: TestTrace, statement: Node, scope: Scope): Exit {
  if (isNothing(statement)) return 'on';
  if (statement.kind === 'block') return executeBlock(trace, statement.items, scope);
  const outer = trace.place.statement;
  // A finding shows a failure together with its condition.
  const isFailureOnCondition =
    outer.kind === 'if' && (statement.kind === 'throw' || NAME_OF_FAILURE.test(lastName(statement)));
  if (statement.at && !isFailureOnCondition) trace.move({ statement });
  if (statement.kind !== 'definition') trace.visited.add(statement);
  const exit = executeByKind(trace, statement, scope);
  trace.move({ statement: outer });
  return exit;
}

export function invoke(trace: TestTrace, definition: Closure, args: readonly Node[] | undefined): Node {
  // A block that is used as a value has no place of its own, and belongs to the function around it.
  const scope = definition.at ? definition.scope.enter(definition) : definition.scope.child();
  const outerReturns = trace.returns;
  trace.returns = [];
  trace.active.add(definition.hash);
  trace.within({}, () => {
    bindParameters(trace, definition, args, scope);
    // A decorator on a local function runs with it.
    const decorators = scope.file.language.fixtures && trace.place.callbackDepth > 0 ? decoratorsOf(definition) : [];
    for (const decorator of decorators) trace.step(trace.evaluate(decorator, definition.scope));
    execute(trace, bodyOf(definition), scope);
  });
  trace.active.delete(definition.hash);
  const results = trace.returns.filter((value) => !isNothing(value));
  trace.returns = outerReturns;
  if (results.length <= 1 || results.every(({ kind }) => kind === 'outcome')) return results[0] ?? NOTHING;
  const values = results.map((value) => (isClosure(value) ? name(value.text) : value));
  return node('results', values);
}
