// A quick look into the index file, whose format `git help gitformat-index` describes. Nearly every index has only
// ordinary entries, and having git list 50,000 of them to learn that would add a fifth to the time of a static check.

const HEADER_BYTES = 12;
const MODE_OFFSET = 24;
/** The times, the mode, the size and the like, which come before the object id. */
const STAT_BYTES = 40;
const SUBMODULE_MODE = 0o160000;
const ASSUME_UNCHANGED = 0x8000;
/** More flags follow, of which skip-worktree is one. */
const EXTENDED = 0x4000;
const EXTENSION_HEADER_BYTES = 8;
/** A split index keeps most of its entries in another file. */
const SPLIT_INDEX = 'link';
const CACHE_OF_TREES = 'TREE';
/** The flags hold the length of the name, or this if the name is longer. */
const NAME_LENGTH = 0xfff;

/** The position after the zero byte that ends a name. */
function endOfName(index: Buffer, version: number, nameStart: number): number {
  // In version 4 a number comes before the name, and only the name's end is stored.
  // Each of the number's bytes but the last has the high bit set.
  let at = nameStart;
  if (version === 4) while ((index[at++] ?? 0) >= 0x80);
  while ((index[at++] ?? 0) !== 0);
  return at;
}

export interface OrdinaryIndex {
  /** The id of the tree that the entries make, if git has kept it. An edit to any entry makes git drop it. */
  readonly treeId?: string;
}

/** The cache of trees starts with the root: an empty name, the counts of its entries and folders, and then its id. */
function rootTreeIn(cache: Buffer, idBytes: number): string | undefined {
  const idStart = cache.indexOf('\n') + 1;
  const isValid = /^\0\d+ \d+\n$/.test(cache.toString('latin1', 0, idStart));
  return isValid ? cache.toString('hex', idStart, idStart + idBytes) : undefined;
}

/** Undefined unless it is certain that no entry is a submodule, assume-unchanged or skip-worktree. */
export function readOrdinaryIndex(index: Buffer, idBytes: number): OrdinaryIndex | undefined {
  if (index.length < HEADER_BYTES) return undefined;
  const version = index.readUInt32BE(4);
  if (version < 2 || version > 4) return undefined;

  const end = index.length - idBytes;
  // Before V8 has optimised the loop, this reads numbers several times faster than the methods of Buffer.
  const view = new DataView(index.buffer, index.byteOffset, index.length);
  let at = HEADER_BYTES;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    const flagsStart = at + STAT_BYTES + idBytes;
    if (flagsStart >= end || view.getUint32(at + MODE_OFFSET) === SUBMODULE_MODE) return undefined;
    const flags = view.getUint16(flagsStart);
    if (flags & (ASSUME_UNCHANGED | EXTENDED)) return undefined;
    const nameStart = flagsStart + 2;
    const hasKnownLength = version < 4 && (flags & NAME_LENGTH) < NAME_LENGTH;
    const nameEnd = hasKnownLength ? nameStart + (flags & NAME_LENGTH) + 1 : endOfName(index, version, nameStart);
    // Before version 4, each entry is padded to a multiple of eight bytes.
    at = version < 4 ? at + ((nameEnd - at + 7) & ~7) : nameEnd;
  }
  let treeId: string | undefined;
  while (at < end) {
    const name = index.toString('latin1', at, at + 4);
    if (name === SPLIT_INDEX) return undefined;
    const start = at + EXTENSION_HEADER_BYTES;
    at = start + index.readUInt32BE(at + 4);
    if (name === CACHE_OF_TREES) treeId = rootTreeIn(index.subarray(start, at), idBytes);
  }
  return at === end ? { treeId } : undefined;
}
