// The 53-bit hashes by which trees are compared. They are never stored, so they may change between releases.

const WORD = 2 ** 32;

/** Combines two hashes. The order counts. */
export function mix(a: number, b: number): number {
  let low = Math.imul((a >>> 0) ^ 0x9e3779b9, 0x85ebca6b) + Math.imul(b >>> 0, 0xc2b2ae35);
  let high = Math.imul((a / WORD) | 0, 0x27d4eb2f) + Math.imul(((b / WORD) | 0) ^ 0x7f4a7c15, 0x165667b1);
  low = Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) + high;
  high = Math.imul(high ^ (high >>> 13) ^ low, 0x297a2d39);
  return (high >>> 11) * WORD + ((low ^ (low >>> 16) ^ (high << 9)) >>> 0);
}

export function hashText(text: string): number {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code ^ (low >>> 19), 0x5bd1e995);
  }
  return (high >>> 11) * WORD + (low >>> 0);
}

export function hashAll(nodes: readonly { readonly hash: number }[], seed = 0): number {
  let hash = seed;
  for (const item of nodes) hash = mix(hash, item.hash);
  return hash;
}
