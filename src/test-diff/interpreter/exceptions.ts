// `try`, `with` and `throw`: where a failure is expected, raised or swallowed.

import { block, FALSE, list, not, outcome, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { argumentsOf, contains, dottedName, isNothing, kid, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isTautology, strengthOf } from '../assertions/assertion.ts';
import { STRENGTH } from '../assertions/framework.ts';
import { actionOf, throwing } from '../assertions/links.ts';
import { recognise } from '../assertions/recognise.ts';
import { declare } from './bindings.ts';
import { forward, isDirective } from './directives.ts';
import type { RecordedAssertion } from './recorded-assertion.ts';
import type { Scope } from './scope.ts';
import { type Exit, type TestTrace, THROWN } from './test-trace.ts';

const COVERS_FAILURES = /^(\w*Assert\w*|Failed|Exception|BaseException|Throwable|Error)$/;

/** Whether a handler for these types would catch a failed assertion. No type at all means any. */
export function catchesFailures(types: readonly Node[], { file }: Scope): boolean {
  // In Java, a failed assertion is an Error, which Exception does not cover.
  const covers = ({ text }: Node): boolean =>
    COVERS_FAILURES.test(text) && !(file.language.typed && text === 'Exception');
  return types.length === 0 || types.flatMap((type) => (type.kind === 'list' ? type.children : type)).some(covers);
}

/** `fail()` or `assert(false)`, as written. */
export function isFailure(statement: Node): boolean {
  if (statement.kind !== 'call') return false;
  const word = lastName(statement);
  return (
    /^(fail|unreachable)$/.test(word) ||
    (/^(assert!?|assertTrue|ok)$/.test(word) && kid(statement, 1).hash === FALSE.hash)
  );
}

/** Runs a body that is expected to throw, and gives the error. */
function expectThrow(run: TestTrace, expected: readonly Node[], body: Node, scope: Scope): Node {
  const made = run.watch();
  const action = actionOf(run.aside({}, () => run.execute(body, scope)));
  if (expected.length > 0 && catchesFailures(expected, scope))
    run.markIneffective(
      made().filter(({ relation }) => relation !== 'helper'),
      'swallowed',
    );
  run.assert(throwing(action, expected));
  return outcome(action);
}

/** Walks through a `catch`, and says what it does with a failure. */
function handle(run: TestTrace, handler: Node, scope: Scope): { swallows: boolean; leavesQuietly: boolean } {
  const [made, verdicts, steps, { history }] = [run.watch(), run.verdicts.length, run.steps.length, run.place];
  const change = run.assuming(withSpan(THROWN, run.place.statement.at));
  declare(run, kid(handler, 1), THROWN, scope);
  const exit = run.within(change, () => run.execute(kid(handler, 2), scope));
  if (change.guards?.at(-1)?.verdict === 'fails') {
    run.move({ history });
    run.steps.length = steps;
  }
  const passesOn = run.verdicts.slice(verdicts).some(({ condition }) => contains(condition, THROWN));
  // An assertion about the error would fail for one that another assertion raised.
  const examines = (check: RecordedAssertion): boolean =>
    !isTautology(check) &&
    (strengthOf(check) > STRENGTH.type || (check.relation === 'type' && !catchesFailures(check.expected, scope)));
  const isIdle = !passesOn && !made().some(examines);
  return {
    swallows: isIdle && catchesFailures(kid(handler, 0).children, scope),
    leavesQuietly: isIdle && exit !== 'on',
  };
}

export function attempt(run: TestTrace, statement: Node, scope: Scope): Exit {
  const [body = NOTHING, cleanup = NOTHING, ...handlers] = statement.children;
  const [first] = handlers;
  const last = body.children.at(-1) ?? NOTHING;
  // `try { act(); fail(); } catch (Expected e) { … }` is how a throw was expected before there were matchers for it.
  if (first && body.children.length > 1 && (isFailure(last) || last.kind === 'throw')) {
    const caught = kid(first, 0).children.map((type) => run.evaluate(type, scope));
    const types = caught.length > 1 ? [list(caught)] : caught;
    declare(run, kid(first, 1), expectThrow(run, types, block(body.children.slice(0, -1)), scope), scope);
    run.within({}, () => run.execute(kid(first, 2), scope));
    return run.execute(cleanup, scope);
  }

  const [made, steps] = [run.watch(), run.steps.length];
  const { exit, end } = run.within({}, () => ({ exit: run.execute(body, scope), end: run.place }));
  const inside = [...made(), ...run.steps.slice(steps)];
  const handled = handlers.map((handler) => handle(run, handler, scope));
  const overrules = run.execute(cleanup, scope) === 'return';
  if (overrules || handled.some(({ swallows }) => swallows)) run.markIneffective(inside, 'swallowed');
  const isCaught = exit === 'throw' && handlers.length > 0;
  if (!isCaught)
    run.move({
      guards: end.guards,
      ineffective: run.place.ineffective ?? end.ineffective,
      cause: run.place.cause ?? end.cause,
    });
  if (handled.some(({ leavesQuietly }) => leavesQuietly)) run.move(run.assuming(withSpan(not(THROWN), statement.at)));
  return isCaught ? 'on' : exit;
}

/** Python's `with`. */
export function managed(run: TestTrace, statement: Node, scope: Scope): Exit {
  const [pattern = NOTHING, manager = NOTHING] = kid(statement, 0).children;
  const body = kid(statement, 1);
  const [said] = recognise(manager, scope.file)?.claims ?? [];
  if (said?.relation === 'throws') {
    declare(run, pattern, THROWN, scope);
    const expected = said.expected.map((item) => run.evaluate(item, scope));
    declare(run, pattern, expectThrow(run, expected, body, scope), scope);
    return 'on';
  }
  if (isDirective('subtests', dottedName(manager), scope)) {
    run.aside({}, () => run.execute(body, scope));
    return 'on';
  }
  const value = run.evaluate(manager, scope);
  if (value.kind !== 'outcome' && run.steps.at(-1)?.subject !== value) run.step(value);
  declare(run, pattern, node('entered', [value]), scope);
  const [made, steps] = [run.watch(), run.steps.length];
  const exit = run.execute(body, scope);
  if (lastName(value) === 'suppress' && catchesFailures(argumentsOf(value), scope))
    run.markIneffective([...made(), ...run.steps.slice(steps)], 'swallowed');
  return exit;
}

export function raise(run: TestTrace, statement: Node, scope: Scope): Exit {
  const written = kid(statement, 0);
  const error = isNothing(written) ? THROWN : run.evaluate(written, scope);
  const type = lastName(kid(error, 0).kind === 'new' ? kid(kid(error, 0), 0) : error);
  // In a callback, an error may be just what the code under test is meant to get.
  const isVerdict = /Assert/.test(type) || (run.guard !== undefined && run.place.callbackDepth === 0);
  const isPassedOn = run.guard !== undefined && forward(run, error);
  if (isDirective('skips', type, scope) || isDirective('skips', dottedName(written), scope)) run.skip('skipped', TRUE);
  else if (isVerdict && !isPassedOn) run.fail(scope.file.language);
  else if (!isPassedOn) {
    run.object(scope.file.language);
    run.step(node('throw', [error]));
    run.conclude('ends');
  }
  run.leave();
  return 'throw';
}
