// Whether one assertion says less than another, more, or something else.
import { type Claim, isEquality, isLiteral, isTautology, keyOf, strengthOf } from '../behaviour/claims.ts';
import {
  argumentsOf,
  descendants,
  dotted,
  holds,
  kid,
  lastName,
  type Node,
  option,
  positional,
} from '../syntax/node.ts';

export type Shift = 'same' | 'stricter' | 'looser' | 'other';

const WILDCARD =
  /^(expect|jasmine|sinon)\.(any|match|\w+Containing|\w+Matching|closeTo)|(^|\.)(ANY|Anything)$|^any\w*$/;
const ROOT_ERROR = /^(Error|Exception|BaseException|Throwable|Object|object|Warning)$/;
const BROADER: Readonly<Record<string, RegExp>> = {
  RuntimeException: /^(Illegal|NullPointer|Unsupported|Arithmetic|ClassCast|NumberFormat|NoSuchElement|\w*IndexOutOf)/,
  IllegalArgumentException: /^NumberFormat/,
  IOException: /^(FileNotFound|EOF|Socket|Malformed)/,
  LookupError: /^(Key|Index)Error/,
  ArithmeticError: /^(ZeroDivision|Overflow)Error/,
  OSError: /^(File\w+|Permission|Connection\w*|Timeout|\w+ADirectory)Error/,
  ValueError: /^(Unicode\w*|JSONDecode)Error/,
};

export const contains = (outer: Node, inner: Node): boolean => holds(outer, ({ hash }) => hash === inner.hash);
const wildcards = (values: readonly Node[]): number =>
  values
    .flatMap((value) => [...descendants(value)])
    .filter((item) => /^(name|member)$/.test(item.kind) && WILDCARD.test(dotted(item))).length;
const plainText = (value: Node): string =>
  value.kind === 'regex' ? value.text.replace(/^\/|\/\w*$/g, '') : value.text;
const isText = ({ kind }: Node): boolean => kind === 'string' || kind === 'regex';

/** Whatever has `whole` in it also has `part`. */
function isPartOf(part: Node, whole: Node): boolean {
  if (part.hash === whole.hash) return true;
  if (isText(part) && isText(whole)) {
    const pattern = plainText(part);
    const alternatives = pattern.split('|').map((one) => one.replace(/^\^?(\.[*+]?)?|(\.[*+])?\$?$/g, ''));
    return (
      plainText(whole).includes(pattern) ||
      alternatives.some((one) => plainText(whole).includes(one) && !/^\^|\$$/.test(pattern))
    );
  }
  if (part.kind === 'pair' && whole.kind === 'pair')
    return kid(part, 0).hash === kid(whole, 0).hash && isPartOf(kid(part, 1), kid(whole, 1));
  if (part.kind === 'pair' || whole.kind === 'pair')
    return isPartOf(part.kind === 'pair' ? kid(part, 1) : part, whole.kind === 'pair' ? kid(whole, 1) : whole);
  if (!/^(list|map)$/.test(whole.kind)) return false;
  const known = new Set(whole.kids.map(({ hash }) => hash));
  if (part.kind !== whole.kind) return known.has(part.hash);
  return part.kids.every(
    (item) =>
      known.has(item.hash) ||
      (item.kind === 'pair' && whole.kids.some((other) => other.kind === 'pair' && isPartOf(item, other))),
  );
}

function isBroader(type: Node, than: Node): boolean {
  if (type.kind === 'list')
    return (
      type.kids.some((one) => isBroader(one, than)) ||
      isPartOf(than, type) ||
      (than.kind === 'list' && type.kids.length > than.kids.length)
    );
  if (type.kind === 'pair' || !/^(name|member)$/.test(type.kind)) return false;
  return (
    type.hash !== than.hash &&
    ((ROOT_ERROR.test(type.text) && !/^(BaseException|Throwable)$/.test(lastName(than))) ||
      (Object.hasOwn(BROADER, type.text) && BROADER[type.text]?.test(lastName(than)) === true))
  );
}

const covers = (parts: readonly Node[], wholes: readonly Node[]): boolean =>
  parts.every((part) => wholes.some((whole) => isPartOf(part, whole) || (isBroader(part, whole) && !isText(whole))));

/** How far from the expected value the subject may be. */
function tolerance({ expected, word = '' }: Claim): number {
  const [, given] = positional(expected);
  const amount = (value: Node | undefined): number | undefined =>
    value &&
    (value.kind === 'call' ? amount(argumentsOf(value)[0]) : value.kind === 'number' ? Number(value.text) : Number.NaN);
  const digits = amount(
    option(expected, 'places') ??
      option(expected, 'decimal') ??
      (/toBeCloseTo|[aA]lmost/.test(word) ? given : undefined),
  );
  if (digits !== undefined) return 10 ** -digits;
  const named = ['delta', 'abs', 'rel', 'abs_tol', 'rel_tol', 'atol', 'rtol'].flatMap(
    (key) => amount(option(expected, key)) ?? [],
  );
  if (named.length > 0) return Math.max(...named);
  return (
    amount(given?.kind === 'assign' ? kid(given, 1) : given) ??
    (word === 'toBeCloseTo' ? 0.01 : /[aA]lmost/.test(word) ? 1e-7 : 1e-6)
  );
}

/** The least value that a bound lets through, mirrored for an upper one. */
function floorOf({ relation, word, expected: [limit] }: Claim): number {
  const value = limit?.kind === 'number' ? Number(limit.text) * (word === 'upper' ? -1 : 1) : Number.NaN;
  return relation === 'above' ? value + Math.max(Math.abs(value), 1) * 1e-12 : value;
}

const isBound = ({ relation }: Claim): boolean => relation === 'above' || relation === 'atLeast';
const byGain = (gain: number): Shift => (gain > 0 ? 'stricter' : gain < 0 ? 'looser' : 'other');

function alike(old: Claim, now: Claim): Shift {
  const [was, is] = [old.expected, now.expected];
  const wilder = wildcards(is) - wildcards(was);
  if (wilder > 0) return 'looser';
  switch (old.relation) {
    case 'near':
      return tolerance(now) > tolerance(old)
        ? 'looser'
        : was[0]?.hash !== is[0]?.hash
          ? 'other'
          : tolerance(now) <= tolerance(old)
            ? 'stricter'
            : 'other';
    case 'plan':
      return was.length !== is.length
        ? byGain(is.length - was.length)
        : Number(is[0]?.text) > Number(was[0]?.text)
          ? 'stricter'
          : 'other';
    case 'either':
      return is.length > was.length ? 'looser' : covers(is, was) ? 'stricter' : 'other';
    case 'type':
      return is[0] && was[0] && isBroader(is[0], was[0]) ? 'looser' : 'other';
    case 'throws':
    case 'contains':
    case 'matches':
    case 'starts':
    case 'ends':
    case 'partial': {
      const [less, more] = [covers(is, was), covers(was, is)];
      if (less === more)
        return less && old.word === now.word
          ? 'same'
          : old.relation === 'throws' && is.length < was.length
            ? 'looser'
            : 'other';
      return less !== old.negated ? 'looser' : 'stricter';
    }
    default:
      return 'other';
  }
}

/** Whether a stronger claim about the same subject leaves the weaker one standing. */
function implies(now: Claim, old: Claim): boolean {
  const [value] = now.expected;
  if (old.relation === 'truthy')
    return (
      !value ||
      !isLiteral(value) ||
      /^(false|null|undefined|0|)$/.test(value.kids.length > 0 ? 'x' : value.text) === old.negated
    );
  if (old.relation === 'exists') return value?.kind !== 'constant' || /true|false/.test(value.text);
  if (old.negated) return !now.negated && value?.hash !== old.expected[0]?.hash;
  if (isBound(old) && value) return floorOf({ ...old, relation: 'atLeast', expected: [value] }) >= floorOf(old);
  if (/^(type|vague|snapshot)$/.test(old.relation)) return true;
  if (old.relation === 'either') return old.expected.some((one) => value && contains(one, value));
  if (isEquality(old) || old.relation === 'near') return value?.hash === old.expected[0]?.hash;
  return covers(old.expected, now.expected);
}

/** The subject is now seen through something that loses detail: its size, its type, its truth or one of its parts. */
function isBlurred(old: Claim, now: Claim): boolean {
  const { subject } = now;
  if (subject.hash === old.subject.hash || !isEquality(old) || old.negated) return false;
  const blurring =
    subject.kind === 'size' ||
    subject.kind === 'not' ||
    subject.text === 'typeof' ||
    /^(Boolean|bool|type|isArray|keys)$/.test(lastName(subject));
  return (
    blurring && subject.kids.some((item) => item.hash === old.subject.hash || kid(item, 0).hash === old.subject.hash)
  );
}

export function shift(old: Claim, now: Claim): Shift {
  if (keyOf(old) === keyOf(now)) return 'same';
  if (isTautology(old)) return 'stricter';
  if (isTautology(now) || isBlurred(old, now)) return 'looser';
  const same = old.subject.hash === now.subject.hash;
  if (old.relation === 'helper' || now.relation === 'helper') return 'other';
  if (isBound(old) && isBound(now) && old.word === now.word && same) {
    const gain = floorOf(now) - floorOf(old);
    if (old.expected[0]?.hash === now.expected[0]?.hash) return now.relation === 'above' ? 'stricter' : 'looser';
    return byGain(gain);
  }
  if (old.relation === now.relation && old.negated === now.negated) {
    const result = alike(old, now);
    return same || result === 'looser'
      ? same || old.relation === 'throws' || old.relation === 'near' || wildcards(now.expected) > 0
        ? result
        : 'other'
      : 'other';
  }
  const gain = strengthOf(now) - strengthOf(old);
  if (gain > 0) return (same || isBlurred(now, old)) && (!same || implies(now, old)) ? 'stricter' : 'other';
  if (gain === 0) return 'other';
  // A predicate that cannot be read may say as much as the comparison that it replaces.
  const related =
    same ||
    (contains(now.subject, old.subject) &&
      !(
        now.relation === 'truthy' &&
        now.subject.kind === 'call' &&
        old.expected.some((value) => contains(now.subject, value))
      ));
  const feeble =
    strengthOf(now) <= 2 && strengthOf(old) >= 3 && !(now.relation === 'truthy' && now.subject.kind === 'call');
  return related || feeble ? 'looser' : 'other';
}
