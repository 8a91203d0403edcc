// `Assert.That(total, Is.Not.EqualTo(7))` is read as the chain `That(total).Is.Not.EqualTo(7)`.

import { name } from '../../../syntax/build.ts';
import { NOTHING } from '../../../syntax/create.ts';
import type { Assertion } from '../../../test-diff/assertions/assertion.ts';
import { assertionsOfChain } from '../../../test-diff/assertions/fluent.ts';
import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { type Link, linksOf } from '../../../test-diff/assertions/links.ts';
import { actionOf, throwing } from '../../../test-diff/assertions/throws.ts';

const STARTS_CONSTRAINT = new Set(['Is', 'Has', 'Does', 'Contains', 'Throws']);

const CHAIN: Framework = {
  facets: { Message: 'getMessage' },
  fluent: {
    entry: /Assert\.That$/,
    restartsAfterMatcher: true,
    words: {
      Not: 'negates',
      No: 'negates',
      Or: 'offersAlternative',
      Within: 'takesTolerance',
      IgnoreCase: 'loosens',
      Count: 'takesSize',
      Length: 'takesSize',
      Throws: 'expectsRejection',
    },
    filler: /^(Is|Has|Does|Contains|And|With|Exception|AsCollection)$/,
    unlisted: /^(?!Property$|Exactly$)/,
    properties: {
      true: 'True',
      false: 'False',
      null: 'Null',
      zero: 'Zero',
      empty: 'Empty',
      positive: 'Positive',
      partial: 'Negative NaN Unique Ordered Items Exist Default',
    },
    matchers: {
      same: 'SameAs',
      equal: 'EqualTo',
      loose: 'EquivalentTo',
      starts: 'StartWith StartsWith',
      ends: 'EndWith EndsWith',
      contains: 'Contain Member Item Substring ContainKey',
      matches: 'Match',
      oneOf: 'AnyOf',
      between: 'InRange',
      above: 'GreaterThan',
      atLeast: 'GreaterThanOrEqualTo AtLeast',
      below: 'LessThan',
      atMost: 'LessThanOrEqualTo AtMost',
      type: 'TypeOf InstanceOf AssignableTo',
    },
  },
};

/** `Throws.ArgumentException` is short for `Throws.TypeOf<ArgumentException>()`. */
function withTypeArgument(link: Link): Link {
  return /\wException$/.test(link.word) && link.path.startsWith('Throws.')
    ? { ...link, word: 'TypeOf', args: [name(link.word)] }
    : link;
}

function readConstraint(entry: Link): Assertion[] | undefined {
  const [subject = NOTHING, constraint = NOTHING] = entry.args ?? [];
  const links = linksOf(constraint).map(withTypeArgument);
  if (!entry.path.endsWith('Assert.That') || !STARTS_CONSTRAINT.has(links[0]?.word ?? '')) return undefined;
  if (links.at(-1)?.path === 'Throws.Nothing') return [throwing(actionOf(subject), [], true)];
  return assertionsOfChain(CHAIN, [entry, ...links], { typed: true });
}

export const NUNIT_CONSTRAINTS: Framework = { readCall: readConstraint };
