import type { Inventory } from '../inventory.ts';
import { marker } from '../languages/python-markers.ts';
import { type Declared, destructure, type Frame, framesOf, type Table } from '../suite.ts';
import { isNothing, kid, NOTHING, type Node, node, placed, TRUE } from '../syntax/node.ts';
import { closure, evaluate, lazily } from './expressions.ts';
import { type Library, Run } from './run.ts';
import { isClosure, Scope } from './scope.ts';
import { effect, execute, invoke } from './statements.ts';
import { forEachRow } from './tables.ts';

/** The scope in which a file's frame sees its names. */
export function scopeOf(file: Inventory, inner: Frame): Scope {
  return framesOf(inner).reduce((outer, { names }) => outer.child(undefined, names), new Scope(file, file.tree));
}

function runFunction(run: Run, written: Node, scope: Scope): void {
  const value = lazily(run, written, scope);
  const returned = isClosure(value) ? invoke(run, value, undefined) : value;
  // What a test returns is awaited, and has been evaluated already.
  if (isClosure(returned)) evaluate(run, node('call', [returned]), returned.scope);
  else if (!isNothing(returned) && returned.kind !== 'outcome') {
    const holder = scope.child();
    holder.set('(returned)', returned, 0);
    run.within({ statement: placed(returned, returned.at ?? written.at) }, () =>
      effect(run, node('name', [], '(returned)'), holder),
    );
  }
}

/** Each of several tables is spelt out in turn while the others stay names, so that the work adds up and does not multiply. */
function forEachCase(run: Run, tables: readonly Table[], scope: Scope, act: (scope: Scope) => void): void {
  if (tables.length === 0) act(scope);
  for (const table of tables)
    forEachRow(run, table, scope, (inner, marks) => {
      for (const [key] of destructure(table.pattern, NOTHING)) {
        const value = inner.own(key)?.value;
        if (value) inner.set(`(row ${key})`, value, 0);
      }
      for (const mark of marks?.kind === 'list' ? marks.kids : marks ? [marks] : [])
        execute(run, marker(mark) ?? NOTHING, inner);
      act(inner);
      return true;
    });
}

/** Walks through a test with everything that runs around it. */
export function behaviourOf(file: Inventory, test: Declared, library: Library): Run {
  const run = new Run({ evaluate, invoke }, library);
  const frames = framesOf(test.frame);
  const enter = (depth: number, outer: Scope): void => {
    const own = frames[depth];
    if (!own) {
      run.within({ statement: placed(TRUE, test.at) }, () =>
        runFunction(run, test.body.kind === 'let' ? kid(test.body, 1) : test.body, outer),
      );
      return;
    }
    forEachCase(run, own.tables, outer, (bound) => {
      const scope = bound.child(undefined, own.names);
      const around = test.role !== 'helper' || own === test.frame;
      for (const step of around ? own.steps : []) execute(run, step, scope);
      for (const hook of around ? own.before : [])
        hook.kind === 'fn' ? invoke(run, closure(hook, scope), undefined) : runFunction(run, hook, scope);
      enter(depth + 1, scope);
      for (const hook of around ? own.after : []) runFunction(run, hook, scope);
    });
  };
  const scope = new Scope(file, file.tree);
  scope.set('(test)', TRUE, 0);
  enter(0, scope);
  return run;
}
