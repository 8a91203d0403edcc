// The variables of a shell or a Makefile. Every command keeps its own version, and the versions share what they agree on.

import { memoized } from '../config-diff/memory.ts';
import { sha256 } from '../model/digest.ts';

/** A node of a search tree. The bits of a name's hash, one for each level, choose the way to it. */
interface Variable {
  readonly name: string;
  readonly value: string;
  readonly zero?: Variable;
  readonly one?: Variable;
}

function hashOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash;
}

function inserted(node: Variable | undefined, name: string, value: string, bits: number): Variable {
  if (!node || node.name === name) return { ...node, name, value };
  const side = bits & 1 ? 'one' : 'zero';
  return { ...node, [side]: inserted(node[side], name, value, bits >>> 1) };
}

function childrenOf({ zero, one }: Variable): Variable[] {
  return [zero, one].filter((child) => child !== undefined);
}

const digestOf: (node: Variable) => string = memoized((node: Variable) =>
  sha256(JSON.stringify([node.name, node.value, childrenOf(node).map(digestOf)])),
);

export class Variables {
  readonly #root?: Variable;

  constructor(root?: Variable) {
    this.#root = root;
  }

  /** Gives a function that lists the variables whose name is wanted. It looks at each variable once, whoever shares it. */
  static finder(isWanted: (name: string) => boolean): (variables: Variables) => [string, string][] {
    const below: (node: Variable) => Variable[] = memoized((node: Variable) => [
      ...(isWanted(node.name) ? [node] : []),
      ...childrenOf(node).flatMap(below),
    ]);
    return (variables) => (variables.#root ? below(variables.#root) : []).map(({ name, value }) => [name, value]);
  }

  /** Differs between any two versions that differ. */
  get digest(): string {
    return this.#root ? digestOf(this.#root) : '';
  }

  get(name: string): string | undefined {
    let node = this.#root;
    for (let bits = hashOf(name); node && node.name !== name; bits >>>= 1) node = bits & 1 ? node.one : node.zero;
    return node?.value;
  }

  with(name: string, value: string): Variables {
    return new Variables(inserted(this.#root, name, value, hashOf(name)));
  }

  withAll(values: Readonly<Record<string, string>>): Variables {
    let variables: Variables = this;
    for (const [name, value] of Object.entries(values)) variables = variables.with(name, value);
    return variables;
  }
}
