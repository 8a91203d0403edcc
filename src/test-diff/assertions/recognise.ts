// Recognises an assertion in an evaluated call, by the tables of the file's frameworks.

import { call, string } from '../../syntax/build.ts';
import { lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from './assertion.ts';
import { makeAssertion } from './assertion.ts';
import { assertionsOfChain, startsChain } from './fluent.ts';
import type { Framework } from './framework.ts';
import { assertionsOfFunction } from './functions.ts';
import type { Link } from './links.ts';
import { linksOf } from './links.ts';
import { assertionsOfMatcherArgument } from './matcher-arguments.ts';
import type { Typing } from './meanings.ts';
import { assertionsOfMethods } from './methods.ts';
import { IGNORES_ERROR, requestOf } from './requests.ts';

/** How one file spells its assertions. */
export interface Dialect {
  readonly frameworks: readonly Framework[];
  readonly language: Typing;
}

export interface Recognised {
  readonly assertions: readonly Assertion[];
  /** It counts only when it is awaited. */
  readonly pending?: boolean;
  /** Its failure goes to a callback that ignores it. */
  readonly ignored?: boolean;
}

/** For example `assertValid`, `check_total` and `eqnice!`. */
const NAME_OF_CHECK = /^_?(assert|check|expect|verify|ensure|require|should)([A-Z_!]|$)|^Assert[A-Z]|^eq\w*!$/;
/** For example `runTest` and `test_case`. */
const NAME_OF_TEST = /^run_?[tT]est|^test[A-Z_]/;

function assertionsOfCall(link: Link, { frameworks, language }: Dialect): readonly Assertion[] | undefined {
  if (!link.args) return undefined;
  for (const framework of frameworks) {
    const found = framework.readCall?.(link) ?? assertionsOfFunction(framework, link, language);
    if (found) return found;
  }
  return undefined;
}

function assertionsIn(links: readonly Link[], dialect: Dialect): readonly Assertion[] | undefined {
  const { frameworks, language } = dialect;
  for (const framework of frameworks) {
    const found =
      framework.readChain?.(links) ??
      assertionsOfChain(framework, links, language) ??
      assertionsOfMatcherArgument(framework, links, language) ??
      assertionsOfMethods(framework, links, language, (link) => assertionsOfCall(link, dialect));
    if (found) return found;
  }
  for (const link of links) {
    const found = assertionsOfCall(link, dialect);
    if (found) return found;
  }
  return undefined;
}

export function recognise(value: Node, dialect: Dialect): Recognised | undefined {
  const { frameworks } = dialect;
  const links = linksOf(value);
  const assertions = assertionsIn(links, dialect);
  if (assertions) {
    const pending = links.some(({ word }) => frameworks.some(({ awaited }) => awaited?.test(word)));
    return { assertions, pending };
  }
  const method = frameworks.find(({ request }) => request)?.request;
  const request = method === undefined ? undefined : requestOf(method, links);
  if (!request) return undefined;
  const { callback } = request;
  return { assertions: request.assertions, pending: !callback, ignored: callback?.text === IGNORES_ERROR };
}

function isEntry(link: Link, { frameworks }: Dialect): boolean {
  const takesVerb = ({ matcherArguments }: Framework): boolean =>
    matcherArguments?.verbs !== undefined && matcherArguments.entry.test(link.path);
  return frameworks.some((framework) => startsChain(framework, link) || takesVerb(framework));
}

/** A statement that asserts though no table lists it: a query that throws, or a helper whose name says so. */
export function impliedAssertion(statement: Node, dialect: Dialect): Assertion | undefined {
  const value = statement.kind === 'await' ? statement.value : statement;
  if (value.kind !== 'call') return undefined;
  if (dialect.frameworks.some(({ queries }) => queries?.test(lastName(value))))
    return makeAssertion('truthy', statement);

  const links = linksOf(value);
  const last = links.at(-1);
  // A call that is named like a test is a helper only where nothing is done with its result.
  const isCheck = (word: string): boolean =>
    NAME_OF_CHECK.test(word) || dialect.frameworks.some(({ checks }) => checks?.test(word));
  const isHelper = (link: Link): boolean =>
    link.args !== undefined && (isCheck(link.word) || (link === last && NAME_OF_TEST.test(link.word)));
  const helper = links.find(isHelper);
  const loadsModule = helper === links[0] && helper?.word === 'require';
  // `expect(a)` without a matcher asserts nothing.
  if (!helper || loadsModule || links.some((link) => isEntry(link, dialect))) return undefined;
  const expected = links.flatMap(({ args = [] }) => args).filter(({ kind }) => kind !== 'parameter');
  return makeAssertion('helper', call(string(helper.word), [helper.receiver]), expected, false, last?.word);
}
