// Walks through statements, and keeps track of what can still be reached and on which conditions.

import { name, pair, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, typeOf, withSpan } from '../../syntax/create.ts';
import { dottedName, isNothing, kid, lastName, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { ANYWHERE, makeAssertion } from '../assertions/assertion.ts';
import { bind, bindParameters } from './bindings.ts';
import { branch } from './branches.ts';
import { asCallback, settle } from './callbacks.ts';
import { attempt, managed, raise } from './exceptions.ts';
import { type Closure, closure, isClosure, type Scope } from './scope.ts';
import { forEachRow } from './tables.ts';
import type { Exit, TestTrace } from './test-trace.ts';
import { isForEffect, usageIn } from './usage.ts';

const ENDS_PROCESS = /^(process\.exit|(os|sys)\._?[eE]xit|System\.exit|runtime\.Goexit|std\.process\.exit|exit)$/;
const FAILING = /^(Fatal|Error|[fF]ail|panic)/;

/** A goroutine or a thread that the function never waits for. */
function isDetached(statement: Node, { code }: Scope): boolean {
  if (typeOf(statement) !== 'go_statement') return lastName(statement) === 'spawn';
  return !someNode(code, ({ text }) => text === 'Wait' || text === '<-');
}

/** An expression that stands alone. */
function effect(run: TestTrace, written: Node, scope: Scope): Exit {
  const [made, endings] = [run.watch(), run.doneCalls.length];
  const value = run.evaluate(written, scope);
  const pending = made().filter((check) => check.pending);
  // A statement that goes on to call `done` is waited for that way.
  const callsDone = (): boolean => run.doneCalls.length > endings || someNode(written, ({ text }) => text === 'done');
  if (pending.length > 0 && !callsDone()) run.markIneffective(pending, 'unawaited');
  for (const check of pending) check.pending = false;
  if (isDetached(written, scope)) run.markIneffective(made(), 'unawaited');
  if (ENDS_PROCESS.test(dottedName(value))) {
    run.leave();
    return 'return';
  }
  if (value.children.length > 0) settle(run, value, scope);
  return 'on';
}

function sequence(run: TestTrace, { children }: Node, scope: Scope): Exit {
  for (const item of children) if (item.kind === 'fn') scope.set(item.text, closure(item, scope), run.where);
  let exit: Exit = 'on';
  // The walk goes on after an exit, to record what is no longer reached.
  for (const item of children) {
    const how = execute(run, item, scope);
    if (exit === 'on') exit = how;
  }
  return exit;
}

function loop(run: TestTrace, statement: Node, scope: Scope): Exit {
  const returns = run.returns.length;
  forEachRow(run, { pattern: kid(statement, 0), rows: kid(statement, 1) }, scope, (inner) =>
    execute(run, kid(statement, 2), inner),
  );
  if (run.returns.length > returns) run.move(run.assuming(withSpan(name('(loop went on)'), statement.at)));
  return 'on';
}

/** A class that a test declares is known by what its members do. */
function classValue(run: TestTrace, definition: Node, scope: Scope): Node {
  const members = run.aside({}, () => {
    run.step(run.evaluate(node('class', [kid(definition, 0), kid(definition, 2)]), scope));
    for (const item of kid(definition, 1).children) {
      const value = run.evaluate(item.kind === 'fn' ? item : kid(item, 1), scope);
      run.step(pair(name(item.text || kid(item, 0).text), value));
    }
  });
  return node('class', [members]);
}

function giveBack(run: TestTrace, statement: Node, scope: Scope): void {
  const value = run.resolve(kid(statement, 0), scope);
  if (run.place.ineffective !== 'unreachable') run.returns.push(value);
}

function defineFunction(run: TestTrace, definition: Node, scope: Scope): void {
  const value = closure(definition, scope);
  scope.set(definition.text, value, run.where);
  // A decorator may register the function, so that it runs though nothing names it again.
  const isDecorated = scope.file.language.fixtures && kid(definition, 2).children.some(({ text }) => text !== 'async');
  if (isDecorated && !usageIn(scope.code).mentions.has(definition.text)) run.step(asCallback(run, value));
}

/** Statements that never leave. */
function plain(run: TestTrace, statement: Node, scope: Scope): boolean {
  const { kind, text } = statement;
  if (kind === 'let' || kind === 'assign') bind(run, statement, scope);
  else if (kind === 'fn') defineFunction(run, statement, scope);
  else if (kind === 'class') scope.set(text, classValue(run, statement, scope), run.where);
  else if (kind === 'import') scope.share(text, statement);
  else if (kind === 'skip') run.skip(text, run.evaluate(kid(statement, 0), scope), statement.at);
  else if (kind === 'expects') run.assert(makeAssertion('throws', TRUE, statement.children, false, ANYWHERE));
  else if (kind === 'swallow') run.move({ ineffective: 'swallowed', cause: statement.at });
  else if (kind === 'yield') giveBack(run, statement, scope);
  else return kind === 'borrow';
  return true;
}

function dispatch(run: TestTrace, statement: Node, scope: Scope): Exit {
  switch (statement.kind) {
    case 'if':
      return branch(run, statement, scope);
    case 'try':
      return attempt(run, statement, scope);
    case 'with':
      return managed(run, statement, scope);
    case 'loop':
      return loop(run, statement, scope);
    case 'throw':
      return raise(run, statement, scope);
    case 'return':
      giveBack(run, statement, scope);
      run.leave();
      return 'return';
    case 'jump':
      run.leave();
      return statement.text as Exit;
    case 'definition':
      return isForEffect(statement, scope.code) ? effect(run, kid(statement, 1), scope) : 'on';
    default:
      return plain(run, statement, scope) ? 'on' : effect(run, statement, scope);
  }
}

export function execute(run: TestTrace, statement: Node, scope: Scope): Exit {
  if (isNothing(statement)) return 'on';
  if (statement.kind === 'block') return sequence(run, statement, scope);
  const outer = run.place.statement;
  // A failure is shown with its condition.
  const isVerdict = outer.kind === 'if' && (statement.kind === 'throw' || FAILING.test(lastName(statement)));
  if (statement.at && !isVerdict) run.move({ statement: statement });
  if (statement.kind !== 'definition') run.visited.add(statement);
  const exit = dispatch(run, statement, scope);
  run.move({ statement: outer });
  return exit;
}

export function invoke(run: TestTrace, definition: Closure, args: readonly Node[] | undefined): Node {
  // A block that is used as a value has no place of its own, and belongs to the function around it.
  const scope = definition.at ? definition.scope.enter(definition) : definition.scope.child();
  const outer = run.returns;
  run.returns = [];
  run.active.add(definition.hash);
  run.within({}, () => {
    bindParameters(run, definition, args, scope);
    // A decorator on a local function runs with it.
    const decorators = scope.file.language.fixtures && run.place.callbackDepth > 0 ? kid(definition, 2).children : [];
    for (const decorator of decorators) run.step(run.evaluate(decorator, definition.scope));
    execute(run, kid(definition, 1), scope);
  });
  run.active.delete(definition.hash);
  const results = run.returns.filter((value) => !isNothing(value));
  run.returns = outer;
  if (results.length <= 1 || results.every(({ kind }) => kind === 'outcome')) return results[0] ?? NOTHING;
  return node(
    'results',
    results.map((value) => (isClosure(value) ? name(value.text) : value)),
  );
}
