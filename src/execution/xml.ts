// Reads XML as test runners write it, which is not always as the standard allows.
import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';

const REFERENCE = /&#(?:x([\da-f]+)|(\d+));/gi;
/** Control characters other than white space, halves of surrogate pairs, and the two non-characters. */
const FORBIDDEN = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;
const COLOUR_CODE = /\p{Cc}(?<![\t\n\r])\[[\d;]*m/gu;
const LAST_CODE_POINT = 0x10ffff;

/** The text is not well-formed. */
export class XmlProblem extends Error {
  readonly line?: number;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** Runners copy a test's output into their report: colour codes, a progress bar's backspaces, binary data. */
function withoutForbiddenCharacters(text: string): string {
  // Java writes an emoji as two references. Each is forbidden, but side by side the two characters are a valid pair.
  const resolved = text.replace(REFERENCE, (reference, hexadecimal?: string, decimal?: string) => {
    const codePoint = hexadecimal ? Number.parseInt(hexadecimal, 16) : Number(decimal);
    if (codePoint > LAST_CODE_POINT) return '';
    const character = String.fromCodePoint(codePoint);
    return character.search(FORBIDDEN) === 0 ? character : reference;
  });
  return resolved.replace(COLOUR_CODE, '').replace(FORBIDDEN, '');
}

/** The root element. Throws `XmlProblem`. */
export function parseLenientXml(text: string): XmlElement {
  const cleaned = withoutForbiddenCharacters(text);
  // Templates often leave white space before the declaration.
  const body = cleaned.trimStart();
  if (body === '') throw new XmlProblem('The file is empty');
  try {
    // The parser throws if there is no root.
    return parseXml(body).root as XmlElement;
  } catch (error) {
    // The parser is recursive, and runs out of stack after some thousand levels.
    if (error instanceof RangeError) throw new XmlProblem('Its elements are nested too deeply');
    if (!(error instanceof XmlError)) throw error;
    const skippedLines = cleaned.slice(0, -body.length).split('\n').length - 1;
    throw new XmlProblem(error.message.replace(/ \(line \d+, column.*/s, ''), error.line + skippedLines);
  }
}
