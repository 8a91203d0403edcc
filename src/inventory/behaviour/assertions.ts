// Recognises an assertion in an evaluated call, by the tables of the file's frameworks.
import { type Framework, type Meaning, meaningOf } from '../frameworks/framework.ts';
import { argumentsOf, dotted, kid, list, NOTHING, type Node, node, positional, string, TRUE } from '../syntax/node.ts';
import { type Claim, claims } from './claims.ts';

/** One word of `a.b(c).d`. */
interface Link {
  readonly word: string;
  readonly args?: readonly Node[];
  /** The dotted name up to here. */
  readonly path: string;
  /** What the word is looked up on. */
  readonly receiver: Node;
}

export interface Recognised {
  readonly claims: readonly Claim[];
  /** It counts only when it is awaited. */
  readonly pending?: boolean;
}

const HELPER =
  /^_?(assert|check|expect|verify|ensure|require|should)([A-Z_!]|$)|^Assert[A-Z]|^eq\w*!$|^run_?[tT]est|^test[A-Z_]/;
const SUBJECTLESS = /^(truthy|exists|true|false|null|undefined|empty)$/;
const ALL_ARGUMENTS = /^(throws|near|exact|partial|vague)$/;

function linksOf(value: Node): Link[] {
  if (value.kind === 'member') {
    const links = linksOf(kid(value, 0));
    links.push({ word: value.text, path: `${links.at(-1)?.path}.${value.text}`, receiver: kid(value, 0) });
    return links;
  }
  if (value.kind !== 'call')
    return [{ word: value.kind === 'name' ? value.text : '', path: dotted(value), receiver: NOTHING }];
  const links = linksOf(kid(value, 0));
  const last = links.pop() as Link;
  return [...links, last.args ? { ...last, word: '' } : { ...last, args: argumentsOf(value) }];
}

const isText = (value: Node | undefined): boolean =>
  value !== undefined && (/^(string|template)$/.test(value.kind) || (value.kind === 'op' && value.kids.some(isText)));

/** What is expected to throw, and what it must throw. */
function throwing(negated: boolean, args: readonly Node[], word: string): Claim[] {
  const action =
    args.find(({ kind }) => kind === 'action') ??
    (/^(throws|rejects|doesNot|notThrows)/.test(word) ? args[0] : undefined);
  // A message for the failure comes last, after the action and what it must throw.
  const rest = args
    .filter((arg) => arg !== action)
    .filter((arg, index) => !(action && (index > 0 || negated) && isText(arg)));
  return [{ relation: 'throws', negated, subject: action ?? NOTHING, expected: rest }];
}

function called({ functions }: Framework, { word, path, args }: Link, typed: boolean): Claim[] | undefined {
  const receiver = path.slice(0, path.length - word.length);
  const found =
    functions && args && functions.receiver.test(receiver) ? meaningOf(functions.matchers, word) : undefined;
  if (!functions || !found || !args || (receiver === '' && /^(match|include|exists|warns|strict)$/.test(word)))
    return undefined;
  const { negated } = found;
  let meaning: Meaning = found.meaning === 'loose' && functions.strict?.test(receiver) ? 'same' : found.meaning;
  let given = functions.withTest?.test(receiver) ? args.slice(1) : args;
  if (meaning === 'fail')
    return word === 'Error' && args.length === 0 ? undefined : claims(meaning, false, NOTHING, [], typed);
  if (meaning === 'plan') return claims(meaning, false, NOTHING, given, typed);
  if (meaning === 'throws') return throwing(negated, given, word);
  const arity = SUBJECTLESS.test(meaning) ? 1 : 2;
  if (functions.messageFirst && given.length > arity && isText(given[0])) given = given.slice(1);
  // JUnit's third argument is a tolerance, unless it is a message.
  if (
    word === 'assertEquals' &&
    typed &&
    given[2] &&
    !isText(given[2]) &&
    given[2].kind !== 'action' &&
    given[2].text !== '0'
  )
    meaning = 'near';
  const swapped = functions.expectedFirst && /^(same|equal|loose|near|type)$/.test(meaning);
  const [a = word === 'pass' ? TRUE : NOTHING, b = NOTHING] = positional(given);
  const extra = ALL_ARGUMENTS.test(meaning)
    ? given.slice(2).filter((arg) => !isText(arg) && kid(arg, 0).text !== 'msg')
    : [];
  return claims(meaning, negated, swapped ? b : a, arity === 1 ? [] : [swapped ? a : b, ...extra], typed, word);
}

function chained({ fluent }: Framework, links: readonly Link[], typed: boolean): Claim[] | undefined {
  const start = fluent
    ? links.findIndex(({ path, args, word }) => (args || word === 'should') && fluent.entry.test(path))
    : -1;
  const entry = links[start];
  if (!fluent || !entry) return undefined;
  const own = meaningOf(fluent.matchers, entry.word);
  if (own) return claims(own.meaning, false, entry.receiver, entry.args ?? [], typed, entry.word);
  let subject = entry.word === 'should' ? entry.receiver : (entry.args?.[0] ?? NOTHING);
  const found: Claim[] = /ThrownBy$/.test(entry.word) ? throwing(false, [subject], '') : [];
  let [negated, deep] = [false, false];
  for (const [index, { word, args }] of links.entries()) {
    if (index <= start) continue;
    const last = index === links.length - 1;
    const known = meaningOf(fluent.properties ?? {}, word) ?? (args && meaningOf(fluent.matchers, word));
    deep ||= word === 'deep';
    if (word === 'not') negated = true;
    else if (/^(of|then|catch)$/.test(word) && args)
      found.push(
        ...found
          .splice(-1)
          .map((claim) => (word === 'of' ? { ...claim, expected: [...args, ...claim.expected] } : claim)),
      );
    else if (known) {
      const meaning = deep && known.meaning === 'same' ? 'equal' : known.meaning;
      const given = /^containsExactly$|AnyOrder$/.test(word)
        ? [list(args ?? [])]
        : fluent.properties && /^(same|equal)$/.test(meaning)
          ? args?.slice(0, 1)
          : args;
      const empty = /Inline/.test(word) && args?.length === 0;
      found.push(...claims(empty ? 'snapshot' : meaning, negated !== known.negated, subject, given ?? [], typed, word));
    } else if (fluent.filler?.test(word)) continue;
    else if (
      args &&
      (last || args.length > 0) &&
      (fluent.unlisted?.test(word) ?? true) &&
      !/^(extracting|using\w+)$/.test(word)
    )
      found.push(...claims(args.length > 0 ? 'exact' : 'partial', negated, subject, args, typed, word));
    else if (word !== 'resolves') subject = node('call', [subject, ...(args ?? [])], word);
  }
  return found.length > 0 ? found : undefined;
}

/** supertest's `request(app).get('/').expect(200).end(done)`. */
function requested(method: string, links: readonly Link[]): Recognised | undefined {
  const expectations = links.filter(({ word, args, receiver }) => word === method && args && receiver.kind === 'call');
  if (expectations.length === 0) return undefined;
  const sent = links.filter(({ word }) => word !== method && !/^(end|then|catch)$/.test(word));
  const subject = node('request', [
    (links[1] as Link).receiver,
    ...sent.slice(1).map(({ word, args = [] }) => node('call', args, word)),
  ]);
  const isCallback = ({ kind }: Node): boolean => kind === 'parameter' || kind === 'action';
  const found = expectations.flatMap(({ args = [] }) => {
    const given = args.filter((arg) => !isCallback(arg));
    const header = given.length === 2 && given[0]?.kind === 'string';
    const parts = header ? given.slice(1) : given;
    return parts.flatMap((part) => {
      const facet = header ? `header ${given[0]?.text.toLowerCase()}` : part.kind === 'number' ? 'status' : 'body';
      return claims(
        part.kind === 'regex' ? 'matches' : 'equal',
        false,
        node('member', [subject], facet),
        [part],
        false,
      );
    });
  });
  const last = links.at(-1);
  const ended =
    last?.word === 'end' ||
    (last?.args?.some(({ kind }) => kind === 'parameter') ?? false) ||
    (last?.args?.length !== 1 && last?.args?.some(isCallback));
  return { claims: found, pending: !ended };
}

/** Cypress's `cy.get('a').should('have.text', 'b')` and Hamcrest's `assertThat(a, is(b))` name their matcher. */
function withMatcher({ word, args = [], receiver }: Link, typed: boolean): Claim[] | undefined {
  const [first = NOTHING, ...rest] = args;
  if (/^(should|and)$/.test(word) && first.kind === 'string')
    return claims(
      /exist$/.test(first.text)
        ? 'vague'
        : rest.length > 0 && !/contain|include/.test(first.text)
          ? 'exact'
          : 'partial',
      false,
      receiver,
      rest,
      typed,
      first.text,
    );
  if (word !== 'assertThat' || args.length < 2) return undefined;
  let matcher = args.at(-1) as Node;
  while (/^(is|equalTo)$/.test(dotted(matcher)) && matcher.kind === 'call') matcher = kid(matcher, 1);
  const [subject = NOTHING, title] = [args.at(-2), dotted(matcher)];
  if (/^(notNullValue|anything|any|instanceOf|not)$/.test(title))
    return claims('vague', false, subject, argumentsOf(matcher), typed, title);
  if (title === 'nullValue') return claims('null', false, subject, [], typed);
  const partial = /^(contains|has|starts|ends|greater|less|closeTo|anyOf|matches)/.test(title);
  return partial
    ? claims('partial', false, subject, argumentsOf(matcher), typed, title)
    : claims('equal', false, subject, [matcher], typed);
}

export function recognise(value: Node, frameworks: readonly Framework[], typed: boolean): Recognised | undefined {
  const links = linksOf(value);
  const pending = links.some(({ word }) => frameworks.some(({ awaited }) => awaited?.test(word)));
  for (const framework of frameworks) {
    const found = chained(framework, links, typed);
    if (found) return { claims: found, pending };
  }
  for (const link of links) {
    if (!link.args) continue;
    const found =
      withMatcher(link, typed) ??
      frameworks.reduce<Claim[] | undefined>((first, framework) => first ?? called(framework, link, typed), undefined);
    if (found) return { claims: found, pending };
  }
  const method = frameworks.find(({ request }) => request)?.request;
  return method ? requested(method, links) : undefined;
}

/** A call of a function that cannot be read, and whose name says that it asserts. */
export function helperClaim(value: Node, frameworks: readonly Framework[]): Claim | undefined {
  const links = value.kind === 'call' ? linksOf(value) : [];
  if (
    links.some(({ path }) => frameworks.some(({ fluent }) => fluent?.entry.test(path))) ||
    (links[0]?.word === 'require' && links.length === 1)
  )
    return undefined;
  const link = links.find(({ word, args }) => args && HELPER.test(word));
  const expected = links.flatMap(({ args = [] }) => args).filter((arg) => arg.kind !== 'parameter');
  return (
    link && {
      relation: 'helper',
      negated: false,
      subject: node('call', [string(link.word), link.receiver]),
      expected,
      word: links.at(-1)?.word,
    }
  );
}
