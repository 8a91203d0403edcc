// Turns edited text back into bytes, in the form that its user saves the file in.
import { decode } from './decode.ts';

const BYTE_ORDER_MARK = '\ufeff';

function startsWith(bytes: Uint8Array, ...mark: readonly number[]): boolean {
  return mark.every((byte, index) => bytes[index] === byte);
}

export function isUtf16(bytes: Uint8Array): boolean {
  return startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff);
}

/** Whether there is a CRLF, and no line that ends in LF alone. */
export function usesCrlf(text: string): boolean {
  return text.includes('\r\n') && !/(?<!\r)\n/.test(text);
}

/** `text`, whose lines end in `\n`, with the encoding, the byte order mark and the line endings of `original`. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const lines = usesCrlf(decode(original)) ? text.replaceAll('\n', '\r\n') : text;
  if (!isUtf16(original)) return Buffer.from(startsWith(original, 0xef, 0xbb, 0xbf) ? BYTE_ORDER_MARK + lines : lines);
  const littleEndian = Buffer.from(BYTE_ORDER_MARK + lines, 'utf16le');
  return original[0] === 0xff ? littleEndian : littleEndian.swap16();
}
