// The variables of a shell or a Makefile. Every command keeps its own version, and the versions share what they agree on.
import { sha256 } from '../model/digest.ts';

/** A node of a search tree. The bits of a name's hash, one for each level, choose the way to it. */
interface Variable {
  readonly name: string;
  readonly value: string;
  readonly left?: Variable;
  readonly right?: Variable;
}

const FNV_PRIME = 0x01000193;
const digests = new WeakMap<Variable, string>();

function hashOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), FNV_PRIME);
  return hash;
}

function insert(node: Variable | undefined, name: string, value: string, bits: number): Variable {
  if (!node || node.name === name) return { ...node, name, value };
  const side = bits & 1 ? 'right' : 'left';
  return { ...node, [side]: insert(node[side], name, value, bits >>> 1) };
}

function childrenOf({ left, right }: Variable): Variable[] {
  return [left, right].filter((child) => child !== undefined);
}

function digestOf(node: Variable): string {
  const digest = digests.get(node) ?? sha256(JSON.stringify([node.name, node.value, childrenOf(node).map(digestOf)]));
  digests.set(node, digest);
  return digest;
}

export class Variables {
  readonly #root?: Variable;

  constructor(root?: Variable) {
    this.#root = root;
  }

  /**
   * Returns a function that lists the variables whose name is wanted, as pairs of name and value. That function looks
   * at each variable once, however many versions share it.
   */
  static finder(isWanted: (name: string) => boolean): (variables: Variables) => [string, string][] {
    const known = new WeakMap<Variable, Variable[]>();
    const wantedIn = (node: Variable): Variable[] => {
      const found = known.get(node) ?? [...(isWanted(node.name) ? [node] : []), ...childrenOf(node).flatMap(wantedIn)];
      known.set(node, found);
      return found;
    };
    return (variables) => (variables.#root ? wantedIn(variables.#root) : []).map(({ name, value }) => [name, value]);
  }

  /** Differs between any two versions that differ. */
  get digest(): string {
    return this.#root ? digestOf(this.#root) : '';
  }

  get(name: string): string | undefined {
    let node = this.#root;
    for (let bits = hashOf(name); node && node.name !== name; bits >>>= 1) {
      node = bits & 1 ? node.right : node.left;
    }
    return node?.value;
  }

  with(name: string, value: string): Variables {
    return new Variables(insert(this.#root, name, value, hashOf(name)));
  }

  withAll(values: Readonly<Record<string, string>>): Variables {
    let variables: Variables = this;
    for (const [name, value] of Object.entries(values)) variables = variables.with(name, value);
    return variables;
  }
}
