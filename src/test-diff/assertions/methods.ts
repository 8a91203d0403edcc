// Assertions that are methods of their subject: `total.shouldBe(7)` and `total.must_equal(7)`.

import { call, member, name, outcome } from '../../syntax/build.ts';
import { isNothing } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from './assertion.ts';
import type { Framework, KnownMatcher, Methods } from './framework.ts';
import { meaningOf } from './framework.ts';
import type { Link } from './links.ts';
import type { Typing } from './meanings.ts';
import { assertionsOf, facetOf } from './meanings.ts';
import { actionOf, throwing } from './throws.ts';

function matcherOf({ matchers, unlisted }: Methods, { word, args, receiver }: Link): KnownMatcher | undefined {
  if (!args || isNothing(receiver)) return undefined;
  const known = meaningOf(matchers, word);
  if (known || !unlisted.test(word)) return known;
  return { meaning: 'partial', negated: false };
}

/** The value of a chain up to a word that asserts nothing. `subject` is undefined until a word has asserted. */
function valueAfter(subject: Node | undefined, { word, args, receiver }: Link): Node {
  const object = subject ?? receiver;
  const property = isNothing(object) ? name(word) : member(object, word);
  return args ? call(property, args) : property;
}

/**
 * Each method gives its subject back, so several can follow each other. The chain may start with an assertion of another
 * form, which `readFunction` reads, as in `shouldThrow<Error> { … }.message.shouldBe("why")`.
 */
export function assertionsOfMethods(
  framework: Framework,
  links: readonly Link[],
  language: Typing,
  readFunction: (link: Link) => readonly Assertion[] | undefined,
): Assertion[] | undefined {
  const { methods } = framework;
  if (!methods || !links.some((link) => matcherOf(methods, link))) return undefined;
  const assertions: Assertion[] = [];
  let subject: Node | undefined;
  for (const link of links) {
    const { word, args = [] } = link;
    const ofFunction = subject ? undefined : readFunction(link);
    const known = matcherOf(methods, link);
    if (ofFunction?.[0]) {
      assertions.push(...ofFunction);
      subject = outcome(ofFunction[0].subject);
    } else if (known?.meaning === 'throws') {
      const action = actionOf(subject ?? link.receiver);
      assertions.push(throwing(action, args, known.negated));
      subject = outcome(action);
    } else if (known) {
      subject ??= link.receiver;
      const question = { ...known, subject: facetOf(framework, word, subject), expected: args, word };
      assertions.push(...assertionsOf(question, language));
    } else if (subject) {
      subject = valueAfter(subject, link);
    }
  }
  return assertions;
}
