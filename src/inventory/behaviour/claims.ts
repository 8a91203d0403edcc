// Brings every spelling of an assertion to one form: a relation between a subject and what is expected of it.
import { type Meaning, type Relation, STRENGTH } from '../frameworks/framework.ts';
import {
  argumentsOf,
  dotted,
  FALSE,
  hashAll,
  hashText,
  kid,
  lastName,
  mix,
  NOTHING,
  type Node,
  NULL,
  node,
  number,
  positional,
  TRUE,
  UNDEFINED,
} from '../syntax/node.ts';

export interface Claim {
  readonly relation: Relation;
  readonly negated: boolean;
  readonly subject: Node;
  readonly expected: readonly Node[];
  /** The matcher's own name, where the relation does not say it all. */
  readonly word?: string;
}

const EQUALITY: ReadonlySet<Relation> = new Set(['same', 'equal', 'loose']);
const OPERATORS: Readonly<Record<string, Meaning>> = {
  '===': 'same',
  '==': 'equal',
  '>': 'above',
  '>=': 'atLeast',
  '<': 'below',
  '<=': 'atMost',
  in: 'within',
  instanceof: 'type',
};
/** Predicates, whether they are called on the subject or given it. */
const PREDICATES: readonly (readonly [RegExp, Meaning])[] = [
  [/^(equals|Equal|DeepEqual|isDeepStrictEqual|isEqual|eq)$/, 'equal'],
  [/^([cC]ontains|includes|contains_key|containsKey|has)$/, 'contains'],
  [/^(starts_?[wW]ith|HasPrefix)$/, 'starts'],
  [/^(ends_?[wW]ith|HasSuffix)$/, 'ends'],
  [/^isinstance$/, 'type'],
  [/^(isclose|allclose)$/, 'near'],
  [/^is_?[eE]mpty$/, 'empty'],
];

export const isEquality = ({ relation }: Claim): boolean => EQUALITY.has(relation);
export const isScalar = ({ kind }: Node): boolean => kind === 'string' || kind === 'number' || kind === 'constant';

export function isLiteral(value: Node): boolean {
  return isScalar(value) || (/^(list|map|pair)$/.test(value.kind) && value.kids.every(isLiteral));
}

/** A condition's value, where it can be told without running anything. */
export function truthOf(value: Node): boolean | undefined {
  const { kind, text, kids } = value;
  if (kind === 'constant') return text === 'true';
  if (kind === 'number') return Number(text) !== 0;
  if (kind === 'string') return text !== '';
  if (kind === 'list' && kids.length > 0 && kids.every((item) => item.kind !== 'spread')) return true;
  if (kind === 'not') return { true: false, false: true, undefined }[`${truthOf(kid(value, 0))}`];
  if (kind !== 'op') return undefined;
  if (text === '&&' || text === '||') {
    const [decisive, truths] = [text === '||', kids.map(truthOf)];
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
  }
  if (!kids.every(isScalar)) return undefined;
  const [left, right] = [kid(value, 0), kid(value, 1)];
  if (/^[=!]==?$/.test(text)) return (left.hash === right.hash) === text.startsWith('=');
  const gap = left.kind === 'number' && right.kind === 'number' ? Number(left.text) - Number(right.text) : Number.NaN;
  return Number.isNaN(gap) ? undefined : { '>': gap > 0, '>=': gap >= 0, '<': gap < 0, '<=': gap <= 0 }[text];
}

export function sizeOf(value: Node): Node {
  return node('size', [value]);
}

function sized(value: Node): Node {
  if (value.kind === 'member' && /^(length|size)$/.test(value.text)) return sizeOf(kid(value, 0));
  if (value.kind !== 'call' || !/^(len|size|length)$/.test(lastName(value))) return value;
  return sizeOf(argumentsOf(value)[0] ?? kid(kid(value, 0), 0));
}

function isCondition({ kind, text }: Node): boolean {
  return kind === 'not' || (kind === 'op' && (text in OPERATORS || /^(!==?|&&|\|\|)$/.test(text)));
}

function operands(value: Node, operator: string): Node[] {
  return value.kind === 'op' && value.text === operator
    ? value.kids.flatMap((item) => operands(item, operator))
    : [value];
}

function equality(relation: Relation, negated: boolean, a: Node, b: Node, typed: boolean): Claim[] {
  const isApprox = (value: Node): boolean => value.kind === 'call' && lastName(value) === 'approx';
  const [subject, expected] = (isLiteral(a) && !isLiteral(b)) || isApprox(a) ? [b, a] : [a, b];
  if (isApprox(expected)) return [{ relation: 'near', negated, subject, expected: argumentsOf(expected) }];
  const boolean = expected.hash === TRUE.hash || expected.hash === FALSE.hash;
  if (boolean && (typed || isCondition(subject) || predicate(subject)))
    return condition(subject, negated !== (expected.hash === FALSE.hash), typed);
  if (expected.kind === 'list' && expected.kids.length === 0)
    return equality('equal', negated, sizeOf(subject), number(0), typed);
  const measured = sized(subject);
  // Identity and equality differ only for objects, and coercion does nothing for a size.
  const plain = relation === 'loose' ? measured.kind === 'size' : isScalar(expected) || measured.kind === 'size';
  if (negated && (expected.hash === NULL.hash || expected.hash === UNDEFINED.hash))
    return [{ relation: 'exists', negated: false, subject, expected: [] }];
  return [{ relation: plain ? 'equal' : relation, negated, subject: measured, expected: [sized(expected)] }];
}

function predicate(value: Node): readonly [Meaning, readonly Node[]] | undefined {
  const meaning = value.kind === 'call' && PREDICATES.find(([pattern]) => pattern.test(lastName(value)))?.[1];
  if (!meaning) return undefined;
  const [args, callee] = [argumentsOf(value), kid(value, 0)];
  const onSubject =
    callee.kind === 'member' && positional(args).length < 2 && !/^(math|np|numpy)\./.test(dotted(callee));
  return [meaning, onSubject ? [kid(callee, 0), ...args] : args];
}

/** That a condition holds, or with `negated` that it does not. */
export function condition(value: Node, negated: boolean, typed: boolean): Claim[] {
  const { kind, text } = value;
  if (kind === 'not') return condition(kid(value, 0), !negated, typed);
  if (kind === 'op' && (text === '&&' || text === '||')) {
    // A part that is constant and does not decide the whole says nothing.
    const parts = operands(value, text).filter((part) => truthOf(part) !== (text === '&&'));
    if (parts.length > 0 && ((text === '&&') !== negated || parts.length === 1))
      return parts.flatMap((part) => condition(part, negated, typed));
    const [first] = condition(parts[0] ?? TRUE, negated, typed);
    if (truthOf(value) === undefined)
      return [{ relation: 'either', negated: false, subject: first?.subject ?? value, expected: parts, word: text }];
  }
  const operator = kind === 'op' && truthOf(value) === undefined ? OPERATORS[text.replace('!', '=')] : undefined;
  if (operator) return claims(operator, negated !== text.startsWith('!'), kid(value, 0), [kid(value, 1)], typed);
  const [meaning, [subject = NOTHING, ...expected] = []] = predicate(value) ?? [];
  return meaning
    ? claims(meaning, negated, subject, expected, typed)
    : [{ relation: 'truthy', negated, subject: value, expected: [] }];
}

function bound(strict: boolean, negated: boolean, high: Node, low: Node): Claim[] {
  if (negated) return bound(!strict, false, low, high);
  const upper = isLiteral(high) && !isLiteral(low);
  const [subject, limit] = (upper ? [low, high] : [high, low]).map(sized) as [Node, Node];
  if (subject.kind === 'size' && !upper && limit.text === (strict ? '0' : '1'))
    return [{ relation: 'equal', negated: true, subject, expected: [number(0)] }];
  return [
    {
      relation: strict ? 'above' : 'atLeast',
      negated: false,
      subject,
      expected: [limit],
      word: upper ? 'upper' : undefined,
    },
  ];
}

export function claims(
  meaning: Meaning,
  negated: boolean,
  subject: Node,
  expected: readonly Node[],
  typed: boolean,
  word?: string,
): Claim[] {
  const [first = NOTHING] = expected;
  switch (meaning) {
    case 'same':
    case 'equal':
    case 'loose':
      return equality(meaning, negated, subject, expected.length > 1 ? node('list', expected) : first, typed);
    case 'true':
    case 'false':
    case 'null':
    case 'undefined':
      return equality(
        'equal',
        negated,
        subject,
        { true: TRUE, false: FALSE, null: NULL, undefined: UNDEFINED }[meaning],
        typed,
      );
    case 'size':
    case 'empty':
      return equality('equal', negated, sizeOf(subject), meaning === 'size' ? first : number(0), typed);
    case 'truthy':
      return condition(subject, negated, typed);
    case 'exists':
      return negated
        ? equality('equal', false, subject, UNDEFINED, typed)
        : [{ relation: meaning, negated, subject, expected: [] }];
    case 'within':
      return isLiteral(first) && first.kind === 'list' && !negated
        ? [{ relation: 'either', negated, subject, expected: first.kids }]
        : [{ relation: 'contains', negated, subject: first, expected: [subject] }];
    case 'above':
    case 'atLeast':
      return bound(meaning === 'above', negated, subject, first);
    case 'below':
    case 'atMost':
      return bound(meaning === 'below', negated, first, subject);
    default:
      return [
        {
          relation: meaning,
          negated,
          subject,
          expected,
          word: /^(exact|partial|vague|helper|near)$/.test(meaning) ? word : undefined,
        },
      ];
  }
}

export function strengthOf({ relation, negated, subject }: Claim): number {
  if (!negated || relation === 'truthy') return STRENGTH[relation];
  return subject.kind === 'size'
    ? STRENGTH.truthy
    : relation === 'contains' || relation === 'matches'
      ? STRENGTH.type
      : STRENGTH.exists;
}

/** Equal for claims that say the same, whichever way round an equality is written. */
export function keyOf(claim: Claim): number {
  const { relation, negated, subject, expected, word } = claim;
  const sides = isEquality(claim) ? [subject, ...expected].sort((a, b) => a.hash - b.hash) : [subject, ...expected];
  return mix(hashText(`${relation} ${negated} ${word}`), hashAll(sides));
}

/** It holds whatever the code under test does. */
export function isTautology(claim: Claim): boolean {
  const { relation, negated, subject, expected } = claim;
  const [first] = expected;
  if (relation === 'truthy') return truthOf(subject) === !negated || (subject.kind === 'nothing' && !negated);
  if (/^(throws|fail|plan|helper|step|exact|partial|vague)$/.test(relation)) return false;
  if (subject.kind === 'size' && relation === 'atLeast' && !claim.word && first?.text === '0') return true;
  if (relation === 'either') return false;
  return (!negated && first?.hash === subject.hash) || (isScalar(subject) && expected.every(isScalar));
}
