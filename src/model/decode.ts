// The one place where the bytes of a file become text.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { GateError } from './error.ts';

export const REPLACEMENT_CHARACTER = '\uFFFD';

/**
 * The "decode" algorithm of the WHATWG Encoding Standard: UTF-8, or UTF-16 if a byte order mark says so. The mark is
 * dropped and line endings stay as they are. Bytes that cannot be decoded become U+FFFD, so different files can give
 * the same text: see `undecodableLine`.
 */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** As `decode`, for an XML file, which may declare another encoding in its first line. Throws if that one is unknown. */
export function decodeXml(bytes: Uint8Array): string {
  // XML starts with an ASCII character, which has a zero byte in UTF-16.
  if (bytes[0] === 0 || bytes[1] === 0) return legacyHookDecode(bytes, bytes[0] === 0 ? 'utf-16be' : 'utf-16le');
  const label = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)/.exec(decode(bytes.subarray(0, 200)))?.[1] ?? 'utf-8';
  const encoding = normalizeEncoding(label);
  if (!encoding || encoding === 'replacement') throw new GateError(`It declares the unknown encoding "${label}"`);
  // .NET declares UTF-16 in any XML that it builds as a string, whatever that string is saved as.
  return legacyHookDecode(bytes, encoding.startsWith('utf-16') ? 'utf-8' : encoding);
}

/** As `decode`, with every line ending in `\n`. Not for a language in which a lone CR ends no line, such as Go or sh. */
export function toText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n');
}

const asHexadecimal = (bytes: Buffer): string => `${REPLACEMENT_CHARACTER}${bytes.toString('hex')}`;

/** The same text in UTF-8 without a byte order mark. Different text gives different bytes, even if it is damaged. */
export function toUtf8(bytes: Buffer): Buffer {
  const encoding = getBOMEncoding(bytes);
  if (!encoding) return bytes;
  if (encoding === 'utf-8') return bytes.subarray(3);
  const text = decode(bytes).replaceAll(REPLACEMENT_CHARACTER, (character, index: number) => {
    const unit = bytes.subarray(2 + 2 * index, 4 + 2 * index);
    const isRealCharacter = unit.toString('hex') === (encoding === 'utf-16be' ? 'fffd' : 'fdff');
    return isRealCharacter ? character : asHexadecimal(unit);
  });
  return Buffer.from(text);
}

/**
 * For comparing what `toUtf8` gives, or some lines of it. Bytes that cannot be decoded become U+FFFD and their value in
 * hexadecimal, so that a change to them shows. CRLF becomes `\n`, and a lone CR stays.
 */
export function toComparableText(utf8: Buffer): string {
  const decodeRun = (run: string): string => {
    const bytes = Buffer.from(run, 'latin1');
    return isUtf8(bytes) ? bytes.toString() : asHexadecimal(bytes);
  };
  const text = isUtf8(utf8) ? utf8.toString() : utf8.toString('latin1').replace(/[\x80-\xff]+/g, decodeRun);
  return text.replaceAll('\r\n', '\n');
}

/** The number of the first line with bytes that cannot be decoded, if there is one. */
export function undecodableLine(bytes: Uint8Array): number | undefined {
  if (isUtf8(bytes)) return undefined;
  const text = toText(bytes);
  const position = text.indexOf(REPLACEMENT_CHARACTER);
  return position < 0 ? undefined : text.slice(0, position).split('\n').length;
}

export const NOT_UTF8 = 'This line is not valid UTF-8. Save the file as UTF-8.';

/** As `toText`, for a file in which every character matters. Throws if a part cannot be decoded. */
export function toExactText(bytes: Uint8Array, path: string): string {
  const line = undecodableLine(bytes);
  if (line !== undefined) throw new GateError(`${path}:${line}: ${NOT_UTF8}`);
  return toText(bytes);
}

/** In a file name, the private-use character at this offset plus a byte's value stands for that byte. */
const RAW_BYTE_OFFSET = 0xef00;
export const RAW_BYTES = /[\uef80-\uefff]/g;
const MAX_SEQUENCE_BYTES = 4;

export const rawByteOf = (character: string): number => character.charCodeAt(0) - RAW_BYTE_OFFSET;

/** The character that starts at `at`, unless it is not valid UTF-8 or would be taken for a raw byte. */
function characterAt(bytes: Buffer, at: number): string | undefined {
  for (let length = 1; length <= MAX_SEQUENCE_BYTES; length++) {
    const sequence = bytes.subarray(at, at + length);
    if (!isUtf8(sequence)) continue;
    const character = sequence.toString();
    return character.search(RAW_BYTES) < 0 ? character : undefined;
  }
  return undefined;
}

/** For file names, which git keeps as bytes. Different bytes never give the same text, and `encodeName` undoes it. */
export function decodeName(bytes: Buffer): string {
  const plain = bytes.toString();
  if (!plain.includes(REPLACEMENT_CHARACTER) && plain.search(RAW_BYTES) < 0) return plain;
  let name = '';
  for (let at = 0; at < bytes.length; ) {
    const character = characterAt(bytes, at);
    name += character ?? String.fromCharCode(RAW_BYTE_OFFSET + bytes.readUInt8(at));
    at += character === undefined ? 1 : Buffer.byteLength(character);
  }
  return name;
}

export function encodeName(name: string): Buffer {
  const parts: Buffer[] = [];
  let start = 0;
  for (const { 0: character, index } of name.matchAll(RAW_BYTES)) {
    parts.push(Buffer.from(name.slice(start, index)), Buffer.of(rawByteOf(character)));
    start = index + 1;
  }
  return Buffer.concat([...parts, Buffer.from(name.slice(start))]);
}
