// The hashes that pin a file, or some lines of one. Hooks load this file, so it imports no parser.
import { toText } from '../../model/decode.ts';
import { sha256 } from '../../model/digest.ts';

/** Counted from 1, with both ends included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export interface Pin {
  readonly sha256: string;
  /** Where the pinned text was when it was pinned. Without this, the pin is of the whole file. */
  readonly lines?: LineRange;
  /** Two hexadecimal digits for each pinned line. They find the text again, also after part of it has changed. */
  readonly checksums?: string;
}

const RANGE = /^L?(\d{1,9})(?:-L?(\d{1,9}))?$/;
const BLANK = '00';

export function parseRange(text: string): LineRange | undefined {
  const [, first, last = first] = RANGE.exec(text) ?? [];
  return Number(first) >= 1 && Number(last) >= Number(first) ? { first: Number(first), last: Number(last) } : undefined;
}

export function formatRange({ first, last }: LineRange): string {
  return `${first}-${last}`;
}

/** The same whichever line ends git checks the file out with. */
export function fileHash(bytes: Buffer): string {
  return sha256(
    bytes.includes('\r\n') ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : bytes,
  );
}

export function linesIn(bytes: Buffer): string[] {
  return toText(bytes).replace(/\n$/, '').split('\n');
}

function checksumOf(line: string): string {
  const text = line.trim();
  if (text === '') return BLANK;
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) % 65_521;
  return ((sum % 255) + 1).toString(16).padStart(2, '0');
}

/** Moving text into or out of a block indents all of it alike, which does not change it. */
function excerptHash(lines: readonly string[]): string {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return sha256(lines.map((line) => line.slice(shared).trimEnd()).join('\n'));
}

export function pinLines(file: readonly string[], lines: LineRange): Pin {
  const excerpt = file.slice(lines.first - 1, lines.last);
  return { sha256: excerptHash(excerpt), lines, checksums: excerpt.map(checksumOf).join('') };
}

/** Where a file has the pinned text now. */
export function findLines(file: readonly string[], { sha256: hash, lines, checksums }: Pin): LineRange | undefined {
  if (!lines) return undefined;
  const length = lines.last - lines.first + 1;
  const startsAt = (start: number): boolean => excerptHash(file.slice(start, start + length)) === hash;
  if (startsAt(lines.first - 1)) return lines;
  if (!checksums) return undefined;
  const all = file.map(checksumOf).join('');
  for (let at = all.indexOf(checksums); at >= 0; at = all.indexOf(checksums, at + 1)) {
    if (at % 2 === 0 && startsAt(at / 2)) return { first: at / 2 + 1, last: at / 2 + length };
  }
  return undefined;
}

export function holdsIn(bytes: Buffer, pin: Pin): boolean {
  return pin.lines ? findLines(linesIn(bytes), pin) !== undefined : fileHash(bytes) === pin.sha256;
}

/** The lines of a file that are most like pinned text that has been edited. */
export function closestLines(file: readonly string[], lines: LineRange, checksums = ''): LineRange {
  const pinned = checksums.match(/../g) ?? [];
  const present = file.map(checksumOf);
  const agreement = (start: number): number =>
    pinned.filter((checksum, at) => checksum !== BLANK && present[start + at] === checksum).length;
  let best = { start: Math.min(lines.first, file.length) - 1, agreeing: agreement(lines.first - 1) };
  for (let start = 0; start < file.length; start++) {
    const agreeing = agreement(start);
    // One line in 255 agrees by chance.
    if (agreeing > Math.max(best.agreeing, 1)) best = { start, agreeing };
  }

  // Lines may have been added or removed inside, so each end is looked for near the place where it is expected.
  const length = lines.last - lines.first + 1;
  const nearest = (expected: number, checksum?: string): number => {
    for (let offset = 0; checksum !== BLANK && offset <= length; offset++) {
      const found = [expected + offset, expected - offset].find((at) => checksum && present[at] === checksum);
      if (found !== undefined) return found;
    }
    return expected;
  };
  const first = nearest(best.start, pinned.at(0)) + 1;
  const last = nearest(best.start + length - 1, pinned.at(-1)) + 1;
  return { first, last: Math.min(file.length, last >= first ? last : first + length - 1) };
}
