// Walks through a test with everything that runs around it.

import { marker } from '../../languages/python/markers.ts';
import { TRUE } from '../../syntax/build.ts';
import { NOTHING, withSpan } from '../../syntax/create.ts';
import { kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { TestFile } from '../inventory.ts';
import { destructure, type Frame, framesOf, type Table, type TestDeclaration } from '../suite.ts';
import { ROW } from './bindings.ts';
import { asCallback, runCallback, settle } from './callbacks.ts';
import { resolve } from './expressions.ts';
import { type Closure, isClosure, Scope } from './scope.ts';
import { execute, invoke } from './statements.ts';
import { forEachRow } from './tables.ts';
import { type Exit, type HelperLookup, TestTrace } from './test-trace.ts';

class Walk extends TestTrace {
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

/** Runs a test's body or a hook, which is a function or an expression that gives one. */
function runFunction(run: TestTrace, written: Node, scope: Scope): void {
  const [made, endings] = [run.watch(), run.doneCalls.length];
  const value = run.resolve(written, scope);
  if (isClosure(value)) runCallback(run, value);
  else settle(run, value, scope);
  // Once the function itself has called `done`, the runner waits for none of its callbacks.
  const early = run.doneCalls
    .slice(endings)
    .find(({ callbackDepth: callbacks, guards, ineffective: flaw }) => callbacks + guards.length === 0 && !flaw);
  if (early)
    run.within({ statement: early.statement }, () =>
      run.markIneffective(
        made().filter(({ callbackDepth: callbacks }) => callbacks > 0),
        'unawaited',
      ),
    );
}

/** A fixture's value goes to whoever asks for it, and is no step. */
function runHook(run: TestTrace, hook: Node, scope: Scope): void {
  const value = scope.file.language.fixtures ? run.resolve(hook, scope) : NOTHING;
  if (isClosure(value)) run.invoke(value);
  else runFunction(run, hook, scope);
}

/** Each of several tables is spelt out in turn while the others stay names, so that the work adds up and does not multiply. */
function forEachCase(run: TestTrace, tables: readonly Table[], outer: Scope, act: (scope: Scope) => void): void {
  if (tables.length === 0) act(outer);
  for (const table of tables)
    forEachRow(run, table, outer, (scope, marks = NOTHING) => {
      for (const [key] of destructure(table.pattern, NOTHING))
        scope.set(ROW + key, scope.own(key)?.value ?? NOTHING, 0);
      for (const mark of marks.kind === 'list' ? marks.children : [marks]) run.execute(marker(mark) ?? NOTHING, scope);
      act(scope);
      return 'on';
    });
}

function enter(run: TestTrace, test: TestDeclaration, [own, ...inner]: readonly Frame[], outer: Scope): void {
  if (!own) {
    const body = test.body.kind === 'let' ? kid(test.body, 1) : test.body;
    const steps = run.steps.length;
    run.within({ statement: withSpan(TRUE, test.at) }, () => runFunction(run, body, outer));
    run.lastBodyStep = run.steps.slice(steps).findLast(({ ineffective: flaw }) => !flaw) ?? run.lastBodyStep;
    return;
  }
  forEachCase(run, own.tables, outer, (bound) => {
    const scope = bound.child(own.names);
    // A helper is compared by itself, without the set-up of the tests beside it.
    const { steps = [], before = [], after = [] } = test.role !== 'helper' || own === test.frame ? own : {};
    for (const step of steps) run.execute(step, scope);
    for (const hook of before) runHook(run, hook, scope);
    enter(run, test, inner, scope);
    for (const hook of after) runHook(run, hook, scope);
  });
}

export function traceTest(file: TestFile, test: TestDeclaration, library: HelperLookup): TestTrace {
  const scope = new Scope(file, file.tree);
  const run = new Walk(library, scope);
  enter(run, test, framesOf(test.frame), scope);
  return run;
}
