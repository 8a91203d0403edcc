// Calls that speak to the runner: skips, subtests, logging, and `done`.

import { not, TRUE } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { dottedName, isDone, kid, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { FORWARDED, makeAssertion } from '../assertions/assertion.ts';
import type { Framework } from '../assertions/framework.ts';
import { asCallback, runCallback } from './callbacks.ts';
import { type Closure, isClosure, type Scope } from './scope.ts';
import { type TestTrace, THROWN } from './test-trace.ts';

type Directive = keyof Pick<Framework, 'skips' | 'skipsIf' | 'skipsUnless' | 'inert' | 'subtests' | 'groups'>;

export function isDirective(kind: Directive, path: string, { file }: Scope): boolean {
  return file.frameworks.some((framework) => framework[kind]?.test(path));
}

/** An error that a callback or a handler was given, and now passes on. */
export function forward(run: TestTrace, error: Node): boolean {
  const isCaught = error.hash === THROWN.hash;
  if (!isCaught && error.kind !== 'parameter') return false;
  const outerGuards = run.guard ? run.place.guards.slice(0, -1) : run.place.guards;
  if (!isCaught) run.assert(makeAssertion('vague', error, [], false, FORWARDED), false, outerGuards);
  run.conclude('fails');
  return true;
}

function finish(run: TestTrace, error: Node | undefined, scope: Scope): void {
  run.doneCalls.push(run.place);
  if (!error || forward(run, error)) return;
  if (run.guard) run.fail(scope.file.language);
  else run.assert(makeAssertion('truthy', asCallback(run, error), [], true));
}

function subtest(run: TestTrace, [title, options]: readonly Node[], body: Closure): void {
  const titles = [run.place.subtest, title?.kind === 'string' ? title.text : undefined].filter(Boolean);
  const part = titles.join(' > ') || undefined;
  if (part) run.subtests.add(part);
  run.aside({ subtest: part }, () => {
    for (const entry of options?.kind === 'map' ? options.children : [])
      if (/^(skip|todo)$/.test(kid(entry, 0).text)) run.skip('skipped', kid(entry, 1));
    runCallback(run, body);
  });
}

/** The functions run as if their statements stood here. */
function group(run: TestTrace, callee: Node, bodies: readonly Closure[], { file }: Scope): void {
  const made = run.watch();
  for (const body of bodies) runCallback(run, body);
  const mustBeAwaited = file.frameworks.some(({ awaited }) => awaited?.test(callee.text));
  for (const check of made()) check.pending = mustBeAwaited;
}

function assumption(run: TestTrace, callee: Node, args: readonly Node[]): Node {
  const word = lastName(callee);
  const given = args.slice(0, 2).map((arg) => asCallback(run, arg));
  return word === 'assumeTrue' ? (given[0] ?? TRUE) : node('call', given, word);
}

/** Says whether the call was a directive. */
export function obey(run: TestTrace, callee: Node, args: readonly Node[], scope: Scope): boolean {
  const path = dottedName(callee);
  const is = (kind: Directive): boolean => isDirective(kind, path, scope);
  const [first] = args;
  const bodies = args.filter(isClosure);
  if (isDone(callee)) finish(run, first, scope);
  else if (is('skips') || (callee.text === 'applymarker' && /skip|xfail/.test(lastName(first ?? TRUE))))
    run.skip('skipped', TRUE);
  else if (is('skipsIf')) run.skip('skipped', asCallback(run, first ?? TRUE));
  else if (is('skipsUnless')) run.skip('skipped', not(assumption(run, callee, args)));
  else if (bodies[0] && is('subtests')) subtest(run, args, bodies[0]);
  else if (bodies[0] && is('groups')) group(run, callee, bodies, scope);
  else return bodies.length === 0 && is('inert');
  return true;
}
