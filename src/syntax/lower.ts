// Lowers a grammar's tree by a table of rules, and the rules that several languages share.
import { block, call, leaf, list, member, name, not, number, op } from './build.ts';
import { NOTHING, node, unmodelled, withSpan } from './create.ts';
import type { GrammarNode } from './parser.ts';
import { isNothing } from './query.ts';
import { moved, spanOf, textOf } from './spans.ts';
import type { Kind, Node } from './tree.ts';

export type LoweringRule = (syntax: GrammarNode, lower: Lowering) => Node;

export class Lowering {
  readonly #rules: ReadonlyMap<string, LoweringRule>;

  /** A key lists node types, separated by spaces. */
  constructor(rules: Readonly<Record<string, LoweringRule>>) {
    const all: Record<string, LoweringRule> = {
      'comment line_comment block_comment': dropped,
      ERROR: damage,
      ...rules,
    };
    this.#rules = new Map(Object.entries(all).flatMap(([types, rule]) => types.split(' ').map((type) => [type, rule])));
  }

  /** Returns a copy in which `rules` replace those for the same node types. Use it on fragments, which have no memos. */
  withRules(rules: Readonly<Record<string, LoweringRule>>): Lowering {
    return new Lowering({ ...Object.fromEntries(this.#rules), ...rules });
  }

  one(syntax: GrammarNode | undefined): Node {
    if (!syntax) return NOTHING;
    if (!syntax.named) return leaf('token', syntax.type);
    const { memo, source, start } = syntax;
    if (!memo) return this.#lower(syntax);
    if (memo.lowered) return moved(memo.lowered, source, start - (memo.lowered.at?.start ?? 0));
    memo.lowered = this.#lower(syntax);
    return memo.lowered;
  }

  #lower(syntax: GrammarNode): Node {
    let lowered = (this.#rules.get(syntax.type) ?? verbatim)(syntax, this);
    if (isNothing(lowered)) return lowered;
    const at = spanOf(syntax);
    if (lowered.kind === 'block' && lowered.children.some((item) => !item.at))
      lowered = block(lowered.children.map((item) => (item.at ? item : withSpan(item, at))));
    // A rule that picks its children by field would pass over an error among them.
    const errors = syntax.children.filter(({ type }) => type === 'ERROR');
    const kept =
      errors.length === 0 || lowered.kind === 'error' || lowered.children.some(({ kind }) => kind === 'error');
    return kept ? withSpan(lowered, at) : node('error', [lowered, ...this.each(errors)], '', at);
  }

  each(items: readonly GrammarNode[]): Node[] {
    return items.map((item) => this.one(item)).filter((item) => !isNothing(item));
  }

  field(syntax: GrammarNode, key: string): Node {
    return this.one(field(syntax, key));
  }

  /** The named children. */
  children(syntax: GrammarNode | undefined): Node[] {
    return syntax ? this.each(syntax.children.filter(({ named }) => named)) : [];
  }
}

export function field(syntax: GrammarNode | undefined, key: string): GrammarNode | undefined {
  return syntax?.children.find((item) => item.field === key);
}

export function fieldText(syntax: GrammarNode | undefined, key: string): string {
  const found = field(syntax, key);
  return found ? (found.named ? textOf(found) : found.type) : '';
}

export function ofType(syntax: GrammarNode | undefined, ...types: string[]): GrammarNode[] {
  return syntax?.children.filter(({ type }) => types.includes(type)) ?? [];
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\n': '' };

/** Undoes the escapes that a formatter adds or removes when it changes the quotes. */
export function unescaped(text: string): string {
  return text.replace(/\\([ntr\n\\'"`])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

export const dropped: LoweringRule = () => NOTHING;
const damage: LoweringRule = (syntax) => node('error', [], textOf(syntax).replace(/\s+/g, ' '));
export const verbatim: LoweringRule = (syntax, lower) =>
  syntax.children.length > 0
    ? unmodelled(syntax.type, lower.each(syntax.children))
    : unmodelled(syntax.type, [], textOf(syntax).replace(/\s+/g, ''));
export const identifier: LoweringRule = (syntax) => name(textOf(syntax));
export const inner: LoweringRule = (syntax, lower) => lower.children(syntax)[0] ?? NOTHING;
export const statements: LoweringRule = (syntax, lower) => block(lower.children(syntax));
export const items: LoweringRule = (syntax, lower) => list(lower.children(syntax));

export function always(value: Node): LoweringRule {
  return () => value;
}

export function wrapping(kind: Exclude<Kind, 'unmodelled'>): LoweringRule {
  return (syntax, lower) => node(kind, lower.children(syntax));
}

export function fields(kind: Exclude<Kind, 'unmodelled'>, ...keys: string[]): LoweringRule {
  return (syntax, lower) =>
    node(
      kind,
      keys.map((key) => lower.field(syntax, key)),
    );
}

export function only(key: string): LoweringRule {
  return (syntax, lower) => lower.field(syntax, key);
}

export function access(object: string, property: string): LoweringRule {
  return (syntax, lower) => member(lower.field(syntax, object), fieldText(syntax, property));
}

export function calling(callee: string): LoweringRule {
  return (syntax, lower) => call(lower.field(syntax, callee), lower.children(field(syntax, 'arguments')));
}

export const numeric: LoweringRule = (syntax) => {
  const written = textOf(syntax).toLowerCase().replaceAll('_', '');
  const value = Number(written.startsWith('0x') ? written : written.replace(/([iuf](8|16|32|64|128|size)|[lfd])$/, ''));
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? number(value) : leaf('number', written);
};

export const binary: LoweringRule = (syntax, lower) =>
  op(fieldText(syntax, 'operator'), lower.field(syntax, 'left'), lower.field(syntax, 'right'));

export const unary: LoweringRule = (syntax, lower) => {
  const [operator, operand] = [syntax.children[0]?.type ?? '', inner(syntax, lower)];
  if (operator === '!') return not(operand);
  return operator === '-' && operand.kind === 'number'
    ? leaf('number', `-${operand.text}`)
    : node('unary', [operand], operator);
};

/** `a = b`, and `a += b` as `a = a + b`. */
export const assignment: LoweringRule = (syntax, lower) => {
  const [target, value] = [lower.field(syntax, 'left'), lower.field(syntax, 'right')];
  const operator = fieldText(syntax, 'operator').slice(0, -1);
  return node('assign', [target, operator ? op(operator, target, value) : value]);
};

export const increment: LoweringRule = (syntax, lower) => {
  const target = inner(syntax, lower);
  return node('assign', [target, op(ofType(syntax, '--').length > 0 ? '-' : '+', target, number(1))]);
};
