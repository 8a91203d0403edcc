// Reads the settings out of a JavaScript, TypeScript or commented JSON file without running it.

import { spell, type Token, tokensOf } from '../../config-diff/formats/tokens.ts';
import { Budget, checkLimit, LIMITS } from '../../config-diff/limits.ts';
import { isMapping } from '../../model/digest.ts';

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']', '(': ')' };

/** The lists that `merge` made, each with the table that it may grow for. */
const owners = new WeakMap<object, unknown>();

/** Settings that meet under one key are all kept, so that none can hide behind another. */
function merge(into: Record<string, unknown>, from: unknown): void {
  for (const [key, value] of Object.entries(isMapping(from) ? from : {})) {
    const known = into[key];
    if (!Object.hasOwn(into, key)) into[key] = value;
    else if (Array.isArray(known) && owners.get(known) === into) known.push(value);
    else {
      const both = [known, value];
      owners.set(both, into);
      into[key] = both;
    }
  }
}

class Reader {
  readonly #tokens: readonly Token[];
  readonly #constants = new Map<string, unknown>();
  readonly #projects = new Set<unknown>();
  #at = 0;
  readonly #copied = new Budget(LIMITS.constants);

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  /** Every object that the file spells out, merged, with what it assigns to their properties. */
  settings(): Record<string, unknown> {
    const settings = Object.create(null);
    while (this.#at < this.#tokens.length) {
      const [previous, name, next] = [this.#peek(-1), this.#peek(), this.#peek(1)];
      if (/^(const|let|var)$/.test(previous) && /^\w+$/.test(name) && /^[=:]$/.test(next)) {
        this.#constants.set(name, this.#assigned());
      } else if (previous === '.' && next === '=' && name !== 'exports') {
        merge(settings, { [name]: this.#assigned() });
      } else if (name === '[' && /^(default|)$/.test(previous === '(' ? this.#peek(-3) : previous)) {
        // A file that exports a list, perhaps through a call, lists projects.
        merge(settings, { projects: this.#list(0) });
      } else if (this.#opensObject()) merge(settings, this.#object(0));
      else this.#at++;
    }
    // A constant may be what the file exports, unless it is one of its projects.
    for (const value of this.#constants.values()) if (!this.#projects.has(value)) merge(settings, value);
    return settings;
  }

  /** What follows the next `=`. A type annotation may come before that. */
  #assigned(): unknown {
    while (this.#at < this.#tokens.length && this.#peek() !== '=') this.#at++;
    this.#at++;
    return this.#term(0);
  }

  /** A string gives a lone quote, so that it never passes for punctuation. */
  #peek(ahead = 0): string {
    const token = this.#tokens[this.#at + ahead];
    return token?.isString ? '"' : (token?.text ?? '');
  }

  #opensObject(): boolean {
    const isMember = this.#peek(2) === ':' || this.#peek(1) === '...' || /^[,}]$/.test(this.#peek(2));
    return this.#peek() === '{' && (isMember || this.#peek(1) === '}') && !/^(import|type)$/.test(this.#peek(-1));
  }

  #object(depth: number): Record<string, unknown> {
    const object = Object.create(null);
    for (this.#at++; this.#at < this.#tokens.length && this.#peek() !== '}'; ) {
      const key = this.#tokens[this.#at]?.text ?? '';
      const isPair = this.#peek(1) === ':';
      const isSpread = this.#peek() === '...';
      this.#at += isPair ? 2 : Number(isSpread);
      const value = this.#value(depth + 1);
      if (key === 'projects') for (const project of [value].flat()) this.#projects.add(project);
      for (const part of isSpread ? [value].flat() : [{ [key]: value }]) merge(object, part);
      if (this.#peek() !== '}') this.#at++;
    }
    this.#at++;
    return object;
  }

  #list(depth: number): unknown[] {
    const closer = CLOSERS[this.#peek()];
    const items: unknown[] = [];
    for (this.#at++; this.#at < this.#tokens.length && this.#peek() !== closer; ) {
      if (this.#peek() === '...') this.#at++;
      items.push(this.#value(depth + 1));
      if (this.#peek() !== closer) this.#at++;
    }
    this.#at++;
    return items;
  }

  /** A literal, a known constant, or the literals that a call is given. */
  #term(depth: number): unknown {
    checkLimit(LIMITS.dataDepth, depth);
    if (this.#opensObject()) return this.#object(depth);
    if (Object.hasOwn(CLOSERS, this.#peek())) return this.#list(depth);
    const token = this.#tokens[this.#at++];
    if (!token || token.isString) return token?.text;
    if (/^(true|false|-?\d[\d.]*|\/.+\/[a-z]*)$/.test(token.text)) return token.text.replace(/^\/(.+)\/[a-z]*$/, '$1');
    const constant = this.#constants.get(token.text);
    // Constants that each use the one before twice would double without end.
    this.#copied.spend(JSON.stringify(constant)?.length ?? 0);
    return constant;
  }

  /** Up to the next comma. Of a computed value, the literals in it count; with none, its text behind a `$`. */
  #value(depth: number): unknown {
    const start = this.#at;
    const terms: unknown[] = [];
    while (!/^[,)\]}]?$/.test(this.#peek())) {
      // What stands before the `?` of a conditional only chooses.
      if (this.#peek() === '?' && this.#peek(1) !== '?' && this.#peek(-1) !== '?') terms.length = 0;
      terms.push(this.#term(depth));
    }
    const literals = terms.flat(2).filter((term) => term !== undefined);
    if (literals.length === 1 && !Array.isArray(terms[0])) return literals[0];
    return literals.length > 0 || terms.every(Array.isArray)
      ? literals
      : `\${${spell(this.#tokens.slice(start, this.#at))}}`;
  }
}

export function parseScript(source: string): Record<string, unknown> {
  return new Reader(tokensOf('.js', source)).settings();
}
