// Calls that speak to the runner: skips, subtests, logging, and `done`.

import { not, TRUE } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { entryKey, entryValue } from '../../syntax/parts.ts';
import { dottedName, isDone, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { FORWARDED, makeAssertion } from '../assertions/assertion.ts';
import type { Framework } from '../assertions/framework.ts';
import { asCallback, runCallback } from './callbacks.ts';
import type { Closure } from './scope.ts';
import { isClosure, type Scope } from './scope.ts';
import { type TestTrace, THROWN } from './test-trace.ts';

type Directive = keyof Pick<
  Framework,
  'skips' | 'skipsIf' | 'skipsUnless' | 'addsMarker' | 'inert' | 'subtests' | 'groups'
>;

const SKIP_MARKER = /skip|xfail/;

export function isDirective(kind: Directive, path: string, { file }: Scope): boolean {
  return file.frameworks.some((framework) => framework[kind]?.test(path));
}

/** Handles an error that a callback or a handler was given, and now passes on. Returns false for any other value. */
export function forwardError(trace: TestTrace, error: Node): boolean {
  const isCaught = error.hash === THROWN.hash;
  if (!isCaught && error.kind !== 'parameter') return false;
  const outerGuards = trace.guard ? trace.place.guards.slice(0, -1) : trace.place.guards;
  if (!isCaught) trace.assert(makeAssertion('vague', error, [], false, FORWARDED), false, outerGuards);
  trace.conclude('fails');
  return true;
}

function callDone(trace: TestTrace, error: Node | undefined, scope: Scope): void {
  trace.doneCalls.push(trace.place);
  if (!error || forwardError(trace, error)) return;
  if (trace.guard) trace.fail(scope.file.language);
  else trace.assert(makeAssertion('truthy', asCallback(trace, error), [], true));
}

function runSubtest(trace: TestTrace, [title, options]: readonly Node[], body: Closure): void {
  const titles = [trace.place.subtest, title?.kind === 'string' ? title.text : undefined].filter(Boolean);
  const subtest = titles.join(' > ') || undefined;
  if (subtest) trace.subtests.add(subtest);
  trace.withoutSteps({ subtest }, () => {
    for (const entry of options?.kind === 'map' ? options.items : []) {
      if (['skip', 'todo'].includes(entryKey(entry).text)) trace.skip('skipped', entryValue(entry));
    }
    runCallback(trace, body);
  });
}

/** The functions run as if their statements stood here. */
function runGroup(trace: TestTrace, callee: Node, bodies: readonly Closure[], { file }: Scope): void {
  const recorded = trace.watch();
  for (const body of bodies) runCallback(trace, body);
  const mustBeAwaited = file.frameworks.some(({ awaited }) => awaited?.test(callee.text));
  for (const assertion of recorded()) assertion.pending = mustBeAwaited;
}

/** What must hold for the test to go on. That is the first argument of `assumeTrue`, and else the call itself. */
function assumption(trace: TestTrace, callee: Node, args: readonly Node[]): Node {
  const word = lastName(callee);
  const given = args.slice(0, 2).map((arg) => asCallback(trace, arg));
  return word === 'assumeTrue' ? (given[0] ?? TRUE) : node('call', given, word);
}

/** Returns whether the call was a directive. */
export function handleDirective(trace: TestTrace, callee: Node, args: readonly Node[], scope: Scope): boolean {
  const path = dottedName(callee);
  const is = (kind: Directive): boolean => isDirective(kind, path, scope);
  const [first] = args;
  const bodies = args.filter(isClosure);
  const addsSkipMarker = first !== undefined && is('addsMarker') && SKIP_MARKER.test(lastName(first));
  if (isDone(callee)) callDone(trace, first, scope);
  else if (is('skips') || addsSkipMarker) trace.skip('skipped', TRUE);
  else if (is('skipsIf')) trace.skip('skipped', asCallback(trace, first ?? TRUE));
  else if (is('skipsUnless')) trace.skip('skipped', not(assumption(trace, callee, args)));
  else if (bodies[0] && is('subtests')) runSubtest(trace, args, bodies[0]);
  else if (bodies[0] && is('groups')) runGroup(trace, callee, bodies, scope);
  else return bodies.length === 0 && is('inert');
  return true;
}
