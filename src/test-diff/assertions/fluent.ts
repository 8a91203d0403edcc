// Assertions that are a chain: `expect(actual).not.toBe(expected)`.

import { call, index, list, member, number, outcome, wrap } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import type { Node } from '../../syntax/tree.ts';
import { type Assertion, isEquality, makeAssertion } from './assertion.ts';
import type { ChainWord, Fluent, Framework, KnownMatcher } from './framework.ts';
import { entryFor, meaningOf } from './framework.ts';
import type { Link } from './links.ts';
import type { Typing } from './meanings.ts';
import { assertionsOf, facetOf, propertyOf } from './meanings.ts';
import { actionOf, throwing } from './throws.ts';

/** Reads the words after the entry, one by one. */
class Chain {
  readonly assertions: Assertion[] = [];
  readonly #framework: Framework;
  readonly #fluent: Fluent;
  readonly #language: Typing;
  #subject: Node;
  #firstSubject: Node;
  #hasAlternatives = false;
  #negated = false;
  #isDeep = false;
  /** The arguments of the last matcher, if it takes its items in any order. */
  #unorderedItems?: readonly Node[];

  constructor(framework: Framework, fluent: Fluent, language: Typing, { word, args, receiver }: Link) {
    this.#framework = framework;
    this.#fluent = fluent;
    this.#language = language;
    this.#subject = args ? (args[0] ?? NOTHING) : receiver;
    this.#firstSubject = this.#subject;
    if (word === fluent.throwingEntry) this.#expectThrow(this.#subject, []);
  }

  /** What the whole chain asserts. */
  result(): Assertion[] {
    if (!this.#hasAlternatives) return this.assertions;
    const alternatives = this.assertions.flatMap(({ expected }) => expected);
    return [makeAssertion('either', this.#firstSubject, alternatives)];
  }

  /** What follows is said of the error. */
  #expectThrow(thrower: Node, expected: readonly Node[]): void {
    const action = actionOf(thrower);
    this.assertions.push(throwing(action, expected, this.#negated));
    this.#subject = outcome(action);
    this.#firstSubject = this.#subject;
  }

  #replaceLast(assertion: Assertion): void {
    this.assertions.splice(-1, 1, assertion);
  }

  #asWritten({ expected }: Assertion): readonly Node[] {
    return this.#unorderedItems ? [list(this.#unorderedItems)] : expected;
  }

  #assert({ meaning, negated }: KnownMatcher, word: string, args: readonly Node[]): void {
    this.#unorderedItems = meaning === 'sameItems' ? args : undefined;
    const last = this.assertions.at(-1);
    const followsBareThrow = last?.relation === 'throws' && last.expected.length === 0 && !this.#negated;
    if (followsBareThrow && (meaning === 'type' || meaning === 'throws')) {
      this.#replaceLast(throwing(last.subject, args));
    } else if (meaning === 'throws') {
      this.#expectThrow(this.#subject, args);
    } else {
      const subject = facetOf(this.#framework, word, this.#subject);
      const decimalPlaces = entryFor(this.#framework.decimalPlaces, word);
      const question = { meaning, negated: negated !== this.#negated, subject, expected: args, word, decimalPlaces };
      this.assertions.push(...assertionsOf(question, this.#language));
      if (meaning === 'property') this.#subject = propertyOf(subject, args[0] ?? NOTHING);
    }
    if (this.#fluent.restartsAfterMatcher) {
      this.#subject = this.#firstSubject;
      this.#negated = false;
    }
  }

  #listedMatcher({ word, args }: Link): KnownMatcher | undefined {
    const { properties, matchers, inlineSnapshots } = this.#fluent;
    const known = (properties && meaningOf(properties, word)) ?? (args && meaningOf(matchers, word));
    if (!known) return undefined;
    if (args?.length === 0 && inlineSnapshots?.includes(word)) return { ...known, meaning: 'snapshot' };
    return this.#isDeep && known.meaning === 'same' ? { ...known, meaning: 'equal' } : known;
  }

  #applyWord(role: ChainWord, args: readonly Node[] = []): void {
    const last = this.assertions.at(-1);
    switch (role) {
      case 'negates':
        this.#negated = true;
        break;
      case 'comparesDeeply':
        this.#isDeep = true;
        break;
      case 'awaits':
        this.#subject = wrap('await', this.#subject);
        break;
      case 'expectsRejection':
        this.#expectThrow(this.#subject, []);
        break;
      case 'takesThrower':
        this.#expectThrow(args[0] ?? NOTHING, [this.#subject]);
        break;
      case 'takesTolerance':
        if (last && isEquality(last))
          this.#replaceLast({ ...last, relation: 'near', expected: [...last.expected, ...args] });
        break;
      case 'loosens':
        if (last && isEquality(last)) this.#replaceLast({ ...last, relation: 'loose' });
        break;
      case 'tightens':
        if (last?.relation !== 'loose') this.#assert({ meaning: 'partial', negated: false }, role, []);
        else this.#replaceLast({ ...last, relation: 'equal', expected: this.#asWritten(last) });
        break;
      case 'takesSize':
        this.#subject = node('size', [this.#subject]);
        break;
      case 'takesOnlyItem':
        this.#assert({ meaning: 'size', negated: false }, role, [number(1)]);
        this.#subject = index(this.#subject, number(0));
        break;
      case 'takesSubject':
        this.#firstSubject = args[0] ?? NOTHING;
        this.#subject = this.#firstSubject;
        break;
      case 'offersAlternative':
        this.#hasAlternatives = true;
        break;
      case 'takesNearValue':
        if (last?.relation === 'near') this.#replaceLast({ ...last, expected: [...args, last.expected[0] ?? NOTHING] });
        break;
    }
  }

  read(link: Link, isLast: boolean): void {
    const { word, args } = link;
    const { words, filler, unlisted } = this.#fluent;
    const role = entryFor(words, word);
    if (role) {
      this.#applyWord(role, args);
      return;
    }
    const known = this.#listedMatcher(link);
    if (known) {
      this.#assert(known, word, args ?? []);
      return;
    }
    if (filler?.test(word)) return;
    const mayBeMatcher = args !== undefined && (isLast || args.length > 0);
    if (mayBeMatcher && (unlisted?.test(word) ?? true)) {
      this.#assert({ meaning: args.length > 0 ? 'exact' : 'partial', negated: false }, word, args);
      return;
    }
    // Any other word goes on to a part of the subject.
    const facet = facetOf(this.#framework, word, this.#subject);
    if (facet !== this.#subject) this.#subject = facet;
    else if (!this.#fluent.restartsAfterMatcher) this.#subject = node('facet', [facet, ...(args ?? [])], word);
    else this.#subject = args ? call(member(facet, word), args) : member(facet, word);
  }
}

export function startsChain({ fluent }: Framework, { path, args, word }: Link): boolean {
  return fluent !== undefined && (args !== undefined || word === fluent.propertyEntry) && fluent.entry.test(path);
}

export function assertionsOfChain(
  framework: Framework,
  links: readonly Link[],
  language: Typing,
): Assertion[] | undefined {
  const { fluent } = framework;
  const start = links.findIndex((link) => startsChain(framework, link));
  const entry = links[start];
  if (!fluent || !entry) return undefined;
  // In `mock.assert_called()`, the entry is the matcher.
  const own = meaningOf(fluent.matchers, entry.word);
  if (own) {
    return assertionsOf({ ...own, subject: entry.receiver, expected: entry.args ?? [], word: entry.word }, language);
  }
  const chain = new Chain(framework, fluent, language, entry);
  for (const link of links.slice(start + 1)) chain.read(link, link === links.at(-1));
  return chain.assertions.length > 0 ? chain.result() : undefined;
}
