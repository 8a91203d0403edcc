// Evaluates a call: into a helper where that can be read, and else as a value.
import { call, member, name, outcome, TRUE, UNDEFINED } from '../../syntax/build.ts';
import { node, withSpan } from '../../syntax/create.ts';
import { dottedName, isNothing, kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { asCallback, canFollow } from './callbacks.ts';
import { obey } from './directives.ts';
import { importOf, lookUpValue } from './names.ts';
import type { Place } from './recorded-assertion.ts';
import { type Closure, closure, isClosure, type Scope } from './scope.ts';
import { forEachRow } from './tables.ts';
import { type TestTrace, THROWN } from './test-trace.ts';

/** Calls that replace a part of the code under test, wherever their result goes. */
const PATCHING =
  /^(spyOn|stub|mock|doMock|patch|setattr|defineProperty|useFakeTimers|mockStatic)$|^mock(Return|Resolved|Rejected|Implementation)/;
/** Calls whose callback may run after the test has ended. */
const DEFERRING = /^(setTimeout|setImmediate|setInterval|queueMicrotask|process\.nextTick)$/;
/** Calls that keep a failure in their arguments to themselves. */
const ABSORBING = /^(catch_unwind|allSettled|Thread)$/;
/** A macro of the project's under one of these names takes the place of the real one. */
const STANDARD_MACRO = /^(assert(_eq|_ne)?|panic)!$/;

const isAsync = (definition: Node): boolean => kid(definition, 2).children.some(({ text }) => text === 'async');

/** The module or the object that a function is looked up on. Nothing for a bare name. */
function ownerOf(written: Node, scope: Scope): string | undefined {
  const owner = kid(written, 0);
  if (written.kind === 'name' || owner.text === 'self') return undefined;
  const definition = importOf(owner, scope);
  return definition ? `${kid(definition, 0).text}.${kid(definition, 1).text}` : dottedName(owner);
}

/** A function that the file does not define may be in another test file. */
function fromLibrary(run: TestTrace, written: Node, callee: Node, arity: number, scope: Scope): Closure | undefined {
  if (callee.kind !== 'name' && callee.kind !== 'member') return undefined;
  run.unresolvedCalls.add(callee.text);
  const owner = ownerOf(written, scope);
  if (owner === '') return undefined;
  return run.library(scope.file, owner, `${callee.text}/${arity}`) ?? run.library(scope.file, owner, callee.text);
}

function follow(run: TestTrace, helper: Closure, args: readonly Node[]): Node {
  const made = run.watch();
  const returned = run.invoke(helper, args);
  if (isAsync(helper)) for (const check of made()) check.pending = true;
  return isNothing(returned) ? outcome(returned) : returned;
}

/** `rows.forEach(action)` is a loop that waits for nothing. */
function forEach(run: TestTrace, rows: Node, action: Node, scope: Scope): Node {
  forEachRow(run, { pattern: name('(item)'), rows }, scope, (inner) => {
    const made = run.watch();
    const returned = run.invoke(closure(action, inner), [inner.own('(item)')?.value ?? UNDEFINED]);
    if (!isNothing(returned) && returned.kind !== 'outcome') run.step(asCallback(run, returned));
    run.markIneffective(
      made().filter(({ pending }) => pending || isAsync(action)),
      'unawaited',
    );
    return 'on';
  });
  return outcome(TRUE);
}

/** `promise.then(action)` runs like an `await` and the statements after it. */
function then(run: TestTrace, promise: Node, action: Node, scope: Scope): Node {
  const made = run.watch();
  const settled = run.evaluate(withSpan(node('await', [promise]), promise.at), scope);
  if (kid(action, 0).children.length === 0 && settled.kind !== 'outcome') run.step(settled);
  run.computedHashes.add(settled.hash);
  const result = follow(run, closure(action, scope), [settled]);
  for (const check of made()) check.pending = true;
  return result;
}

/** `promise.catch(handler)` swallows the failures before it, unless the handler passes them on. */
function rescue(run: TestTrace, promise: Node, written: Node, scope: Scope): Node {
  const made = run.watch();
  const objections = run.callbackFailures.length;
  const rescued = run.evaluate(promise, scope);
  const before = made();
  const handler = run.resolve(written, scope);
  if (!isClosure(handler)) return rescued.kind === 'outcome' ? rescued : call(member(rescued, 'catch'), [handler]);
  const change = run.assuming(THROWN);
  // After `.then(() => { throw … })`, there is no way past the handler.
  const guard = change.guards?.at(-1);
  if (guard && [...before, ...run.callbackFailures.slice(objections)].at(-1)?.relation === 'fail')
    guard.alternativeStrength = Infinity;
  const action = run.aside(change, () => follow(run, handler, [THROWN]));
  if (!guard?.verdict && made().length === before.length) run.markIneffective(before, 'swallowed');
  return call(member(rescued, 'catch'), [action]);
}

/** On what condition an unknown function calls the callbacks that it is given. */
function callbackPlace(run: TestTrace, callee: Node): Partial<Place> {
  const receiver = kid(callee, 0);
  if (callee.kind === 'member' && receiver.kind === 'list' && receiver.children.length === 0)
    return run.assuming(UNDEFINED);
  return DEFERRING.test(dottedName(callee)) ? run.assuming(withSpan(name('(later)'), run.place.statement.at)) : {};
}

function unknownCall(run: TestTrace, callee: Node, args: readonly Node[], at: Node['at']): Node {
  const given = args.map((arg) => (isClosure(arg) ? asCallback(run, arg, callbackPlace(run, callee)) : arg));
  const result = node('call', [isClosure(callee) ? name(callee.text) : callee, ...given], '', at);
  if (PATCHING.test(callee.text)) run.step(result);
  // The error goes on to whoever waits.
  if (callee.kind === 'parameter' && args.length > 0) run.conclude('ends');
  return result;
}

/** `evaluateCallee` evaluates an expression without asking whether it asserts, since the call belongs to it. */
export function evaluateCall(run: TestTrace, value: Node, scope: Scope, evaluateCallee: (written: Node) => Node): Node {
  const [written = value, ...writtenArgs] = value.children;
  const [first] = writtenArgs;
  if (written.kind === 'member' && first && writtenArgs.length === 1) {
    const receiver = kid(written, 0);
    if (written.text === 'forEach' && first.kind === 'fn') return forEach(run, receiver, first, scope);
    if (written.text === 'then' && first.kind === 'fn') return then(run, receiver, first, scope);
    if (written.text === 'catch') return rescue(run, receiver, first, scope);
  }

  const arity = writtenArgs.length;
  const overload = written.kind === 'name' ? lookUpValue(run, `${written.text}/${arity}`, scope) : undefined;
  const local = overload ?? evaluateCallee(written);
  const callee = fromLibrary(run, written, local, arity, scope) ?? local;
  const made = run.watch();
  const args = writtenArgs.map((arg) => run.resolve(arg, scope));
  const isOpaqueMacro =
    isClosure(callee) && kid(kid(callee, 1), 0).kind === 'macro' && !STANDARD_MACRO.test(callee.text);
  if (isClosure(callee) && !isOpaqueMacro && canFollow(run, callee)) return follow(run, callee, args);
  if (obey(run, callee, args, scope)) return outcome(TRUE);
  const result = unknownCall(run, callee, args, value.at);
  if (ABSORBING.test(callee.kind === 'new' ? kid(callee, 0).text : callee.text))
    run.markIneffective(made(), 'swallowed');
  return result;
}
