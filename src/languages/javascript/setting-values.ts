// Works out the value of an expression in a file of settings, as far as its literals and the file's constants tell.
import { spell, tokensOf } from '../../config-diff/formats/tokens.ts';
import { Budget, LIMITS } from '../../config-diff/limits.ts';
import { isMapping } from '../../model/digest.ts';
import type { MemberNode, Node, NodeOf } from '../../syntax/tree.ts';

export type Settings = Record<string, unknown>;

/** The syntax tree sorts the keys of an object, and findings should come in the order of the file. */
export function inSourceOrder(nodes: readonly Node[]): readonly Node[] {
  if (nodes.some(({ at }) => !at)) return nodes;
  return nodes.toSorted((a, b) => (a.at?.start ?? 0) - (b.at?.start ?? 0));
}

/** Stands for a value that only running the file would tell: `${process.env.CI}`. */
function placeholderFor({ at, text }: Node): string {
  const source = at ? at.source.text.slice(at.start, at.end) : text;
  return `\${${spell(tokensOf('slash', source))}}`;
}

/** Returns the text of a scalar literal, or undefined for any other node. */
function scalarText(literal: Node): string | undefined {
  switch (literal.kind) {
    case 'string':
    case 'number':
      return literal.text;
    case 'constant':
      return literal.text === 'true' || literal.text === 'false' ? literal.text : undefined;
    case 'regex':
      return literal.text.slice(1, literal.text.lastIndexOf('/'));
    case 'template':
      return literal.items.map((part) => (part.kind === 'string' ? part.text : placeholderFor(part))).join('');
    default:
      return undefined;
  }
}

export class SettingValues {
  readonly #constants = new Map<string, unknown>();
  /** The values that were found under a key `projects`. */
  readonly #projects = new Set<unknown>();
  readonly #expandedSize = new Budget(LIMITS.constants);
  /** The lists that `merge` made, each with the object that holds it. Only that object's list may grow in place. */
  readonly #mergedLists = new WeakMap<object, Settings>();

  define(name: string, value: unknown): void {
    this.#constants.set(name, value);
  }

  /** Any constant may be what the file exports, unless it is one of the file's projects. */
  possibleExports(): unknown[] {
    return [...this.#constants.values()].filter((value) => !this.#projects.has(value));
  }

  /** Values that meet under one key are all kept, in a list, so that none can hide behind another. */
  merge(target: Settings, source: unknown): void {
    if (!isMapping(source)) return;
    for (const [key, value] of Object.entries(source)) {
      const present = target[key];
      if (!Object.hasOwn(target, key)) {
        target[key] = value;
      } else if (Array.isArray(present) && this.#mergedLists.get(present) === target) {
        present.push(value);
      } else {
        const both = [present, value];
        this.#mergedLists.set(both, target);
        target[key] = both;
      }
    }
  }

  /**
   * The value of a computed expression is the literals in it: `ci ? 2 : 0` is `['2', '0']`. An expression without any
   * literal gets a placeholder.
   */
  of(expression: Node): unknown {
    const parts = this.#partsOf(expression);
    const literals = parts.flat();
    if (literals.length === 1 && !Array.isArray(parts[0])) return literals[0];
    return parts.length > 0 ? literals : placeholderFor(expression);
  }

  /** Returns the value of a literal or of a known constant, and undefined for anything else. */
  ofKnown(expression: Node): unknown {
    if (expression.kind === 'map') return this.ofObject(expression);
    if (expression.kind === 'list') return expression.items.flatMap((item) => this.of(item));
    if (expression.kind !== 'name') return scalarText(expression);
    const constant = this.#constants.get(expression.text);
    // Constants that each use the one before twice would double without end.
    this.#expandedSize.spend(JSON.stringify(constant)?.length ?? 0);
    return constant;
  }

  ofObject(object: NodeOf<'map'>): Settings {
    return this.ofEntries(inSourceOrder(object.items));
  }

  ofEntries(entries: readonly Node[]): Settings {
    const object: Settings = Object.create(null);
    for (const entry of entries) {
      if (entry.kind === 'pair') {
        const value = this.of(entry.value);
        if (entry.key.text === 'projects') this.#noteProjects(value);
        this.merge(object, { [entry.key.text]: value });
      } else if (entry.kind === 'error') {
        this.merge(object, this.ofEntries(entry.children));
      } else {
        for (const spreadObject of [this.of(entry)].flat()) this.merge(object, spreadObject);
      }
    }
    return object;
  }

  #noteProjects(value: unknown): void {
    for (const project of [value].flat()) this.#projects.add(project);
  }

  /** Returns the literals and known constants that an expression is built from. */
  #partsOf(expression: Node): unknown[] {
    const known = this.ofKnown(expression);
    if (known !== undefined) return [known];
    switch (expression.kind) {
      case 'choice':
        return [...this.#partsOf(expression.consequence), ...this.#partsOf(expression.alternative)];
      case 'call':
        return [...this.#partsOf(expression.callee), ...expression.args.map((argument) => this.of(argument))];
      case 'member':
        return this.#partsOfMember(expression);
      case 'index':
        return this.#partsOf(expression.object);
      case 'fn':
        return this.#partsOf(expression.body);
      default:
        return expression.children.flatMap((child) => this.#partsOf(child));
    }
  }

  /** `base.exclude` is that key of a known object. `list.concat` is the list. */
  #partsOfMember({ object, property }: MemberNode): unknown[] {
    return this.#partsOf(object).map((part) => {
      return isMapping(part) && Object.hasOwn(part, property) ? part[property] : part;
    });
  }
}
