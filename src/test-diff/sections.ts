// Divides a file that is not parsed into its tests or snapshots, a line at a time.
import { LINE_FEED } from '../model/bytes.ts';
import { toComparableText } from '../model/decode.ts';

export interface Line {
  readonly text: string;
  readonly number: number;
  /** What stands before it ends a line in some languages only, as a lone CR does. */
  readonly followsOddBreak?: boolean;
}

/** A snapshot, a test, or what stands before the first of them. */
export interface Section {
  readonly title?: string;
  readonly lines: Line[];
}

/** For one section, and for all the sections of one version of a file that the other version lacks. */
export const MAX_CHARACTERS = 2_000_000;
const MAX_LINE_BYTES = 16_000_000;
/** Thrown past either limit. */
export class TooLarge extends Error {}

const BATCH_BYTES = 32 * 1024;
const ODD_BREAK = /[\r\u0085\u2028\u2029]/;
const SNAPSHOT_TITLE = /^exports\[`(.*)`\] =|^# name: (.*)/;
const SNAPSHOT_HEADER = /^(\/\/|#) |^(source|assertion_line|expression): /;
const TEST_TITLE = [
  /^[xf]?(?:it|test|specify|scenario|testWidgets|@test|TEST_CASE|skip)\b[ (]*["'](.+?)["']/,
  /^(?:[\w@]+ )*(?:def|func|function) (test\w*)/,
  /^TEST(?:_[FP])?\((.+)\)/,
];
const TEST_ATTRIBUTE = /^(\[(Fact|Theory|Test|TestCase|TestMethod)\b|#\[Test\]|@(Test|ParameterizedTest)\b)/;
const FILLER = /^([})\];,]*|end|# ---|(using|import|require|use|#include)\b.*)$/;
const COMMENT = /^(\/\/|#(?![[\w])|--\s|\/?\*)/;

/** Decodes a batch of whole lines at a time. */
function* linesOf(utf8: Buffer): Generator<Line> {
  let number = 1;
  for (let start = 0; start < utf8.length; ) {
    const end = utf8.indexOf(LINE_FEED, start + BATCH_BYTES) + 1 || utf8.length;
    if (end - start > MAX_LINE_BYTES) throw new TooLarge();
    const batch = toComparableText(utf8.subarray(start, end)).replace(/\n$/, '');
    for (const text of batch.split('\n')) yield { text, number: number++ };
    start = end;
  }
}

function* codeLinesOf(utf8: Buffer): Generator<Line> {
  for (const { text: written, number } of linesOf(utf8)) {
    for (const [index, part] of written.split(ODD_BREAK).entries()) {
      const text = part.trim().replace(/\{$/, '').trimEnd();
      if (!FILLER.test(text) && !COMMENT.test(text)) yield { text, number, followsOddBreak: index > 0 };
    }
  }
}

/** The first section has no title. */
export function* codeSections(utf8: Buffer): Generator<Section> {
  let section: Section = { lines: [] };
  let attributes: Line[] = [];
  let [announced, size] = [false, 0];
  for (const line of codeLinesOf(utf8)) {
    announced ||= TEST_ATTRIBUTE.test(line.text);
    const bare = line.text.replace(/^(\[.*\]|@(?!test)\w+(\(.*?\))?)\s*/, '');
    const title = announced
      ? /(`.+`|\b\w+)\s*\(/.exec(bare)?.[1]
      : TEST_TITLE.map((pattern) => pattern.exec(line.text)?.[1]).find(Boolean);
    if (title) {
      yield section;
      section = { title, lines: [] };
      [announced, size] = [false, 0];
    }
    size += line.text.length + 1;
    if (size > MAX_CHARACTERS) throw new TooLarge();
    // Attributes belong to the declaration that follows them.
    attributes.push(line);
    if (bare === '' || /^(@tag|#\[)/.test(bare)) continue;
    for (const waiting of attributes) section.lines.push(waiting);
    attributes = [];
  }
  yield { ...section, lines: section.lines.concat(attributes) };
}

/** The first section has no title. */
export function* snapshotSections(utf8: Buffer): Generator<Section> {
  let section: Section = { lines: [] };
  let size = 0;
  for (const { text, number } of linesOf(utf8)) {
    const heading = SNAPSHOT_TITLE.exec(text);
    if (heading) {
      yield section;
      section = { title: heading[1] ?? heading[2], lines: [] };
      size = 0;
    }
    size += text.length + 1;
    if (size > MAX_CHARACTERS) throw new TooLarge();
    const isHeader = section.title === undefined && SNAPSHOT_HEADER.test(text);
    if (text !== '' && text !== '# ---' && !isHeader)
      section.lines.push({ text: text.slice(heading?.[0].length), number });
  }
  yield section;
}

interface Rest {
  /** The sections that the other version lacks, in their order. */
  readonly sections: Section[];
  readonly hasTitles: boolean;
}

/** The sections of one version that have found no equal in the other so far. */
class Waiting {
  readonly #byText = new Map<string, Section[]>();
  readonly sections = new Set<Section>();
  hasTitles = false;
  #size = 0;

  add(text: string, section: Section): void {
    this.#size += text.length;
    if (this.#size > MAX_CHARACTERS) throw new TooLarge();
    const alike = this.#byText.get(text) ?? [];
    alike.push(section);
    this.#byText.set(text, alike);
    this.sections.add(section);
  }

  take(text: string): boolean {
    const alike = this.#byText.get(text);
    const section = alike?.pop();
    if (!section) return false;
    if (alike?.length === 0) this.#byText.delete(text);
    this.#size -= text.length;
    return this.sections.delete(section);
  }
}

/** Reads two versions side by side, and forgets each section as soon as both have shown it. Throws `TooLarge`. */
export function withoutShared(before: Iterator<Section>, after: Iterator<Section>): [Rest, Rest] {
  const [old, now] = [new Waiting(), new Waiting()];
  const advance = (sections: Iterator<Section>, own: Waiting, other: Waiting): boolean => {
    const next = sections.next();
    if (next.done) return false;
    const { title, lines } = next.value;
    const text = `${title}\n${lines.map((line) => (line.followsOddBreak ? '\r' : '\n') + line.text).join('')}`;
    own.hasTitles ||= title !== undefined;
    if (!other.take(text)) own.add(text, next.value);
    return true;
  };
  for (let hasMore = true; hasMore; ) {
    const hasMoreBefore = advance(before, old, now);
    hasMore = advance(after, now, old) || hasMoreBefore;
  }
  const restOf = ({ sections, hasTitles }: Waiting): Rest => ({ sections: [...sections], hasTitles });
  return [restOf(old), restOf(now)];
}
