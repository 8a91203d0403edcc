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
/** The flags hold the length of the name, or this if the name is longer. */
const NAME_LENGTH = 0xfff;

/** Where the entry that starts at `start` ends. */
function endOfEntry(index: Buffer, version: number, start: number, nameStart: number, flags: number): number {
  // In version 4 a number comes before the name, and only the name's end is stored.
  // Each of the number's bytes but the last has the high bit set.
  let at = version === 4 ? nameStart : nameStart + (flags & NAME_LENGTH);
  if (version === 4) while ((index[at++] ?? 0) >= 0x80);
  while ((index[at++] ?? 0) !== 0);
  // Earlier versions pad each entry to a multiple of eight bytes.
  return version === 4 ? at : start + Math.ceil((at - start) / 8) * 8;
}

/** True only if it is certain that no entry is a submodule, assume-unchanged or skip-worktree. */
export function hasOnlyOrdinaryEntries(index: Buffer, idBytes: number): boolean {
  if (index.length < HEADER_BYTES) return false;
  const version = index.readUInt32BE(4);
  if (version < 2 || version > 4) return false;

  const end = index.length - idBytes;
  // Before V8 has optimised the loop, this reads numbers several times faster than the methods of Buffer.
  const view = new DataView(index.buffer, index.byteOffset, index.length);
  let at = HEADER_BYTES;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    const flagsStart = at + STAT_BYTES + idBytes;
    if (flagsStart >= end || view.getUint32(at + MODE_OFFSET) === SUBMODULE_MODE) return false;
    const flags = view.getUint16(flagsStart);
    if (flags & (ASSUME_UNCHANGED | EXTENDED)) return false;
    at = endOfEntry(index, version, at, flagsStart + 2, flags);
  }
  while (at < end) {
    if (index.toString('latin1', at, at + SPLIT_INDEX.length) === SPLIT_INDEX) return false;
    at += EXTENSION_HEADER_BYTES + index.readUInt32BE(at + 4);
  }
  return at === end;
}
