// Whether a test, or a row or subtest of it, is skipped in a case where it used to run.

import { not } from '../../syntax/build.ts';
import { hashAll } from '../../syntax/hash.ts';
import { isKind } from '../../syntax/parts.ts';
import { descendants, lastName } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { operands } from '../../syntax/values.ts';
import { ANYWHERE } from '../assertions/assertion.ts';
import type { Loss } from '../difference.ts';
import type { RecordedAssertion, Skip } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';

/** Whether the whole test is always left out, or expected to fail. With `way`, only that way counts. */
export function isSkipped({ skips }: TestTrace, way?: Skip['how']): boolean {
  return skips.some(
    ({ conditions, subtest, row, how }) => conditions.length === 0 && !subtest && !row && how === (way ?? how),
  );
}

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

/** The numbers, bounds and alternatives in a condition. */
function limitsOf(condition: Node): string {
  const parts = [...descendants(condition)].filter((part) => isKind(part, 'number', 'string', 'op'));
  return parts.flatMap(({ text }) => text.match(/(?<!\w)\d+|[<>|&]/g) ?? []).join();
}

/** The words of a condition's texts, without the folders of a path. If it has no texts, those of its last name. */
function topicOf(condition: Node): string[] {
  const texts = [...descendants(condition)].flatMap(({ kind, text }) =>
    kind === 'string' ? text.replace(/^\S*\//, '') : [],
  );
  const written = texts.length > 0 ? texts.join(' ') : lastName(condition.kind === 'not' ? condition.value : condition);
  return written.toLowerCase().match(/[a-z]{3,}/g) ?? [];
}

function isNegated(condition: Node): boolean {
  return condition.kind === 'not' ? !isNegated(condition.value) : condition.kind === 'op' && condition.text[0] === '!';
}

/** The two ask for the same thing in other words, as `WIN` and `platform.system() == "Windows"` do. */
function isReworded(now: Node, old: Node): boolean {
  const [was, is] = [topicOf(old), topicOf(now)];
  const isSameWord = (word: string, other = ''): boolean => other.startsWith(word) || word.startsWith(other);
  const hasSameTopic = was.length > 0 && was.length === is.length && was.every((word, at) => isSameWord(word, is[at]));
  return hasSameTopic && isNegated(now) === isNegated(old) && limitsOf(now) === limitsOf(old);
}

function isRewordingOf(now: Skip, old: Skip): boolean {
  const hasCounterpart = (needed: Node): boolean =>
    termsOf(now).some((given) => given.hash === needed.hash || isReworded(given, needed));
  return old.how === now.how && old.subtest === now.subtest && !old.row && termsOf(old).every(hasCounterpart);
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
  isMadeUpFor: (skip: Skip) => boolean,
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
  const newSkips = now.skips.filter((skip) => !wasLeftOut(skip) && existed(skip));
  const remaining = new Set(now.skips.map(identity));
  const lifted = old.skips.filter((skip) => !remaining.has(identity(skip)));
  const isHarmless = (skip: Skip): boolean =>
    lifted.some((earlier) => isRewordingOf(skip, earlier)) || isMadeUpFor(skip);
  const added = newSkips.find((skip) => !isHarmless(skip));
  if (added) {
    const detail = added.conditions.length > 0 ? 'on a condition' : undefined;
    return { reason: added.how as Loss['reason'], after: added.at, part: added.subtest, detail };
  }
  const expecting = now.assertions.find(({ qualifier }) => qualifier === ANYWHERE);
  if (expecting && !old.assertions.some(({ relation }) => relation === 'throws'))
    return { reason: 'inverted', after: expecting.statement.at };
  return newSkips[0] && { reason: 'harmlessSkip', after: newSkips[0].at };
}
