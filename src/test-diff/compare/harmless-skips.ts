// A new skip takes nothing away if the test's work is done in another place wherever it applies.

import { not } from '../../syntax/build.ts';
import { hashAll } from '../../syntax/hash.ts';
import { lastName, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Skip } from '../interpreter/recorded-assertion.ts';
import { IS_ABSTRACT, titlesOf } from '../suite.ts';
import type { TestFile } from '../test-file.ts';
import { canStandIn } from './absorbed-tests.ts';
import { compareAssertions } from './assertions.ts';
import { pairUnchanged } from './match-assertions.ts';
import { candidateLimit } from './pairing.ts';
import { countShared } from './similarity.ts';
import type { TestCase } from './test-case.ts';

/** The marks with which a class does not run the tests that it inherits. */
const KEEPS_FROM_RUNNING = /abstract|disabled|ignore|skip|enabled|requires/i;

/** Whether one of the `added` tests runs just where `skip` applies, and checks as much as `old` did. */
export function hasTwinFor({ conditions }: Skip, old: TestCase, added: readonly TestCase[]): boolean {
  if (conditions.length !== 1) return false;
  const opposite = hashAll(conditions.map(not));
  const runsInOtherCase = ({ trace: { skips } }: TestCase): boolean =>
    skips.length === 1 && skips.every((skip) => hashAll(skip.conditions) === opposite);
  const checksAsMuch = ({ testedCalls, trace }: TestCase): boolean =>
    countShared(old.testedCalls, testedCalls) === old.testedCalls.size &&
    compareAssertions(pairUnchanged(old.trace, trace), trace, () => false).weakened.length === 0;
  return added
    .slice(0, candidateLimit(added.length))
    .some((one) => canStandIn(old, one) && runsInOtherCase(one) && checksAsMuch(one));
}

/** Whether `skip` only says that the class of `now` is abstract, and a class in one of the `files` inherits the test. */
export function isInherited({ conditions }: Skip, now: TestCase, files: readonly TestFile[]): boolean {
  if (hashAll(conditions) !== hashAll([IS_ABSTRACT])) return false;
  const [owner, title] = titlesOf(now.test).slice(-2);
  const runsIt = (part: Node): boolean =>
    part.kind === 'class' &&
    part.bases.some((base) => lastName(base) === owner) &&
    !part.decorators.some((mark) => KEEPS_FROM_RUNNING.test(lastName(mark))) &&
    !part.body.children.some((member) => member.kind === 'fn' && member.name === title);
  return files.some(({ rank, tree }) => rank >= now.rank && someNode(tree, runsIt));
}
