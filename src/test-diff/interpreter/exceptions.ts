// `try`, `with` and `throw`: where a failure is expected, raised or swallowed.

import { block, FALSE, list, not, outcome, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING, withSpan } from '../../syntax/create.ts';
import { argumentsOf } from '../../syntax/parts.ts';
import { calledName, contains, dottedName, isNothing, lastName, namesUsedIn } from '../../syntax/query.ts';
import type { CatchNode, Node, TryNode, WithNode } from '../../syntax/tree.ts';
import { isTautology, strengthOf } from '../assertions/assertion.ts';
import { recognise } from '../assertions/recognise.ts';
import { STRENGTH } from '../assertions/relations.ts';
import { actionOf, throwing } from '../assertions/throws.ts';
import { BAD_ARGUMENT_ERRORS } from '../known-names.ts';
import { declare } from './bindings.ts';
import { forwardError, isDirective } from './directives.ts';
import type { Guard, RecordedAssertion } from './recorded-assertion.ts';
import type { Scope } from './scope.ts';
import type { Exit } from './test-trace.ts';
import { LOOP_WENT_ON, type TestTrace, THROWN } from './test-trace.ts';

const ALWAYS_FAILS = new Set(['fail', 'unreachable']);
const ASSERTS_ITS_ARGUMENT = new Set(['assert', 'assert!', 'assertTrue', 'ok']);

/** Whether a handler for these types would catch a failed assertion. No type at all means any. */
export function catchesFailures(types: readonly Node[], { file }: Scope): boolean {
  const coversFailures = ({ text }: Node): boolean =>
    text.includes('Assert') || file.language.failureTypes?.includes(text) === true;
  const listed = types.flatMap((type) => (type.kind === 'list' ? type.items : type));
  return types.length === 0 || listed.some(coversFailures);
}

/** `fail()` or `assert(false)`, as written. */
export function isFailure(statement: Node): boolean {
  if (statement.kind !== 'call') return false;
  const word = lastName(statement);
  return ALWAYS_FAILS.has(word) || (ASSERTS_ITS_ARGUMENT.has(word) && statement.args[0]?.hash === FALSE.hash);
}

/** An assertion inside code that is expected to throw is what satisfies that expectation. A helper may throw for itself. */
export function markCaught(trace: TestTrace, inside: readonly RecordedAssertion[]): void {
  const assertions = inside.filter(({ relation }) => relation !== 'helper');
  trace.markIneffective(assertions, 'swallowed');
}

/** Runs a body that is expected to throw, and gives the error. */
function expectThrow(trace: TestTrace, expected: readonly Node[], body: Node, scope: Scope): Node {
  const recorded = trace.watch();
  const action = actionOf(trace.withoutSteps({}, () => trace.execute(body, scope)));
  if (expected.length > 0 && catchesFailures(expected, scope)) markCaught(trace, recorded());
  trace.assert(throwing(action, expected));
  return outcome(action);
}

interface Handled {
  /** It catches a failed assertion, and the test passes all the same. */
  readonly swallows: boolean;
  /** It ends the test without a failure. */
  readonly leavesQuietly: boolean;
}

function walkHandler(trace: TestTrace, handler: CatchNode, scope: Scope): Handled {
  const recorded = trace.watch();
  const verdictCount = trace.verdicts.length;
  const stepCount = trace.steps.length;
  const { history } = trace.place;
  const change = trace.assuming(withSpan(THROWN, trace.place.statement.at));
  declare(trace, handler.pattern, THROWN, scope);
  const exit = trace.within(change, () => trace.execute(handler.body, scope));
  if (change.guards?.at(-1)?.verdict === 'fails') {
    trace.move({ history });
    trace.steps.length = stepCount;
  }
  const passesErrorOn = trace.verdicts.slice(verdictCount).some(({ condition }) => contains(condition, THROWN));
  // An assertion about the error would fail for one that another assertion raised.
  const examinesError = (assertion: RecordedAssertion): boolean => {
    if (isTautology(assertion)) return false;
    if (assertion.relation === 'type') return !catchesFailures(assertion.expected, scope);
    return strengthOf(assertion) > STRENGTH.type;
  };
  const ignoresError = !passesErrorOn && !recorded().some(examinesError);
  return {
    swallows: ignoresError && catchesFailures(handler.types.children, scope),
    leavesQuietly: ignoresError && exit !== 'on',
  };
}

/** `last` for `catch (error) { last = error; … }`. */
function variableThatKeepsError({ pattern, body }: CatchNode): string | undefined {
  const statement = body.children.find((one) => one.kind === 'assign' && one.value.hash === pattern.hash);
  return statement?.kind === 'assign' ? statement.target.text : undefined;
}

/** After the last try, a helper that retries throws the error that it kept. The failures in it then count after all. */
function throwsKeptError(trace: TestTrace, written: Node, error: Node): boolean {
  const { guards, ineffective } = trace.place;
  const variable = namesUsedIn(written).find((one) => trace.keptFailures.has(one));
  const onlySaysThatItFailed = ({ hash }: Guard): boolean => hash === LOOP_WENT_ON.hash || hash === error.hash;
  if (variable === undefined || ineffective || !contains(error, THROWN) || !guards.every(onlySaysThatItFailed))
    return false;
  for (const assertion of trace.keptFailures.get(variable) ?? []) assertion.ineffective = undefined;
  trace.keptFailures.delete(variable);
  trace.conclude('ends');
  return true;
}

/** `try { act(); fail(); } catch (Expected e) { … }` is how a throw was expected before there were matchers for it. */
function executeExpectedThrow(trace: TestTrace, statement: TryNode, handler: CatchNode, scope: Scope): Exit {
  const caught = handler.types.children.map((type) => trace.evaluate(type, scope));
  const types = caught.length > 1 ? [list(caught)] : caught;
  const error = expectThrow(trace, types, block(statement.body.children.slice(0, -1)), scope);
  declare(trace, handler.pattern, error, scope);
  trace.within({}, () => trace.execute(handler.body, scope));
  return trace.execute(statement.finalizer, scope);
}

export function executeTry(trace: TestTrace, statement: TryNode, scope: Scope): Exit {
  const { body, finalizer } = statement;
  const handlers = statement.handlers.filter((handler) => handler.kind === 'catch');
  const last = body.children.at(-1) ?? NOTHING;
  const endsInFailure = body.children.length > 1 && (isFailure(last) || last.kind === 'throw');
  if (handlers[0] && endsInFailure) return executeExpectedThrow(trace, statement, handlers[0], scope);

  const recorded = trace.watch();
  const stepCount = trace.steps.length;
  const { exit, end } = trace.within({}, () => ({ exit: trace.execute(body, scope), end: trace.place }));
  const inside = [...recorded(), ...trace.steps.slice(stepCount)];
  const handled = handlers.map((handler) => walkHandler(trace, handler, scope));
  // A `return` in `finally` discards the error.
  const finalizerReturns = trace.execute(finalizer, scope) === 'return';
  const isSwallowed = handled.some(({ swallows }) => swallows);
  const variable = handlers.length === 1 && handlers[0] ? variableThatKeepsError(handlers[0]) : undefined;
  if (isSwallowed && !finalizerReturns && variable !== undefined)
    trace.keptFailures.set(
      variable,
      inside.filter(({ ineffective }) => !ineffective),
    );
  if (finalizerReturns || isSwallowed) trace.markIneffective(inside, 'swallowed');

  const isCaught = exit === 'throw' && handlers.length > 0;
  if (!isCaught) {
    const { ineffective = end.ineffective, cause = end.cause } = trace.place;
    trace.move({ guards: end.guards, ineffective, cause });
  }
  if (handled.some(({ leavesQuietly }) => leavesQuietly)) {
    trace.move(trace.assuming(withSpan(not(THROWN), statement.at)));
  }
  return isCaught ? 'on' : exit;
}

export function executeWith(trace: TestTrace, { pattern, resource, body }: WithNode, scope: Scope): Exit {
  const [assertion] = recognise(resource, scope.file)?.assertions ?? [];
  if (assertion?.relation === 'throws') {
    declare(trace, pattern, THROWN, scope);
    const expected = assertion.expected.map((item) => trace.evaluate(item, scope));
    declare(trace, pattern, expectThrow(trace, expected, body, scope), scope);
    return 'on';
  }
  if (isDirective('subtests', dottedName(resource), scope)) {
    trace.withoutSteps({}, () => trace.execute(body, scope));
    return 'on';
  }
  const value = trace.evaluate(resource, scope);
  if (value.kind !== 'outcome' && trace.steps.at(-1)?.subject !== value) trace.step(value);
  declare(trace, pattern, wrap('entered', value), scope);
  const recorded = trace.watch();
  const stepCount = trace.steps.length;
  const exit = trace.execute(body, scope);
  if (lastName(value) === 'suppress' && catchesFailures(argumentsOf(value), scope)) {
    trace.markIneffective([...recorded(), ...trace.steps.slice(stepCount)], 'swallowed');
  }
  return exit;
}

export function executeThrow(trace: TestTrace, written: Node, scope: Scope): Exit {
  const error = isNothing(written) ? THROWN : trace.evaluate(written, scope);
  const type = calledName(error);
  // In a callback, an error may be just what the code under test is meant to get.
  const isCheck = trace.guard !== undefined && trace.place.callbackDepth === 0 && !BAD_ARGUMENT_ERRORS.has(type);
  const failsTest = type.includes('Assert') || isCheck;
  const isPassedOn =
    throwsKeptError(trace, written, error) || (trace.guard !== undefined && forwardError(trace, error));
  if (isDirective('skips', type, scope) || isDirective('skips', dottedName(written), scope)) {
    trace.skip('skipped', TRUE);
  } else if (!isPassedOn && failsTest) {
    trace.fail(scope.file.language);
  } else if (!isPassedOn) {
    trace.noteCallbackFailure(scope.file.language);
    trace.step(wrap('throw', error));
    trace.conclude('ends');
  }
  trace.leave();
  return 'throw';
}
