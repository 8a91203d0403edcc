// `try`, `with` and `throw`: where a failure is expected, raised or swallowed.
import { isTautology, strengthOf } from '../assertions/claim.ts';
import { actionOf, throwing } from '../assertions/links.ts';
import { recognise } from '../assertions/recognise.ts';
import { STRENGTH } from '../frameworks/framework.ts';
import {
  argumentsOf,
  block,
  contains,
  dotted,
  FALSE,
  isNothing,
  kid,
  lastName,
  list,
  NOTHING,
  type Node,
  node,
  not,
  outcome,
  placed,
  TRUE,
} from '../syntax/node.ts';
import { declare } from './bindings.ts';
import type { Check } from './check.ts';
import { forward, isDirective } from './directives.ts';
import { type Exit, type Run, THROWN } from './run.ts';
import type { Scope } from './scope.ts';

const COVERS_FAILURES = /^(\w*Assert\w*|Failed|Exception|BaseException|Throwable|Error)$/;

/** Whether a handler for these types would catch a failed assertion. No type at all means any. */
export function catchesFailures(types: readonly Node[], { file }: Scope): boolean {
  // In Java, a failed assertion is an Error, which Exception does not cover.
  const covers = ({ text }: Node): boolean =>
    COVERS_FAILURES.test(text) && !(file.language.typed && text === 'Exception');
  return types.length === 0 || types.flatMap((type) => (type.kind === 'list' ? type.kids : type)).some(covers);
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
function expectThrow(run: Run, expected: readonly Node[], body: Node, scope: Scope): Node {
  const made = run.watch();
  const action = actionOf(run.aside({}, () => run.execute(body, scope)));
  if (expected.length > 0 && catchesFailures(expected, scope))
    run.spoil(
      made().filter(({ relation }) => relation !== 'helper'),
      'swallowed',
    );
  run.assert(throwing(action, expected));
  return outcome(action);
}

/** Walks through a `catch`, and says what it does with a failure. */
function handle(run: Run, handler: Node, scope: Scope): { swallows: boolean; leavesQuietly: boolean } {
  const [made, verdicts, steps, { history }] = [run.watch(), run.verdicts.length, run.steps.length, run.place];
  const change = run.assuming(placed(THROWN, run.place.written.at));
  declare(run, kid(handler, 1), THROWN, scope);
  const exit = run.within(change, () => run.execute(kid(handler, 2), scope));
  if (change.guards?.at(-1)?.verdict === 'fails') {
    run.move({ history });
    run.steps.length = steps;
  }
  const passesOn = run.verdicts.slice(verdicts).some(({ condition }) => contains(condition, THROWN));
  // An assertion about the error would fail for one that another assertion raised.
  const examines = (check: Check): boolean =>
    !isTautology(check) &&
    (strengthOf(check) > STRENGTH.type || (check.relation === 'type' && !catchesFailures(check.expected, scope)));
  const isIdle = !passesOn && !made().some(examines);
  return { swallows: isIdle && catchesFailures(kid(handler, 0).kids, scope), leavesQuietly: isIdle && exit !== 'on' };
}

export function attempt(run: Run, statement: Node, scope: Scope): Exit {
  const [body = NOTHING, cleanup = NOTHING, ...handlers] = statement.kids;
  const [first] = handlers;
  const last = body.kids.at(-1) ?? NOTHING;
  // `try { act(); fail(); } catch (Expected e) { … }` is how a throw was expected before there were matchers for it.
  if (first && body.kids.length > 1 && (isFailure(last) || last.kind === 'throw')) {
    const caught = kid(first, 0).kids.map((type) => run.evaluate(type, scope));
    const types = caught.length > 1 ? [list(caught)] : caught;
    declare(run, kid(first, 1), expectThrow(run, types, block(body.kids.slice(0, -1)), scope), scope);
    run.within({}, () => run.execute(kid(first, 2), scope));
    return run.execute(cleanup, scope);
  }

  const [made, steps] = [run.watch(), run.steps.length];
  const { exit, end } = run.within({}, () => ({ exit: run.execute(body, scope), end: run.place }));
  const inside = [...made(), ...run.steps.slice(steps)];
  const handled = handlers.map((handler) => handle(run, handler, scope));
  const overrules = run.execute(cleanup, scope) === 'return';
  if (overrules || handled.some(({ swallows }) => swallows)) run.spoil(inside, 'swallowed');
  const isCaught = exit === 'throw' && handlers.length > 0;
  if (!isCaught)
    run.move({ guards: end.guards, flaw: run.place.flaw ?? end.flaw, cause: run.place.cause ?? end.cause });
  if (handled.some(({ leavesQuietly }) => leavesQuietly)) run.move(run.assuming(placed(not(THROWN), statement.at)));
  return isCaught ? 'on' : exit;
}

/** Python's `with`. */
export function managed(run: Run, statement: Node, scope: Scope): Exit {
  const [pattern = NOTHING, manager = NOTHING] = kid(statement, 0).kids;
  const body = kid(statement, 1);
  const [said] = recognise(manager, scope.file)?.claims ?? [];
  if (said?.relation === 'throws') {
    declare(run, pattern, THROWN, scope);
    const expected = said.expected.map((item) => run.evaluate(item, scope));
    declare(run, pattern, expectThrow(run, expected, body, scope), scope);
    return 'on';
  }
  if (isDirective('subtests', dotted(manager), scope)) {
    run.aside({}, () => run.execute(body, scope));
    return 'on';
  }
  const value = run.evaluate(manager, scope);
  if (value.kind !== 'outcome' && run.steps.at(-1)?.subject !== value) run.step(value);
  declare(run, pattern, node('entered', [value]), scope);
  const [made, steps] = [run.watch(), run.steps.length];
  const exit = run.execute(body, scope);
  if (lastName(value) === 'suppress' && catchesFailures(argumentsOf(value), scope))
    run.spoil([...made(), ...run.steps.slice(steps)], 'swallowed');
  return exit;
}

export function raise(run: Run, statement: Node, scope: Scope): Exit {
  const written = kid(statement, 0);
  const error = isNothing(written) ? THROWN : run.evaluate(written, scope);
  const type = lastName(kid(error, 0).kind === 'new' ? kid(kid(error, 0), 0) : error);
  // In a callback, an error may be just what the code under test is meant to get.
  const isVerdict = /Assert/.test(type) || (run.guard !== undefined && run.place.callbacks === 0);
  const isPassedOn = run.guard !== undefined && forward(run, error);
  if (isDirective('skips', type, scope) || isDirective('skips', dotted(written), scope)) run.skip('skipped', TRUE);
  else if (isVerdict && !isPassedOn) run.fail(scope.file.language);
  else if (!isPassedOn) {
    run.object(scope.file.language);
    run.step(node('throw', [error]));
    run.conclude('ends');
  }
  run.leave();
  return 'throw';
}
