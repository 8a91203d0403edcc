// Compares a file as a whole. It may be large, so it is neither copied nor split into lines.
import { commonPrefix, LINE_FEED, piecesOf } from '../model/bytes.ts';
import { toComparableText } from '../model/decode.ts';
import { canonical, sha256, sha256OfPieces } from '../model/digest.ts';
import type { Line } from './sections.ts';

/** Larger JSON is compared as text, since its value takes dozens of times its size in memory. */
export const MAX_JSON_BYTES = 4_000_000;
/** How much of a file is looked at for a line to quote. Whether it changed does not depend on this. */
const EXCERPT_BYTES = 16 * 1024;
const CARRIAGE_RETURN = 0x0d;
const BLANKS = new Set([LINE_FEED, 0x20, 0x09]);
/** JSON.parse rounds these. */
const LONG_NUMBER = /\d{16,}/g;

const isBinary = (bytes: Buffer): boolean => bytes.includes(0);

function withoutTrailingBlanks(utf8: Buffer): Buffer {
  const isBlank = (at: number): boolean =>
    BLANKS.has(utf8[at] ?? 0) || (utf8[at] === CARRIAGE_RETURN && utf8[at + 1] === LINE_FEED);
  let end = utf8.length;
  while (end > 0 && isBlank(end - 1)) end--;
  return utf8.subarray(0, end);
}

/** With LF for CRLF, and each byte as one character. */
function* piecesWithLineFeeds(utf8: Buffer): Generator<string> {
  let end = 0;
  for (const piece of piecesOf(utf8)) {
    end += piece.length;
    const splitsLineEnding = utf8[end - 1] === CARRIAGE_RETURN && utf8[end] === LINE_FEED;
    yield piece.toString('latin1', 0, piece.length - (splitsLineEnding ? 1 : 0)).replaceAll('\r\n', '\n');
  }
}

function valueOfJson(utf8: Buffer): string | undefined {
  const text = toComparableText(utf8);
  try {
    return `${canonical(JSON.parse(text))}${text.match(LONG_NUMBER)?.sort() ?? ''}`;
  } catch {
    // JSON that is invalid or very deep is compared as text, which misses nothing.
    return undefined;
  }
}

/** Equal for files that differ only in line endings or in blanks at the end, or for JSON only in layout. */
export function fingerprintOf(path: string, utf8: Buffer): string {
  if (isBinary(utf8)) return sha256(utf8);
  const value = path.endsWith('.json') && utf8.length <= MAX_JSON_BYTES ? valueOfJson(utf8) : undefined;
  return value === undefined ? sha256OfPieces(piecesWithLineFeeds(withoutTrailingBlanks(utf8))) : sha256(value);
}

/** The lines of each version from the first one that differs, up to `EXCERPT_BYTES`. */
export function excerptsOf(before: Buffer, after: Buffer): [Line[], Line[]] {
  const shared = before.subarray(0, commonPrefix(before, after));
  const start = shared.lastIndexOf(LINE_FEED) + 1;
  let first = 1;
  for (let at = 0; at < start; at++) if (shared[at] === LINE_FEED) first++;
  const linesOf = (utf8: Buffer): Line[] => {
    if (start >= utf8.length || isBinary(utf8)) return [];
    const texts = toComparableText(utf8.subarray(start, start + EXCERPT_BYTES))
      .replace(/\n$/, '')
      .split('\n');
    return texts.map((text, index) => ({ text, number: first + index }));
  };
  const [old, now] = [linesOf(before), linesOf(after)];
  const isCut = Math.max(before.length, after.length) > start + EXCERPT_BYTES;
  // The two are cut at different lines, so only their first lines are known to differ.
  return isCut ? [old.slice(0, 1), now.slice(0, 1)] : [old, now];
}
