// Works on the bytes of a file that may be large, without copying them.

export const LINE_FEED = 0x0a;
export const NO_BYTES: Buffer = Buffer.alloc(0);
const PIECE_BYTES = 32 * 1024;

export function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) yield bytes.subarray(start, start + PIECE_BYTES);
}

/** How many bytes agree, counted from one end. `cut` takes the part that lies between two distances from that end. */
function countEqualBytes(a: Buffer, b: Buffer, cut: (bytes: Buffer, from: number, to: number) => Buffer): number {
  const shorter = Math.min(a.length, b.length);
  let count = 0;
  for (let stride = PIECE_BYTES; stride >= 1; stride /= 2)
    while (count + stride <= shorter && cut(a, count, count + stride).equals(cut(b, count, count + stride)))
      count += stride;
  return count;
}

export function commonPrefix(a: Buffer, b: Buffer): number {
  return countEqualBytes(a, b, (bytes, from, to) => bytes.subarray(from, to));
}

export function commonSuffix(a: Buffer, b: Buffer): number {
  return countEqualBytes(a, b, (bytes, from, to) => bytes.subarray(bytes.length - to, bytes.length - from));
}
