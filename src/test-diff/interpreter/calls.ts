// Evaluates a call: into a helper where that can be read, and else as a value.

import { call, list, member, name, outcome, TRUE, UNDEFINED, wrap } from '../../syntax/build.ts';
import { withSpan } from '../../syntax/create.ts';
import { decoratorsOf, innerValueOf } from '../../syntax/parts.ts';
import { dottedName, isNothing } from '../../syntax/query.ts';
import type { CallNode, FunctionNode, Node, Span } from '../../syntax/tree.ts';
import { DEFERS, KEEPS_FAILURES, PATCHES } from '../known-names.ts';
import { asCallback, canFollow } from './callbacks.ts';
import { checkingMethod, classNameOf } from './classes.ts';
import { handleDirective } from './directives.ts';
import { importOf, lookUpValue } from './names.ts';
import type { Place } from './recorded-assertion.ts';
import { isPending } from './recorded-assertion.ts';
import type { Closure } from './scope.ts';
import { closure, isClosure, type Scope } from './scope.ts';
import { forEachRow } from './tables.ts';
import { type TestTrace, THROWN } from './test-trace.ts';

const ITEM = '(item)';

function isAsync(definition: Node): boolean {
  return decoratorsOf(definition).some(({ text }) => text === 'async');
}

/** The module or the object that a function is looked up on. Undefined for a bare name. */
function ownerOf(written: Node, scope: Scope): string | undefined {
  const owner = innerValueOf(written);
  if (written.kind === 'name' || owner.text === 'self') return undefined;
  const definition = importOf(owner, scope);
  return definition ? `${definition.module}.${definition.importedName}` : dottedName(owner);
}

/** A function that the file does not define may be in another test file. */
function sharedHelper(trace: TestTrace, written: CallNode, callee: Node, scope: Scope): Closure | undefined {
  if (callee.kind !== 'name' && callee.kind !== 'member') return undefined;
  trace.unresolvedCalls.add(callee.text);
  // A method is looked for in the module that its object's class comes from.
  const type = callee.kind === 'member' && callee.object.kind === 'call' ? classNameOf(callee.object) : undefined;
  const owner = trace.imports.get(type ?? '')?.module ?? ownerOf(written.callee, scope);
  if (owner === '') return undefined;
  const overload = `${callee.text}/${written.args.length}`;
  return trace.library(scope.file, owner, overload) ?? trace.library(scope.file, owner, callee.text);
}

function followHelper(trace: TestTrace, helper: Closure, args: readonly Node[]): Node {
  const recorded = trace.watch();
  const returned = trace.invoke(helper, args);
  if (isAsync(helper)) for (const assertion of recorded()) assertion.pending = true;
  if (!isNothing(returned)) return returned;
  return outcome(helper.scope.file.language.printsResults ? list(args) : returned);
}

/** `rows.forEach(action)` is a loop that waits for nothing. */
function evaluateForEach(trace: TestTrace, rows: Node, action: FunctionNode, scope: Scope): Node {
  forEachRow(trace, { pattern: name(ITEM), rows }, scope, (inner) => {
    const recorded = trace.watch();
    const returned = trace.invoke(closure(action, inner), [inner.own(ITEM)?.value ?? UNDEFINED]);
    if (!isNothing(returned) && returned.kind !== 'outcome') trace.step(asCallback(trace, returned));
    trace.markIneffective(isAsync(action) ? recorded() : recorded().filter(isPending), 'unawaited');
    return 'on';
  });
  return outcome(TRUE);
}

/** `promise.then(action)` runs like an `await` and the statements after it. */
function evaluateThen(trace: TestTrace, promise: Node, action: FunctionNode, scope: Scope): Node {
  const recorded = trace.watch();
  const value = trace.evaluate(wrap('await', promise, promise.at), scope);
  if (action.parameters.length === 0 && value.kind !== 'outcome') trace.step(value);
  trace.computedHashes.add(value.hash);
  const result = followHelper(trace, closure(action, scope), [value]);
  for (const assertion of recorded()) assertion.pending = true;
  return result;
}

/** `promise.catch(handler)` swallows the failures before it, unless the handler passes them on. */
function evaluateCatch(trace: TestTrace, promise: Node, writtenHandler: Node, scope: Scope): Node {
  const recorded = trace.watch();
  const failureCount = trace.callbackFailures.length;
  const value = trace.evaluate(promise, scope);
  const earlier = recorded();
  const handler = trace.resolve(writtenHandler, scope);
  if (!isClosure(handler)) return value.kind === 'outcome' ? value : call(member(value, 'catch'), [handler]);

  const change = trace.assuming(THROWN);
  const guard = change.guards?.at(-1);
  // After `.then(() => { throw … })`, there is no way past the handler.
  const alwaysFails = [...earlier, ...trace.callbackFailures.slice(failureCount)].at(-1)?.relation === 'fail';
  if (guard && alwaysFails) guard.alternativeStrength = Infinity;
  const action = trace.withoutSteps(change, () => followHelper(trace, handler, [THROWN]));
  if (!guard?.verdict && recorded().length === earlier.length) trace.markIneffective(earlier, 'swallowed');
  return call(member(value, 'catch'), [action]);
}

/** Returns undefined unless the call is one of the three methods that decide when their callback runs. */
function evaluateControlMethod(trace: TestTrace, { callee, args }: CallNode, scope: Scope): Node | undefined {
  const [callback] = args;
  if (callee.kind !== 'member' || !callback || args.length > 1) return undefined;
  if (callee.property === 'catch') return evaluateCatch(trace, callee.object, callback, scope);
  if (callback.kind !== 'fn') return undefined;
  if (callee.property === 'forEach') return evaluateForEach(trace, callee.object, callback, scope);
  return callee.property === 'then' ? evaluateThen(trace, callee.object, callback, scope) : undefined;
}

/** On what condition an unknown function calls the callbacks that it is given. */
function callbackPlace(trace: TestTrace, callee: Node): Partial<Place> {
  const isOnEmptyList = callee.kind === 'member' && callee.object.kind === 'list' && callee.object.items.length === 0;
  if (isOnEmptyList) return trace.assuming(UNDEFINED);
  return DEFERS.has(dottedName(callee)) ? trace.assuming(withSpan(name('(later)'), trace.place.statement.at)) : {};
}

function unknownCall(trace: TestTrace, callee: Node, args: readonly Node[], at: Span | undefined): Node {
  const given = args.map((arg) => (isClosure(arg) ? asCallback(trace, arg, callbackPlace(trace, callee)) : arg));
  const result = call(isClosure(callee) ? name(callee.text) : callee, given, at);
  if (PATCHES.has(callee.text)) trace.step(result);
  // The error goes on to whoever waits.
  if (callee.kind === 'parameter' && args.length > 0) trace.conclude('ends');
  return result;
}

/** `evaluateCallee` evaluates an expression without asking whether it asserts, since the call belongs to it. */
export function evaluateCall(
  trace: TestTrace,
  written: CallNode,
  scope: Scope,
  evaluateCallee: (callee: Node) => Node,
): Node {
  const controlled = evaluateControlMethod(trace, written, scope);
  if (controlled) return controlled;

  const overload = written.callee.kind === 'name' ? `${written.callee.text}/${written.args.length}` : undefined;
  const local = (overload && lookUpValue(trace, overload, scope)) || evaluateCallee(written.callee);
  const callee = checkingMethod(trace, local, scope) ?? sharedHelper(trace, written, local, scope) ?? local;
  const recorded = trace.watch();
  const args = written.args.map((arg) => trace.resolve(arg, scope));
  if (isClosure(callee) && !scope.file.language.isOpaqueHelper?.(callee) && canFollow(trace, callee)) {
    const { caller, statement } = trace.place;
    return trace.within({ caller: caller ?? statement }, () => followHelper(trace, callee, args));
  }
  if (handleDirective(trace, callee, args, scope)) return outcome(TRUE);
  const result = unknownCall(trace, callee, args, written.at);
  const calledFunction = callee.kind === 'new' ? callee.value.text : callee.text;
  if (KEEPS_FAILURES.has(calledFunction)) trace.markIneffective(recorded(), 'swallowed');
  return result;
}
