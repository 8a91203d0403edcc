// Lowers a grammar's tree by a table of rules, and the rules that several languages share.
import {
  block,
  call,
  isNothing,
  leaf,
  list,
  member,
  NOTHING,
  type Node,
  name,
  node,
  not,
  number,
  op,
  placed,
} from './node.ts';
import type { Syntax } from './parser.ts';
import { moved, spanOf, textOf } from './spans.ts';

export type Rule = (syntax: Syntax, lower: Lowering) => Node;

export class Lowering {
  readonly #rules: ReadonlyMap<string, Rule>;

  /** A key lists node types, separated by spaces. */
  constructor(rules: Readonly<Record<string, Rule>>) {
    const all: Record<string, Rule> = { 'comment line_comment block_comment': dropped, ERROR: damage, ...rules };
    this.#rules = new Map(Object.entries(all).flatMap(([types, rule]) => types.split(' ').map((type) => [type, rule])));
  }

  one(syntax: Syntax | undefined): Node {
    if (!syntax) return NOTHING;
    if (!syntax.named) return leaf('token', syntax.type);
    const { memo, source, start } = syntax;
    if (!memo) return this.#lower(syntax);
    if (memo.lowered) return moved(memo.lowered, source, start - (memo.lowered.at?.start ?? 0));
    memo.lowered = this.#lower(syntax);
    return memo.lowered;
  }

  #lower(syntax: Syntax): Node {
    let lowered = (this.#rules.get(syntax.type) ?? verbatim)(syntax, this);
    if (isNothing(lowered)) return lowered;
    const at = spanOf(syntax);
    if (lowered.kind === 'block' && lowered.kids.some((item) => !item.at))
      lowered = block(lowered.kids.map((item) => (item.at ? item : placed(item, at))));
    // A rule that picks its children by field would pass over an error among them.
    const errors = syntax.kids.filter(({ type }) => type === 'ERROR');
    const kept = errors.length === 0 || lowered.kind === 'error' || lowered.kids.some(({ kind }) => kind === 'error');
    return kept ? placed(lowered, at) : node('error', [lowered, ...this.each(errors)], '', at);
  }

  each(items: readonly Syntax[]): Node[] {
    return items.map((item) => this.one(item)).filter((item) => !isNothing(item));
  }

  field(syntax: Syntax, key: string): Node {
    return this.one(field(syntax, key));
  }

  /** The named children. */
  kids(syntax: Syntax | undefined): Node[] {
    return syntax ? this.each(syntax.kids.filter(({ named }) => named)) : [];
  }
}

export function field(syntax: Syntax | undefined, key: string): Syntax | undefined {
  return syntax?.kids.find((item) => item.field === key);
}

export function fieldText(syntax: Syntax | undefined, key: string): string {
  const found = field(syntax, key);
  return found ? (found.named ? textOf(found) : found.type) : '';
}

export function ofType(syntax: Syntax | undefined, ...types: string[]): Syntax[] {
  return syntax?.kids.filter(({ type }) => types.includes(type)) ?? [];
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\n': '' };

/** Undoes the escapes that a formatter adds or removes when it changes the quotes. */
export function unescaped(text: string): string {
  return text.replace(/\\([ntr\n\\'"`])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

export const dropped: Rule = () => NOTHING;
const damage: Rule = (syntax) => leaf('error', textOf(syntax).replace(/\s+/g, ' '));
export const verbatim: Rule = (syntax, lower) =>
  syntax.kids.length > 0
    ? node(syntax.type, lower.each(syntax.kids))
    : leaf(syntax.type, textOf(syntax).replace(/\s+/g, ''));
export const identifier: Rule = (syntax) => name(textOf(syntax));
export const inner: Rule = (syntax, lower) => lower.kids(syntax)[0] ?? NOTHING;
export const statements: Rule = (syntax, lower) => block(lower.kids(syntax));
export const items: Rule = (syntax, lower) => list(lower.kids(syntax));

export function always(value: Node): Rule {
  return () => value;
}

export function wrapping(kind: string): Rule {
  return (syntax, lower) => node(kind, lower.kids(syntax));
}

export function fields(kind: string, ...keys: string[]): Rule {
  return (syntax, lower) =>
    node(
      kind,
      keys.map((key) => lower.field(syntax, key)),
    );
}

export function only(key: string): Rule {
  return (syntax, lower) => lower.field(syntax, key);
}

export function access(object: string, property: string): Rule {
  return (syntax, lower) => member(lower.field(syntax, object), fieldText(syntax, property));
}

export function calling(callee: string): Rule {
  return (syntax, lower) => call(lower.field(syntax, callee), lower.kids(field(syntax, 'arguments')));
}

export const numeric: Rule = (syntax) => {
  const written = textOf(syntax).toLowerCase().replaceAll('_', '');
  const value = Number(written.startsWith('0x') ? written : written.replace(/([iuf](8|16|32|64|128|size)|[lfd])$/, ''));
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? number(value) : leaf('number', written);
};

export const binary: Rule = (syntax, lower) =>
  op(fieldText(syntax, 'operator'), lower.field(syntax, 'left'), lower.field(syntax, 'right'));

export const unary: Rule = (syntax, lower) => {
  const [operator, operand] = [syntax.kids[0]?.type ?? '', inner(syntax, lower)];
  if (operator === '!') return not(operand);
  return operator === '-' && operand.kind === 'number'
    ? leaf('number', `-${operand.text}`)
    : node('unary', [operand], operator);
};

/** `a = b`, and `a += b` as `a = a + b`. */
export const assignment: Rule = (syntax, lower) => {
  const [target, value] = [lower.field(syntax, 'left'), lower.field(syntax, 'right')];
  const operator = fieldText(syntax, 'operator').slice(0, -1);
  return node('assign', [target, operator ? op(operator, target, value) : value]);
};

export const increment: Rule = (syntax, lower) => {
  const target = inner(syntax, lower);
  return node('assign', [target, op(ofType(syntax, '--').length > 0 ? '-' : '+', target, number(1))]);
};
