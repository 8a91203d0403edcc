// Functions that are handed to code which cannot be read, and values that nothing receives.

import { name } from '../../syntax/build.ts';
import { node, withHashOf } from '../../syntax/create.ts';
import { TooComplex } from '../../syntax/parser.ts';
import { isNothing, kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { impliedClaim } from '../assertions/recognise.ts';
import { HEEDLESS } from '../assertions/requests.ts';
import type { Place } from './recorded-assertion.ts';
import { type Closure, isClosure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';
import { isUnread } from './usage.ts';

/** Well below the depth at which the stack overflows. */
const MAX_NESTED_CALLS = 100;

/** Recursion is followed once. */
export function canFollow(run: TestTrace, definition: Closure): boolean {
  if (run.active.has(definition.hash)) return false;
  if (run.active.size > MAX_NESTED_CALLS)
    throw new TooComplex(`has a test that nests more than ${MAX_NESTED_CALLS} helpers and callbacks`);
  return true;
}

/** Records a value that stands alone: as an assertion if its name says that it is one, and else as a step. */
export function settle(run: TestTrace, value: Node, scope: Scope): void {
  if (value.kind === 'outcome' || isNothing(value)) return;
  const implied = impliedClaim(value, scope.file);
  if (implied) run.assert(implied);
  // A call that patches something has been recorded where it was made.
  else if (run.steps.at(-1)?.subject !== value) run.step(value);
}

/** Runs a function as its unknown caller would, who waits for what it returns. */
export function runCallback(run: TestTrace, definition: Closure): void {
  const made = run.watch();
  const returned = run.invoke(definition);
  const written = returned.at ? returned : run.place.statement;
  run.within({ statement: written }, () => settle(run, asCallback(run, returned), definition.scope));
  for (const check of made()) check.pending = false;
}

/** A function is taken to be called, and gives a value that stands for its steps. Any other value stays as it is. */
export function asCallback(run: TestTrace, value: Node, change: Partial<Place> = {}): Node {
  if (!isClosure(value)) return value;
  if (!canFollow(run, value)) return name(value.text);
  const action = run.aside({ callbackDepth: run.place.callbackDepth + 1, ...change }, () => runCallback(run, value));
  const isHeedless = isUnread(kid(kid(value, 0), 0), value);
  return isHeedless ? withHashOf(node('action', action.children, HEEDLESS), action) : action;
}
