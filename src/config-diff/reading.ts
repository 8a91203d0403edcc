// Reads the text of a file in the way that the program which uses the file sees it.
import { isUtf8 } from 'node:buffer';
import type { Snapshot } from '../model/change.ts';
import { decode, undecodableLine } from '../model/decode.ts';
import type { FileClassifier } from './file-classifier.ts';

const REPLACEMENT_CHARACTER = '\uFFFD';
const FIRST_NON_ASCII = 0x80;
const UTF16_BYTE_ORDER_MARKS: ReadonlySet<string> = new Set(['fffe', 'feff']);
const SHELL_SHEBANG = /^#![^\n]*\b(ba|z|da)?sh\b/;
/** A regular expression ends a line at these characters. A shell does not, and neither do some compilers. */
const OTHER_LINE_ENDS = /[\r\u2028\u2029]/g;
const SYMBOL_FOR_CARRIAGE_RETURN = '\u240D';

function decodeUtf16Distinctly(bytes: Buffer): string {
  const codeUnitAt = (index: number): string => bytes.toString('hex', 2 + 2 * index, 4 + 2 * index);
  return decode(bytes).replaceAll(REPLACEMENT_CHARACTER, (mark, index: number) => mark + codeUnitAt(index));
}

/**
 * Bytes that cannot be decoded become U+FFFD and their value in hex. So an edit to them shows in a pattern or a
 * command, and is as harmless as any other edit in a comment.
 */
function decodeDistinctly(bytes: Buffer): string {
  if (undecodableLine(bytes) === undefined) return decode(bytes);
  if (UTF16_BYTE_ORDER_MARKS.has(bytes.toString('hex', 0, 2))) return decodeUtf16Distinctly(bytes);
  let text = '';
  let decodedUpTo = 0;
  for (let start = 0; start < bytes.length; start++) {
    let end = start;
    while ((bytes[end] ?? 0) >= FIRST_NON_ASCII) end++;
    if (end > start && !isUtf8(bytes.subarray(start, end))) {
      text += decode(bytes.subarray(decodedUpTo, start)) + REPLACEMENT_CHARACTER + bytes.toString('hex', start, end);
      decodedUpTo = end;
    }
    start = end;
  }
  return text + decode(bytes.subarray(decodedUpTo));
}

/**
 * In the result, lines end in `\n`, and only where the file's language ends them. Pass `isShell` if a shell runs the
 * file's lines, whatever its name is. Returns undefined if the file is missing.
 */
export async function readText(
  snapshot: Snapshot,
  path: string,
  files: FileClassifier,
  isShell = false,
): Promise<string | undefined> {
  const bytes = await snapshot.bytes(path);
  if (!bytes) return undefined;
  const text = decodeDistinctly(bytes).replaceAll('\r\n', '\n');
  if (isShell || files.is('holdsShellCode', path) || SHELL_SHEBANG.test(text)) {
    return text.replace(OTHER_LINE_ENDS, SYMBOL_FOR_CARRIAGE_RETURN);
  }
  if (files.is('endsLinesAtLineFeedOnly', path)) return text.replace(OTHER_LINE_ENDS, ' ');
  return text.replaceAll('\r', '\n');
}
