// Evaluates an expression as far as the text allows: names become their values, and helpers are followed.

import { conditionalNode, fn, not, op, outcome, TRUE, wrap } from '../../syntax/build.ts';
import { withChildren, withSpan } from '../../syntax/create.ts';
import { isKind } from '../../syntax/parts.ts';
import { pick } from '../../syntax/patterns.ts';
import { isNothing } from '../../syntax/query.ts';
import type { BinaryNode, ConditionalNode, MemberNode, Node, NodeOf } from '../../syntax/tree.ts';
import { folded, isLogical, truthOf } from '../../syntax/values.ts';
import { type Assertion, EXAMINED } from '../assertions/assertion.ts';
import type { Recognised } from '../assertions/recognise.ts';
import { recognise } from '../assertions/recognise.ts';
import { bind } from './bindings.ts';
import { asCallback } from './callbacks.ts';
import { evaluateCall } from './calls.ts';
import { classConstant } from './classes.ts';
import { withKnownParts } from './constants.ts';
import { catchesFailures, isFailure, markCaught } from './exceptions.ts';
import { lookUpValue, propertyValue, sharedName } from './names.ts';
import type { Guard, RecordedAssertion } from './recorded-assertion.ts';
import { strongestOf } from './recorded-assertion.ts';
import { closure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';

interface EvaluatedBranch {
  readonly value: Node;
  readonly guard?: Guard;
  readonly assertions: readonly RecordedAssertion[];
}

function evaluateMember(trace: TestTrace, written: MemberNode, scope: Scope): Node {
  const key = sharedName(written);
  const shared = key && lookUpValue(trace, key, scope);
  if (shared) return shared;
  const object = asCallback(trace, evaluatePart(trace, written.object, scope));
  return classConstant(trace, object, written.property, scope) ?? propertyValue(trace, written, object, scope);
}

/** Evaluates an expression that runs only if `condition` holds. */
function evaluateIf(trace: TestTrace, condition: Node, written: Node, scope: Scope): EvaluatedBranch {
  const change = trace.assuming(condition);
  const recorded = trace.watch();
  const value = trace.within(change, () => trace.evaluate(written, scope));
  return { value, guard: change.guards?.at(-1), assertions: recorded() };
}

/** `a && b` or `a || b`. */
function evaluateLogical(trace: TestTrace, { operator, left, right, at }: BinaryNode, scope: Scope): Node {
  const test = trace.evaluate(left, scope);
  const { value } = evaluateIf(trace, operator === '&&' ? test : not(test), right, scope);
  return op(operator, test, value, at);
}

/** `a ? b : c`. */
function evaluateChoice(trace: TestTrace, written: ConditionalNode, scope: Scope): Node {
  const test = withKnownParts(trace.evaluate(written.condition, scope));
  const then = evaluateIf(trace, test, written.consequence, scope);
  const otherwise = evaluateIf(trace, not(test), written.alternative, scope);
  if (then.guard) then.guard.alternativeStrength = strongestOf(otherwise.assertions);
  if (otherwise.guard) otherwise.guard.alternativeStrength = strongestOf(then.assertions);
  const truth = truthOf(test);
  if (truth === undefined) return conditionalNode('choice', test, then.value, otherwise.value, written.at);
  return truth ? then.value : otherwise.value;
}

function evaluateAwait(trace: TestTrace, written: NodeOf<'await'>, scope: Scope): Node {
  const recorded = trace.watch();
  const value = trace.evaluate(written.value, scope);
  for (const assertion of recorded()) assertion.pending = false;
  return value.kind === 'outcome' || value.kind === 'await' ? value : wrap('await', value, written.at);
}

function evaluateChildren(trace: TestTrace, written: Node, scope: Scope): Node {
  const recorded = trace.watch();
  const children = written.children.map((item) => trace.evaluate(item, scope));
  // `void check` calls nothing.
  if (isKind(written, 'unary', 'not') && children[0]?.kind === 'action')
    trace.markIneffective(recorded(), 'unreachable');
  const [object, key] = children;
  if (written.kind === 'index' && object && key && children.length === 2) return pick(object, key);
  const isUnchanged = children.every((item, index) => item === written.children[index]);
  return folded(isUnchanged ? written : withChildren(written, children));
}

/** Evaluates an expression that more words may follow, so that it is too early to ask whether it asserts. */
function evaluatePart(trace: TestTrace, written: Node, scope: Scope): Node {
  trace.spend();
  switch (written.kind) {
    case 'name':
      return lookUpValue(trace, written.text, scope) ?? written;
    case 'fn':
      return closure(written, scope);
    case 'member':
      return evaluateMember(trace, written, scope);
    case 'call':
      return evaluateCall(trace, written, scope, (callee) => evaluatePart(trace, callee, scope));
    case 'await':
      return evaluateAwait(trace, written, scope);
    case 'assign': {
      const value = bind(trace, written, scope);
      return written.target.kind === 'name' ? value : outcome(value);
    }
    case 'block':
    case 'if':
    case 'loop': {
      const value = trace.invoke(closure(fn('', [], written), scope), []);
      return isNothing(value) ? outcome(value) : value;
    }
    case 'choice':
      return evaluateChoice(trace, written, scope);
    case 'op':
      return isLogical(written) ? evaluateLogical(trace, written, scope) : evaluateChildren(trace, written, scope);
    default:
      return written.children.length > 0 ? evaluateChildren(trace, written, scope) : written;
  }
}

/** `inner` are the assertions in the assertion's own arguments. */
function record(
  trace: TestTrace,
  { assertions, pending, ignored }: Recognised,
  inner: readonly RecordedAssertion[],
  scope: Scope,
): void {
  const onlyLooksAtFunction = ({ relation, subject }: Assertion): boolean =>
    subject.kind === 'action' && (relation === 'truthy' || relation === 'exists' || relation === 'type');
  if (assertions.every(onlyLooksAtFunction)) trace.markIneffective(inner, 'unreachable');
  const thrower = assertions.find(({ relation, negated }) => relation === 'throws' && !negated);
  if (thrower && thrower.qualifier !== EXAMINED && catchesFailures(thrower.expected, scope)) markCaught(trace, inner);
  for (const step of thrower?.subject.children ?? []) trace.computedHashes.add(step.hash);
  const recorded = trace.watch();
  for (const assertion of assertions) {
    if (assertion.relation === 'fail' || isFailure(trace.place.statement)) trace.fail(scope.file.language);
    else trace.assert(assertion, pending);
  }
  if (ignored) trace.markIneffective(recorded(), 'swallowed');
}

const mayAssert = ({ kind }: Node): boolean => kind === 'call' || kind === 'member';

export function resolve(trace: TestTrace, written: Node, scope: Scope): Node {
  if (!mayAssert(written)) return evaluatePart(trace, written, scope);
  const recorded = trace.watch();
  const value = evaluatePart(trace, written, scope);
  if (!mayAssert(value)) return value;
  const found = recognise(value, scope.file);
  if (!found) return value.at ? value : withSpan(value, written.at);
  record(trace, found, recorded(), scope);
  return outcome(found.assertions[0]?.subject ?? TRUE);
}
