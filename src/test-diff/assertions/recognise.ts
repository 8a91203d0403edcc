// Recognises an assertion in an evaluated call, by the tables of the file's frameworks.

import { string } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { kid, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { type Assertion, makeAssertion } from './assertion.ts';
import { claimsOfChain, isEntry } from './fluent.ts';
import type { Framework } from './framework.ts';
import { claimsOfCypress, claimsOfFunction, claimsOfHamcrest } from './functions.ts';
import { type Link, linksOf } from './links.ts';
import type { Typing } from './meanings.ts';
import { HEEDLESS, requestOf } from './requests.ts';

/** How one file spells its assertions. */
export interface Dialect {
  readonly frameworks: readonly Framework[];
  readonly language: Typing;
}

export interface Recognised {
  readonly claims: readonly Assertion[];
  /** It counts only when it is awaited. */
  readonly pending?: boolean;
  /** Its failure goes to a callback that ignores it. */
  readonly ignored?: boolean;
}

const HELPER =
  /^_?(assert|check|expect|verify|ensure|require|should)([A-Z_!]|$)|^Assert[A-Z]|^eq\w*!$|^run_?[tT]est|^test[A-Z_]/;

function claimsIn(links: readonly Link[], { frameworks, language }: Dialect): readonly Assertion[] | undefined {
  for (const framework of frameworks) {
    const claims = claimsOfChain(framework, links, language);
    if (claims) return claims;
  }
  for (const link of links) {
    if (!link.args) continue;
    let claims = claimsOfCypress(link) ?? claimsOfHamcrest(link, language);
    for (const framework of frameworks) claims ??= claimsOfFunction(framework, link, language);
    if (claims) return claims;
  }
  return undefined;
}

export function recognise(value: Node, dialect: Dialect): Recognised | undefined {
  const { frameworks } = dialect;
  const links = linksOf(value);
  const claims = claimsIn(links, dialect);
  if (claims)
    return { claims, pending: links.some(({ word }) => frameworks.some(({ awaited }) => awaited?.test(word))) };
  const method = frameworks.find(({ request }) => request)?.request;
  const request = method === undefined ? undefined : requestOf(method, links);
  return (
    request && { claims: request.claims, pending: !request.callback, ignored: request.callback?.text === HEEDLESS }
  );
}

/** A statement that asserts though no table lists it: a query that throws, or a helper whose name says so. */
export function impliedClaim(statement: Node, { frameworks }: Dialect): Assertion | undefined {
  const value = statement.kind === 'await' ? kid(statement, 0) : statement;
  if (value.kind !== 'call') return undefined;
  if (frameworks.some(({ queries }) => queries?.test(lastName(value)))) return makeAssertion('truthy', statement);
  const links = linksOf(value);
  // A call that is named like a test is a helper only where nothing is done with its result.
  const helper = links.find(
    ({ word, args }, index) => args && HELPER.test(word) && (index === links.length - 1 || !/^(run|test)/.test(word)),
  );
  if (!helper || (helper.word === 'require' && helper === links[0])) return undefined;
  // `expect(a)` without a matcher asserts nothing.
  if (links.some((link) => frameworks.some((framework) => isEntry(framework, link)))) return undefined;
  const expected = links.flatMap(({ args = [] }) => args).filter(({ kind }) => kind !== 'parameter');
  return makeAssertion(
    'helper',
    node('call', [string(helper.word), helper.receiver]),
    expected,
    false,
    links.at(-1)?.word,
  );
}
