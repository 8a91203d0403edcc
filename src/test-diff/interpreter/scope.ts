import type { Node } from '../../syntax/tree.ts';
import type { TestFile } from '../test-file.ts';

export interface Binding {
  value: Node;
  /** Until the first use, `value` is only as written. */
  evaluated: boolean;
  readonly scope: Scope;
  /** The conditions under which it got its value. */
  readonly conditionsHash: number;
  /** The definition, if it is an import or that of a file or a suite. */
  readonly written?: Node;
}

/** A function, with the names that it sees. */
export type Closure = Node & { readonly scope: Scope };

export function closure(definition: Node, scope: Scope): Closure {
  return { ...definition, scope };
}

export function isClosure(value: Node): value is Closure {
  return 'scope' in value;
}

/** The names of one walk through a test. Those that a file declares are shared, and are copied on first use. */
export class Scope {
  readonly #own = new Map<string, Binding>();
  readonly #shared?: ReadonlyMap<string, Node>;
  readonly #parent?: Scope;
  /** The values made here, by hash, to tell two results of the same call apart. */
  readonly madeValues = new Map<number, Node[]>();
  readonly file: TestFile;
  /** The function or the file whose code runs here. */
  readonly code: Node;

  constructor(file: TestFile, code: Node, parent?: Scope, shared?: ReadonlyMap<string, Node>) {
    this.file = file;
    this.code = code;
    this.#parent = parent;
    this.#shared = shared;
  }

  /** The scope of a block, or with `shared`, of a suite. */
  child(shared?: ReadonlyMap<string, Node>): Scope {
    return new Scope(this.file, this.code, this, shared);
  }

  /** The scope of a call to a function that was defined here. */
  enter(definition: Node): Scope {
    return new Scope(this.file, definition, this);
  }

  /** The outermost scope of the same function. */
  get functionScope(): Scope {
    return this.#parent?.code === this.code ? this.#parent.functionScope : this;
  }

  own(key: string): Binding | undefined {
    const written = this.#own.has(key) ? undefined : this.#shared?.get(key);
    if (written) this.share(key, written);
    return this.#own.get(key);
  }

  find(key: string): Binding | undefined {
    return this.own(key) ?? this.#parent?.find(key);
  }

  /** Binds a definition that is evaluated on first use. */
  share(key: string, written: Node): void {
    this.#own.set(key, { value: written, evaluated: false, scope: this, conditionsHash: 0, written });
  }

  set(key: string, value: Node, conditionsHash: number): void {
    this.#own.set(key, { value, evaluated: true, scope: this, conditionsHash, written: undefined });
  }
}
