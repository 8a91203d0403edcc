// Evaluates an expression as far as the text allows: names become their values, and helpers are followed.

import { fn, not, outcome, TRUE } from '../../syntax/build.ts';
import { node, withChildren, withSpan } from '../../syntax/create.ts';
import { isNothing, kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { folded, truthOf } from '../../syntax/values.ts';
import { EXAMINED } from '../assertions/assertion.ts';
import { type Recognised, recognise } from '../assertions/recognise.ts';
import { pick } from '../suite.ts';
import { bind } from './bindings.ts';
import { asCallback } from './callbacks.ts';
import { evaluateCall } from './calls.ts';
import { catchesFailures, isFailure } from './exceptions.ts';
import { lookUpValue, propertyValue, sharedName } from './names.ts';
import { bestOf, type Guard, type RecordedAssertion } from './recorded-assertion.ts';
import { closure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';

function property(run: TestTrace, written: Node, scope: Scope): Node {
  const key = sharedName(written);
  const shared = key && lookUpValue(run, key, scope);
  return shared || propertyValue(run, written, asCallback(run, partly(run, kid(written, 0), scope)), scope);
}

/** `a ? b : c`, `a && b` and `a || b` evaluate their later parts only on a condition. */
function conditional(run: TestTrace, written: Node, scope: Scope): Node {
  const test = run.evaluate(kid(written, 0), scope);
  const arms: { guard?: Guard; checks: RecordedAssertion[] }[] = [];
  const on = (condition: Node, index: number): Node => {
    const [change, made] = [run.assuming(condition), run.watch()];
    const value = run.within(change, () => run.evaluate(kid(written, index), scope));
    arms.push({ guard: change.guards?.at(-1), checks: made() });
    return value;
  };
  if (written.kind === 'op')
    return node('op', [test, on(written.text === '&&' ? test : not(test), 1)], written.text, written.at);
  const [then, otherwise] = [on(test, 1), on(not(test), 2)];
  for (const [index, { guard }] of arms.entries())
    if (guard) guard.alternativeStrength = bestOf(arms[1 - index]?.checks ?? []);
  const truth = truthOf(test);
  if (truth === undefined) return node('choice', [test, then, otherwise], '', written.at);
  return truth ? then : otherwise;
}

function awaited(run: TestTrace, written: Node, scope: Scope): Node {
  const made = run.watch();
  const value = run.evaluate(kid(written, 0), scope);
  for (const check of made()) check.pending = false;
  return value.kind === 'outcome' || value.kind === 'await' ? value : node('await', [value], '', written.at);
}

function composite(run: TestTrace, written: Node, scope: Scope): Node {
  const children = written.children.map((item) => run.evaluate(item, scope));
  const [object, key] = children;
  if (written.kind === 'index' && object && key && children.length === 2) return pick(object, key);
  const isUnchanged = children.every((item, index) => item === written.children[index]);
  return folded(isUnchanged ? written : withChildren(written, children));
}

/** An expression that more words may follow, so that it is too early to ask whether it asserts. */
function partly(run: TestTrace, written: Node, scope: Scope): Node {
  run.spend();
  switch (written.kind) {
    case 'name':
      return lookUpValue(run, written.text, scope) ?? written;
    case 'fn':
      return closure(written, scope);
    case 'member':
      return property(run, written, scope);
    case 'call':
      return evaluateCall(run, written, scope, (callee) => partly(run, callee, scope));
    case 'await':
      return awaited(run, written, scope);
    case 'assign': {
      const value = bind(run, written, scope);
      return kid(written, 0).kind === 'name' ? value : outcome(value);
    }
    case 'block':
    case 'if':
    case 'loop': {
      const value = run.invoke(closure(fn('', [], written), scope), []);
      return isNothing(value) ? outcome(value) : value;
    }
    case 'choice':
      return conditional(run, written, scope);
    case 'op':
      return (written.text === '&&' || written.text === '||' ? conditional : composite)(run, written, scope);
    default:
      return written.children.length > 0 ? composite(run, written, scope) : written;
  }
}

/** `inner` are the checks in the assertion's own arguments. */
function record(
  run: TestTrace,
  { claims, pending, ignored }: Recognised,
  inner: readonly RecordedAssertion[],
  scope: Scope,
): void {
  // An assertion inside code that is expected to throw is what satisfies that expectation.
  const thrower = claims.find(({ relation, negated }) => relation === 'throws' && !negated);
  if (thrower && thrower.qualifier !== EXAMINED && catchesFailures(thrower.expected, scope))
    run.markIneffective(
      inner.filter(({ relation }) => relation !== 'helper'),
      'swallowed',
    );
  for (const step of thrower?.subject.children ?? []) run.computedHashes.add(step.hash);
  const made = run.watch();
  for (const said of claims) {
    if (said.relation === 'fail' || isFailure(run.place.statement)) run.fail(scope.file.language);
    else run.assert(said, pending);
  }
  if (ignored) run.markIneffective(made(), 'swallowed');
}

const isChain = ({ kind }: Node): boolean => kind === 'call' || kind === 'member';

export function resolve(run: TestTrace, written: Node, scope: Scope): Node {
  if (!isChain(written)) return partly(run, written, scope);
  const made = run.watch();
  const value = partly(run, written, scope);
  if (!isChain(value)) return value;
  const found = recognise(value, scope.file);
  if (!found) return value.at ? value : withSpan(value, written.at);
  record(run, found, made(), scope);
  return outcome(found.claims[0]?.subject ?? TRUE);
}
