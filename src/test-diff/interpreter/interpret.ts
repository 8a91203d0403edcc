// Walks through a test with everything that runs around it.

import { TRUE } from '../../syntax/build.ts';
import { NOTHING, withSpan } from '../../syntax/create.ts';
import { destructure } from '../../syntax/patterns.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Frame, Table, TestDeclaration } from '../suite.ts';
import { framesOf } from '../suite.ts';
import type { TestFile } from '../test-file.ts';
import { ROW } from './bindings.ts';
import { asCallback, recordStatementValue, runCallback } from './callbacks.ts';
import { resolve } from './expressions.ts';
import { fixtureTables } from './fixtures.ts';
import type { Place } from './recorded-assertion.ts';
import type { Closure } from './scope.ts';
import { isClosure, Scope } from './scope.ts';
import { execute, invoke } from './statements.ts';
import { forEachRow } from './tables.ts';
import type { Exit, HelperLookup } from './test-trace.ts';
import { TestTrace } from './test-trace.ts';

class Interpreter extends TestTrace {
  resolve(written: Node, scope: Scope): Node {
    return resolve(this, written, scope);
  }

  evaluate(written: Node, scope: Scope): Node {
    return asCallback(this, resolve(this, written, scope));
  }

  execute(statement: Node, scope: Scope): Exit {
    return execute(this, statement, scope);
  }

  invoke(definition: Closure, args?: readonly Node[]): Node {
    return invoke(this, definition, args);
  }
}

/** The scope in which a file's frame sees its names. */
export function scopeOf(file: TestFile, inner: Frame): Scope {
  return framesOf(inner).reduce((outer, { names }) => outer.child(names), new Scope(file, file.tree));
}

function isAlwaysReached({ callbackDepth, guards, ineffective }: Place): boolean {
  return callbackDepth === 0 && guards.length === 0 && !ineffective;
}

/** Runs a test's body or a hook, which is a function or an expression that gives one. */
function runFunction(trace: TestTrace, written: Node, scope: Scope): void {
  const recorded = trace.watch();
  const doneCount = trace.doneCalls.length;
  const value = trace.resolve(written, scope);
  if (isClosure(value)) runCallback(trace, value);
  else recordStatementValue(trace, value, scope);

  // Once the function itself has called `done`, the runner waits for none of its callbacks.
  const earlyDone = trace.doneCalls.slice(doneCount).find(isAlwaysReached);
  if (!earlyDone) return;
  const inCallbacks = recorded().filter(({ callbackDepth }) => callbackDepth > 0);
  trace.within({ statement: earlyDone.statement }, () => trace.markIneffective(inCallbacks, 'unawaited'));
}

/** A fixture's value goes to whoever asks for it, and is no step. */
function runHook(trace: TestTrace, hook: Node, scope: Scope): void {
  const value = scope.file.language.fixtures ? trace.resolve(hook, scope) : NOTHING;
  if (isClosure(value)) trace.invoke(value);
  else runFunction(trace, hook, scope);
}

/** Each of several tables is spelt out in turn while the others stay names, so that the work adds up and does not multiply. */
function forEachCase(trace: TestTrace, tables: readonly Table[], outer: Scope, act: (scope: Scope) => void): void {
  if (tables.length === 0) act(outer);
  for (const table of tables) {
    forEachRow(trace, table, outer, (scope, markers = []) => {
      for (const [key] of destructure(table.pattern, NOTHING))
        scope.set(ROW + key, scope.own(key)?.value ?? NOTHING, 0);
      for (const marker of markers) trace.execute(marker, scope);
      act(scope);
      return 'on';
    });
  }
}

function runBody(trace: TestTrace, test: TestDeclaration, scope: Scope): void {
  const body = test.body.kind === 'let' ? test.body.value : test.body;
  const stepCount = trace.steps.length;
  const tables = test.role === 'test' ? fixtureTables(trace, body, scope) : [];
  forEachCase(trace, tables, scope, (rows) => {
    if (tables.length > 0) trace.fixtures.clear();
    trace.fixtureRows = rows;
    trace.within({ statement: withSpan(TRUE, test.at) }, () => runFunction(trace, body, scope));
  });
  const lastStep = trace.steps.slice(stepCount).findLast(({ ineffective }) => !ineffective);
  trace.lastBodyStep = lastStep ?? trace.lastBodyStep;
}

/** Runs the set-up of each frame, from the outermost, and then the test. */
function runInFrames(trace: TestTrace, test: TestDeclaration, [own, ...inner]: readonly Frame[], outer: Scope): void {
  if (!own) {
    runBody(trace, test, outer);
    return;
  }
  forEachCase(trace, own.tables, outer, (rowScope) => {
    const scope = rowScope.child(own.names);
    // A helper is compared by itself, without the set-up of the tests beside it.
    const { steps = [], before = [], after = [] } = test.role !== 'helper' || own === test.frame ? own : {};
    for (const step of steps) trace.execute(step, scope);
    for (const hook of before) runHook(trace, hook, scope);
    runInFrames(trace, test, inner, scope);
    for (const hook of after) runHook(trace, hook, scope);
  });
}

export function traceTest(file: TestFile, test: TestDeclaration, library: HelperLookup): TestTrace {
  const scope = new Scope(file, file.tree);
  const trace = new Interpreter(library, scope);
  runInFrames(trace, test, framesOf(test.frame), scope);
  return trace;
}
