import type { Inventory } from '../inventory.ts';
import type { Node } from '../syntax/node.ts';

export interface Binding {
  value: Node;
  /** Until the first use, `value` is only as written. */
  evaluated: boolean;
  readonly scope: Scope;
  /** The conditions under which it got its value. */
  where: number;
}

/** A function, with the names that it sees. */
export interface Closure extends Node {
  readonly scope: Scope;
}

export function isClosure(value: Node): value is Closure {
  return 'scope' in value;
}

/** The names of one run. Those that a file declares are shared, and are copied on first use. */
export class Scope {
  readonly #own = new Map<string, Binding>();
  readonly #shared?: ReadonlyMap<string, Node>;
  readonly #parent?: Scope;
  /** The values made here, by hash, to tell two results of the same call apart. */
  readonly made = new Map<number, Node[]>();
  readonly file: Inventory;
  /** The function or the file whose code runs here. */
  readonly code: Node;

  constructor(file: Inventory, code: Node, parent?: Scope, shared?: ReadonlyMap<string, Node>) {
    this.file = file;
    this.code = code;
    this.#parent = parent;
    this.#shared = shared;
  }

  child(code = this.code, shared?: ReadonlyMap<string, Node>): Scope {
    return new Scope(this.file, code, this, shared);
  }

  own(key: string): Binding | undefined {
    const written = this.#own.has(key) ? undefined : this.#shared?.get(key);
    if (written) this.#own.set(key, { value: written, evaluated: false, scope: this, where: 0 });
    return this.#own.get(key);
  }

  find(key: string): Binding | undefined {
    return this.own(key) ?? this.#parent?.find(key);
  }

  set(key: string, value: Node, where: number): void {
    this.#own.set(key, { value, evaluated: true, scope: this, where });
  }
}
