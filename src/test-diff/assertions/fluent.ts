// Assertions that are a chain: `expect(actual).not.toBe(expected)`.

import { outcome } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import type { Node } from '../../syntax/tree.ts';
import { type Assertion, makeAssertion } from './assertion.ts';
import { type Fluent, type Framework, type Meaning, meaningOf } from './framework.ts';
import { actionOf, facetOf, type Link, throwing } from './links.ts';
import { claimsOf, propertyOf, type Typing } from './meanings.ts';

/** Words that go on to another subject. */
const NAVIGATING = /^(extracting|using\w+)$/;

/** Reads the words after the entry, one by one. */
class Chain {
  readonly claims: Assertion[] = [];
  readonly #framework: Framework;
  readonly #fluent: Fluent;
  readonly #language: Typing;
  #subject: Node;
  #negated = false;
  #deep = false;

  constructor(framework: Framework, fluent: Fluent, language: Typing, { word, args, receiver }: Link) {
    this.#framework = framework;
    this.#fluent = fluent;
    this.#language = language;
    this.#subject = word === 'should' && !args ? receiver : (args?.[0] ?? NOTHING);
    if (word.endsWith('ThrownBy')) this.#throws(this.#subject, []);
  }

  /** What follows is said of the error. */
  #throws(thrower: Node, expected: readonly Node[]): void {
    const action = actionOf(thrower);
    this.claims.push(throwing(action, expected, this.#negated));
    this.#subject = outcome(action);
  }

  #say(meaning: Meaning, negated: boolean, word: string, args: readonly Node[]): void {
    const last = this.claims.at(-1);
    const narrowsThrow = last?.relation === 'throws' && last.expected.length === 0 && !this.#negated;
    if (narrowsThrow && (meaning === 'type' || meaning === 'throws'))
      this.claims.splice(-1, 1, throwing(last.subject, args));
    else if (meaning === 'throws') this.#throws(this.#subject, args);
    else {
      const subject = facetOf(this.#framework, word, this.#subject);
      const question = { meaning, negated: negated !== this.#negated, subject, expected: args, word };
      this.claims.push(...claimsOf(question, this.#language));
      if (meaning === 'property') this.#subject = propertyOf(subject, args[0] ?? NOTHING);
    }
  }

  #matcher({ word, args }: Link): boolean {
    const { properties, matchers } = this.#fluent;
    const known = (properties && meaningOf(properties, word)) ?? (args && meaningOf(matchers, word));
    if (!known) return false;
    // An inline snapshot without its value is filled in by the next run.
    const isUnwritten = /InlineSnapshot/.test(word) && args?.length === 0 && known.meaning !== 'throws';
    const isDeep = this.#deep && known.meaning === 'same';
    this.#say(isUnwritten ? 'snapshot' : isDeep ? 'equal' : known.meaning, known.negated, word, args ?? []);
    return true;
  }

  read(link: Link, isLast: boolean): void {
    const { word, args } = link;
    const { filler, unlisted } = this.#fluent;
    const last = this.claims.at(-1);
    if (word === 'not') this.#negated = true;
    else if (word === 'deep') this.#deep = true;
    else if (word === 'resolves' || word === 'eventually') this.#subject = node('await', [this.#subject]);
    else if (word === 'rejects') this.#throws(this.#subject, []);
    else if (word === 'isThrownBy') this.#throws(args?.[0] ?? NOTHING, [this.#subject]);
    // Truth's `isWithin(tolerance).of(value)`.
    else if (word === 'of' && args && last?.relation === 'near')
      this.claims.splice(
        -1,
        1,
        makeAssertion('near', last.subject, [...args, last.expected[0] ?? NOTHING], last.negated),
      );
    else if (this.#matcher(link) || filler?.test(word)) return;
    else if (args && (isLast || args.length > 0) && (unlisted?.test(word) ?? true) && !NAVIGATING.test(word))
      this.#say(args.length > 0 ? 'exact' : 'partial', false, word, args);
    else {
      const facet = facetOf(this.#framework, word, this.#subject);
      this.#subject = facet === this.#subject ? node('facet', [facet, ...(args ?? [])], word) : facet;
    }
  }
}

export function isEntry({ fluent }: Framework, { path, args, word }: Link): boolean {
  return fluent !== undefined && (args !== undefined || word === 'should') && fluent.entry.test(path);
}

export function claimsOfChain(framework: Framework, links: readonly Link[], language: Typing): Assertion[] | undefined {
  const { fluent } = framework;
  const start = links.findIndex((link) => isEntry(framework, link));
  const entry = links[start];
  if (!fluent || !entry) return undefined;
  // In `mock.assert_called()`, the entry is the matcher.
  const own = meaningOf(fluent.matchers, entry.word);
  if (own) return claimsOf({ ...own, subject: entry.receiver, expected: entry.args ?? [], word: entry.word }, language);
  const chain = new Chain(framework, fluent, language, entry);
  for (const link of links.slice(start + 1)) chain.read(link, link === links.at(-1));
  return chain.claims.length > 0 ? chain.claims : undefined;
}
