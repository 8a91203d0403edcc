// Functions that are handed to code which cannot be read, and values that nothing receives.

import { name } from '../../syntax/build.ts';
import { NOTHING, node, withHashOf } from '../../syntax/create.ts';
import { TooComplex } from '../../syntax/parser.ts';
import { isKind, parametersOf } from '../../syntax/parts.ts';
import { isNothing } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { impliedAssertion } from '../assertions/recognise.ts';
import { IGNORES_ERROR } from '../assertions/requests.ts';
import type { Place } from './recorded-assertion.ts';
import { type Closure, isClosure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';
import { isUnread } from './usage.ts';

/** Well below the depth at which the stack overflows. */
const MAX_NESTED_CALLS = 100;

/** Recursion is followed once. */
export function canFollow(trace: TestTrace, definition: Closure): boolean {
  if (trace.active.has(definition.hash)) return false;
  if (trace.active.size > MAX_NESTED_CALLS)
    throw new TooComplex(`has a test that nests more than ${MAX_NESTED_CALLS} helpers and callbacks`);
  return true;
}

/** Records a value that stands alone: as an assertion if its name says that it is one, and else as a step. */
export function recordStatementValue(trace: TestTrace, value: Node, scope: Scope): void {
  if (value.kind === 'outcome' || isNothing(value)) return;
  const implied = impliedAssertion(value, scope.file);
  if (implied) trace.assert(implied);
  // A call that patches something has been recorded where it was made.
  else if (trace.steps.at(-1)?.subject !== value) trace.step(value);
}

/** Runs a function as its unknown caller would, who waits for what it returns. */
export function runCallback(trace: TestTrace, definition: Closure): void {
  const recorded = trace.watch();
  const returned = trace.invoke(definition);
  const written = returned.at ? returned : trace.place.statement;
  // A function that it returns is run in turn, and may be this one or lead back to it.
  trace.active.add(definition.hash);
  // A test's last call may be its result, and is then made only where that `return` is reached.
  const isLastCallOfTest = trace.place.callbackDepth === 0 && isKind(returned, 'call', 'await');
  trace.within({ statement: written, guards: isLastCallOfTest ? trace.guardsOfResult : trace.place.guards }, () =>
    recordStatementValue(trace, asCallback(trace, returned), definition.scope),
  );
  trace.active.delete(definition.hash);
  for (const assertion of recorded()) assertion.pending = false;
}

/** A function is taken to be called, and gives a value that stands for its steps. Any other value stays as it is. */
export function asCallback(trace: TestTrace, value: Node, change: Partial<Place> = {}): Node {
  if (!isClosure(value)) return value;
  if (!canFollow(trace, value)) return name(value.text);
  const action = trace.withoutSteps({ callbackDepth: trace.place.callbackDepth + 1, ...change }, () =>
    runCallback(trace, value),
  );
  const ignoresError = isUnread(parametersOf(value)[0] ?? NOTHING, value);
  return ignoresError ? withHashOf(node('action', action.children, IGNORES_ERROR), action) : action;
}
