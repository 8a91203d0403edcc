// Walks through both branches of an `if`.

import { not } from '../../syntax/build.ts';
import { withSpan } from '../../syntax/create.ts';
import { someNode } from '../../syntax/query.ts';
import type { ConditionalNode, Node } from '../../syntax/tree.ts';
import { truthOf } from '../../syntax/values.ts';
import { STRENGTH } from '../assertions/relations.ts';
import { withKnownParts } from './constants.ts';
import type { Guard, RecordedAssertion } from './recorded-assertion.ts';
import { strongestOf } from './recorded-assertion.ts';
import type { Scope } from './scope.ts';
import type { Exit, TestTrace } from './test-trace.ts';

interface Branch {
  readonly condition: Node;
  /** Undefined if the condition is constant. */
  readonly guard?: Guard;
  readonly exit: Exit;
  readonly assertions: readonly RecordedAssertion[];
  /** The conditions on which its end is reached, because it may leave before. */
  readonly remainingGuards: readonly Guard[];
}

function walkBranch(trace: TestTrace, condition: Node, body: Node, scope: Scope): Branch {
  const { guards, history } = trace.place;
  const recorded = trace.watch();
  const stepCount = trace.steps.length;
  const returnCount = trace.returns.length;
  const change = trace.assuming(condition);
  const guard = change.guards?.at(-1);
  const { exit, remainingGuards } = trace.within(change, () => ({
    exit: trace.execute(body, scope),
    remainingGuards: trace.place.guards.slice((change.guards ?? guards).length),
  }));
  // What else happens once the test has failed is only there to explain it.
  if (guard?.verdict === 'fails') {
    trace.move({ history });
    trace.steps.length = stepCount;
    trace.returns.length = returnCount;
  }
  return { condition, guard, exit, assertions: recorded(), remainingGuards };
}

/** How much the test checks when it takes this branch. */
function strengthOfBranch({ guard, condition, assertions }: Branch): number {
  if (guard?.verdict) return Infinity;
  const strongest = strongestOf(assertions);
  // Rows of different kinds call for different assertions.
  const dependsOnRow = strongest > 0 && someNode(condition, ({ kind }) => kind === 'element');
  return dependsOnRow ? STRENGTH.same : strongest;
}

export function executeIf(trace: TestTrace, statement: ConditionalNode, scope: Scope): Exit {
  const test = withSpan(withKnownParts(trace.evaluate(statement.condition, scope)), statement.at);
  const then = walkBranch(trace, test, statement.consequence, scope);
  const otherwise = walkBranch(trace, withSpan(not(test), statement.at), statement.alternative, scope);
  if (then.guard) then.guard.alternativeStrength = strengthOfBranch(otherwise);
  if (otherwise.guard) otherwise.guard.alternativeStrength = strengthOfBranch(then);

  const possible = [then, otherwise].filter(({ condition }) => truthOf(condition) !== false);
  const continuing = possible.filter(({ exit }) => exit === 'on');
  if (continuing.length === 0) {
    trace.leave(statement.at);
    return (possible.find(({ guard }) => !guard?.verdict) ?? then).exit;
  }
  // After a branch that leaves, the rest runs only if the other was taken.
  const onlyWay = continuing.length < possible.length ? continuing[0]?.guard : undefined;
  const added = [
    ...(onlyWay && onlyWay.alternativeStrength !== Infinity ? [onlyWay] : []),
    ...continuing.flatMap(({ remainingGuards }) => remainingGuards),
  ];
  if (added.length > 0) trace.move({ guards: [...trace.place.guards, ...added] });
  return 'on';
}
