// Assertions whose matcher is an argument: `assertThat(actual, is(1))` or `Expect(actual).To(Equal(1))`.

import { NOTHING, node } from '../../syntax/create.ts';
import { argumentsOf, firstArgumentOf } from '../../syntax/parts.ts';
import { lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from './assertion.ts';
import { makeAssertion } from './assertion.ts';
import type { Framework, MatcherArguments } from './framework.ts';
import { entryFor, meaningOf } from './framework.ts';
import type { Link } from './links.ts';
import type { Typing } from './meanings.ts';
import { assertionsOf } from './meanings.ts';
import type { Question } from './predicates.ts';
import { meaningOfOperator } from './predicates.ts';
import { actionOf, throwing } from './throws.ts';

interface Application {
  readonly subject: Node;
  readonly matcher: Node;
  readonly negated: boolean;
}

function applicationIn(table: MatcherArguments, links: readonly Link[]): Application | undefined {
  const start = links.findIndex(({ path, args }) => args && table.entry.test(path));
  const args = links[start]?.args;
  if (!args) return undefined;
  if (!table.verbs) {
    const [subject, matcher] = args.slice(-2);
    return subject && matcher && { subject, matcher, negated: false };
  }
  // Further arguments, such as a time-out, are part of what is asserted.
  let subject = args.length === 1 ? (args[0] ?? NOTHING) : node('facet', args);
  for (const link of links.slice(start + 1)) {
    const mustHold = entryFor(table.verbs, link.word);
    if (mustHold !== undefined) return { subject, matcher: link.args?.[0] ?? NOTHING, negated: !mustHold };
    if (!table.filler?.test(link.word)) subject = node('facet', [subject, ...(link.args ?? [])], link.word);
  }
  return undefined;
}

/** What `BeNumerically(">", 1)` asks. */
function questionWithOperator({ subject, matcher, negated }: Application): Question | undefined {
  const [operator, ...expected] = argumentsOf(matcher);
  if (operator?.kind !== 'string') return undefined;
  const meaning = operator.text === '~' ? 'near' : meaningOfOperator(operator.text);
  return meaning && { meaning, negated, subject, expected };
}

function assertionsOfMatcher(table: MatcherArguments, application: Application, language: Typing): Assertion[] {
  const { subject, matcher, negated } = application;
  const word = matcher.kind === 'call' ? lastName(matcher) : '';
  const args = argumentsOf(matcher);
  const inner = (part: Node, isNegated: boolean): Assertion[] =>
    assertionsOfMatcher(table, { subject, matcher: part, negated: isNegated }, language);

  const combinator = entryFor(table.combinators, word);
  if (combinator === 'same' || combinator === 'not') {
    return inner(firstArgumentOf(matcher), negated !== (combinator === 'not'));
  }
  if (combinator === 'all' && !negated) return args.flatMap((part) => inner(part, false));

  const withOperator = table.withOperator?.includes(word) ? questionWithOperator(application) : undefined;
  if (withOperator) return assertionsOf(withOperator, language);

  const known = meaningOf(table.matchers, word);
  if (known?.meaning === 'throws') return [throwing(actionOf(subject), args, negated !== known.negated)];
  if (known) {
    return assertionsOf({ ...known, negated: negated !== known.negated, subject, expected: args, word }, language);
  }
  if (table.partial?.test(word)) return [makeAssertion('partial', subject, args, negated, word)];
  // This is a plain value, or a matcher of the project's own.
  return assertionsOf({ meaning: 'equal', negated, subject, expected: [matcher] }, language);
}

export function assertionsOfMatcherArgument(
  { matcherArguments }: Framework,
  links: readonly Link[],
  language: Typing,
): Assertion[] | undefined {
  const application = matcherArguments && applicationIn(matcherArguments, links);
  return application && assertionsOfMatcher(matcherArguments, application, language);
}
