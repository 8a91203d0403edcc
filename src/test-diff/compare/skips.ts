// Whether a test, or a row or subtest of it, is skipped in a case where it used to run.

import { not } from '../../syntax/build.ts';
import { hashAll } from '../../syntax/hash.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { operands } from '../../syntax/values.ts';
import { ANYWHERE } from '../assertions/assertion.ts';
import type { Loss } from '../difference.ts';
import type { RecordedAssertion, Skip } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';

export const isSkipped = ({ skips }: TestTrace): boolean =>
  skips.some(({ conditions, subtest, row }) => conditions.length === 0 && !subtest && !row);

/** The operands of a condition. Those of `!(a && b)` under `||` are `!a` and `!b`. */
function partsOf(condition: Node, operator: '&&' | '||'): Node[] {
  const opposite = operator === '&&' ? '||' : '&&';
  return operands(condition, operator).flatMap((part) =>
    part.kind === 'not' ? operands(part.value, opposite).map(not) : part,
  );
}

const termsOf = ({ conditions }: Skip): Node[] => conditions.flatMap((condition) => partsOf(condition, '&&'));
const identity = ({ conditions, row, subtest }: Skip): string => `${hashAll(conditions)} ${row?.hash} ${subtest}`;

/** A skip of one row stays with that row when the row's values change. */
function isOfSameRow(now: Skip, old: Skip): boolean {
  if (!old.row || old.row.hash === now.row?.hash || !old.at || !now.at) return true;
  return old.conditions.length > 0 && textOf(old.at) === textOf(now.at);
}

/** Whenever `now` skips the test, `old` did. */
function isCoveredBy(now: Skip, old: Skip): boolean {
  if ((old.subtest !== undefined && old.subtest !== now.subtest) || !isOfSameRow(now, old)) return false;
  const holding = termsOf(now);
  return termsOf(old).every((needed) => {
    const ways = new Set(partsOf(needed, '||').map(({ hash }) => hash));
    return holding.some((given) => partsOf(given, '||').every(({ hash }) => ways.has(hash)));
  });
}

/** Where `skip` applies, the test reached none of its assertions before either. */
function returnedEarly({ assertions }: TestTrace, { conditions }: Skip): boolean {
  const keepsFromAll = ({ hash }: Node): boolean =>
    assertions.every(({ guards }) => guards.some((guard) => guard.hash === hash));
  return assertions.length > 0 && conditions.map(not).some(keepsFromAll);
}

export function newlySkipped(
  old: TestTrace,
  now: TestTrace,
  pairs: readonly (readonly [RecordedAssertion, RecordedAssertion])[],
): Loss | undefined {
  if (isSkipped(old)) return undefined;
  const known = new Set(old.skips.map(identity));
  // A row or a subtest that is new may start out skipped.
  const existed = ({ subtest, row }: Skip): boolean =>
    (subtest === undefined && row === undefined) ||
    old.assertions.length === 0 ||
    pairs.some(
      ([, assertion]) =>
        (subtest === undefined || assertion.subtest?.startsWith(subtest)) &&
        (row === undefined || assertion.row === row),
    );
  const wasLeftOut = (skip: Skip): boolean =>
    known.has(identity(skip)) || returnedEarly(old, skip) || old.skips.some((earlier) => isCoveredBy(skip, earlier));
  const added = now.skips.find((skip) => !wasLeftOut(skip) && existed(skip));
  if (added) {
    const detail = added.conditions.length > 0 ? 'on a condition' : undefined;
    return { reason: added.how as Loss['reason'], after: added.at, part: added.subtest, detail };
  }
  const expecting = now.assertions.find(({ qualifier }) => qualifier === ANYWHERE);
  if (!expecting || old.assertions.some(({ relation }) => relation === 'throws')) return undefined;
  return { reason: 'inverted', after: expecting.statement.at };
}
