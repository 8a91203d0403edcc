// A new skip takes nothing away if the test's work is done in another place wherever it applies.

import { groupByEach } from '../../model/collections.ts';
import { not } from '../../syntax/build.ts';
import { hashAll } from '../../syntax/hash.ts';
import { descendants, lastName } from '../../syntax/query.ts';
import type { ClassNode } from '../../syntax/tree.ts';
import type { Skip } from '../interpreter/recorded-assertion.ts';
import { IS_ABSTRACT, titlesOf } from '../suite.ts';
import type { TestFile } from '../test-file.ts';
import { COLLECTED } from '../test-reader.ts';
import { compareAssertions } from './assertions.ts';
import { pairUnchanged } from './match-assertions.ts';
import { candidateLimit } from './pairing.ts';
import { countShared } from './similarity.ts';
import type { TestCase } from './test-case.ts';

/** The marks with which a class does not run the tests that it inherits. */
const KEEPS_FROM_RUNNING = /abstract|disabled|ignore|skip|enabled|requires/i;

/** Whether one of the `added` tests runs just where `skip` applies, and checks as much as `old` did. */
export function hasTwinFor({ conditions, how }: Skip, old: TestCase, added: readonly TestCase[]): boolean {
  if (how !== 'skipped' || conditions.length !== 1) return false;
  const opposite = hashAll(conditions.map(not));
  const runsInOtherCase = ({ trace: { skips } }: TestCase): boolean =>
    skips.length === 1 && skips.every((skip) => hashAll(skip.conditions) === opposite);
  const checksAsMuch = ({ testedCalls, trace }: TestCase): boolean =>
    countShared(old.testedCalls, testedCalls) === old.testedCalls.size &&
    compareAssertions(pairUnchanged(old.trace, trace), trace, () => false).weakened.length === 0;
  return added
    .slice(0, candidateLimit(added.length))
    .some((one) => one.test.role === 'test' && one.rank >= old.rank && runsInOtherCase(one) && checksAsMuch(one));
}

/** Gives the classes that extend a class of this name, and run the tests that they inherit. */
export type Subclasses = (name: string) => readonly ClassNode[];

export function subclassesIn(files: readonly TestFile[]): Subclasses {
  let byBase: Map<string, ClassNode[]> | undefined;
  const running = (): ClassNode[] =>
    files
      .flatMap(({ rank, tree }) => (rank === COLLECTED.surely ? [...descendants(tree)] : []))
      .filter((part) => part.kind === 'class')
      .filter(({ decorators }) => !decorators.some((mark) => KEEPS_FROM_RUNNING.test(lastName(mark))));
  return (name) => {
    byBase ??= groupByEach(running(), ({ bases }) => bases.map(lastName));
    return byBase.get(name) ?? [];
  };
}

/** Whether `skip` only says that the class of `now` is abstract, and another class inherits the test. */
export function isInherited({ conditions }: Skip, now: TestCase, subclassesOf: Subclasses): boolean {
  if (hashAll(conditions) !== hashAll([IS_ABSTRACT])) return false;
  const [owner = '', title] = titlesOf(now.test).slice(-2);
  return subclassesOf(owner).some(({ body }) => !body.children.some((one) => one.kind === 'fn' && one.name === title));
}
