// Walks through both arms of an `if`.

import { not } from '../../syntax/build.ts';
import { withSpan } from '../../syntax/create.ts';
import { kid, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { truthOf } from '../../syntax/values.ts';
import { STRENGTH } from '../assertions/framework.ts';
import { bestOf, type Guard, type RecordedAssertion } from './recorded-assertion.ts';
import type { Scope } from './scope.ts';
import type { Exit, TestTrace } from './test-trace.ts';

interface Arm {
  readonly condition: Node;
  /** Nothing if the condition is constant. */
  readonly guard?: Guard;
  readonly exit: Exit;
  readonly checks: readonly RecordedAssertion[];
  /** The conditions on which its end is reached, because it may leave before. */
  readonly remaining: readonly Guard[];
}

function walkArm(run: TestTrace, condition: Node, body: Node, scope: Scope): Arm {
  const { guards, history } = run.place;
  const [made, steps, returns] = [run.watch(), run.steps.length, run.returns.length];
  const change = run.assuming(condition);
  const guard = change.guards?.at(-1);
  const { exit, remaining } = run.within(change, () => ({
    exit: run.execute(body, scope),
    remaining: run.place.guards.slice((change.guards ?? guards).length),
  }));
  // What else happens once the test has failed is only there to explain it.
  if (guard?.verdict === 'fails') {
    run.move({ history });
    run.steps.length = steps;
    run.returns.length = returns;
  }
  return { condition, guard, exit, checks: made(), remaining };
}

/** How much the test checks when it takes this arm. */
function worthOf({ guard, condition, checks }: Arm): number {
  if (guard?.verdict) return Infinity;
  const best = bestOf(checks);
  // Rows of different kinds call for different assertions.
  const sortsRows = best > 0 && someNode(condition, ({ kind }) => kind === 'element');
  return sortsRows ? STRENGTH.same : best;
}

export function branch(run: TestTrace, statement: Node, scope: Scope): Exit {
  const test = withSpan(run.evaluate(kid(statement, 0), scope), statement.at);
  const then = walkArm(run, test, kid(statement, 1), scope);
  const otherwise = walkArm(run, withSpan(not(test), statement.at), kid(statement, 2), scope);
  if (then.guard) then.guard.alternativeStrength = worthOf(otherwise);
  if (otherwise.guard) otherwise.guard.alternativeStrength = worthOf(then);

  const possible = [then, otherwise].filter(({ condition }) => truthOf(condition) !== false);
  const staying = possible.filter(({ exit }) => exit === 'on');
  if (staying.length === 0) {
    run.leave(statement.at);
    return (possible.find(({ guard }) => !guard?.verdict) ?? then).exit;
  }
  // After an arm that leaves, the rest runs only if the other was taken.
  const onlyWay = staying.length < possible.length ? staying[0]?.guard : undefined;
  const added = [
    ...(onlyWay && onlyWay.alternativeStrength !== Infinity ? [onlyWay] : []),
    ...staying.flatMap((arm) => arm.remaining),
  ];
  if (added.length > 0) run.move({ guards: [...run.place.guards, ...added] });
  return 'on';
}
