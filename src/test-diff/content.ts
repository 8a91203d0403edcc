// For files that are not parsed: snapshots, fixtures, and tests in other languages.

import { NO_BYTES } from '../model/bytes.ts';
import { sha256 } from '../model/digest.ts';
import { NOT_TEXT, startsWithNul } from '../syntax/lexical.ts';
import { Pairing } from './compare/pairing.ts';
import type { Difference, Reason } from './difference.ts';
import { excerptsAround } from './excerpts.ts';
import { excerptsOf, fingerprintOf, MAX_JSON_BYTES } from './fixtures.ts';
import {
  codeSections,
  type Line,
  MAX_CHARACTERS,
  type Section,
  snapshotSections,
  TooLarge,
  withoutShared,
} from './sections.ts';

/** Both versions are as `toUtf8` gives them. An added or deleted file lacks one. */
export interface ContentEdit {
  readonly path: string;
  readonly before?: Buffer;
  readonly after?: Buffer;
}

/** A section, or a whole file, that the other version of the file does not have in just this form. */
interface Part extends Section {
  readonly path: string;
  readonly code: boolean;
  /** Equal for parts that differ only in layout. */
  readonly meaning: string;
  /** It stands before the first test or snapshot of a file that has some. */
  readonly isPreamble?: boolean;
  /** Why this code could not be divided into tests. */
  readonly obstacle?: string;
}

const SNAPSHOTS = /\.(snap|snapshot|ambr)$/;
const CODE = /\.(fs|kts|scala|groovy|swift|dart|exs?|c|cc|cpp|lua)$/;
const SERVES_TESTS = /(helper|support|util|_(spec|test)\.|Tests?(Base|Case)?\.\w+$)/;
const SKIP =
  /^(x(it|describe|context|specify)|f(it|describe|context)|skip|pending)\b|\b(skip|focus): |:(skip|focus)\b|\bSkip ?=|\[(Ignore|Explicit)|@(Disabled|Ignore)|markTest(Skipped|Incomplete)|XCTSkip|GTEST_SKIP|\bDISABLED_|Assert\.(Ignore|Inconclusive)/;
const ASSERTION = /\b(assert|refute|expect|should|must_|XCTAssert|REQUIRE|CHECK)/i;
const TOO_MUCH = 'has more than 2 MB of changed tests, or a test of that size';
const ODD_BREAK = 'has an assertion after a lone CR or a like character, which ends no line in some languages';
/** This cuts only what a finding quotes. */
const SHOWN_COLUMNS = 160;
const LINES_SET_ASIDE = 12;
const SNAPSHOT_MARK = /^\s*(`;?|'''|""")?$/;

/** Code without its layout. */
function tidy({ text, followsOddBreak }: Line): string {
  return (followsOddBreak ? '\r' : '') + text.replace(/\s+/g, '').replaceAll("'", '"');
}

function meaningOf({ title = '', lines }: Section, code: boolean): string {
  if (!code)
    return sha256(
      lines
        .map(({ text }) => text)
        .join('\n')
        .replace(/(?<![ \t\n])[ \t\n]+$/, ''),
    );
  const titled = lines.findIndex(({ text }) => text.includes(title));
  const untitled = lines.map((line, at) => (at === titled ? { ...line, text: line.text.replace(title, '') } : line));
  return sha256(untitled.map(tidy).join(''));
}

function wholeFiles({ path, before, after }: ContentEdit, obstacle?: string): [Part[], Part[]] {
  const [oldLines, newLines] = excerptsOf(before ?? NO_BYTES, after ?? NO_BYTES);
  const parts = (utf8: Buffer | undefined, lines: Line[]): Part[] =>
    utf8 ? [{ path, code: false, lines, meaning: fingerprintOf(path, utf8), obstacle }] : [];
  return [parts(before, oldLines), parts(after, newLines)];
}

function partsOf(edit: ContentEdit): [Part[], Part[]] {
  const { path, before, after } = edit;
  const code = CODE.test(path);
  if (!code && !SNAPSHOTS.test(path)) return wholeFiles(edit);
  if ([before, after].some((utf8) => utf8 && startsWithNul(utf8.toString('latin1', 0, 2))))
    return wholeFiles(edit, code ? NOT_TEXT : undefined);

  const sectionsOf = (utf8: Buffer | undefined): Iterator<Section> =>
    utf8 ? (code ? codeSections : snapshotSections)(utf8) : [].values();
  try {
    const [old, now] = withoutShared(sectionsOf(before), sectionsOf(after));
    // Code without a test is a fixture, unless its name says that it serves tests.
    if (code && !(before ? old : now).hasTitles && !SERVES_TESTS.test(path)) return wholeFiles(edit);
    const parts = ({ sections, hasTitles }: typeof old): Part[] =>
      sections.map((section) => {
        const isPreamble = hasTitles && section.title === undefined;
        return { ...section, path, code, meaning: meaningOf(section, code), isPreamble };
      });
    return [parts(old), parts(now)];
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return wholeFiles(edit, code && (SERVES_TESTS.test(path) || hasTest(before)) ? TOO_MUCH : undefined);
  }
}

/** Whether a test starts in the first megabyte of a file that is too large to divide. */
function hasTest(utf8: Buffer = NO_BYTES): boolean {
  const [, first] = codeSections(utf8.subarray(0, 1_000_000));
  return first !== undefined;
}

function lacking(own: Part, other: Part | undefined): Line[] {
  return [...new Pairing(own.lines, other?.lines ?? []).by(own.code ? tidy : ({ text }) => text).old];
}

function codeReason(old: Part, removed: readonly Line[], added: readonly Line[]): Reason | undefined {
  const gain = (counts: (line: Line) => boolean): number => added.filter(counts).length - removed.filter(counts).length;
  if (gain(({ text }) => SKIP.test(text)) > 0) return 'skipped';
  if (gain(({ text }) => ASSERTION.test(text)) < 0) return 'lost';
  if (gain(({ text, followsOddBreak }) => ASSERTION.test(text) && !followsOddBreak) < 0) return 'unreadable';
  if (old.title && gain(({ text }) => /^(return|next)\b;?$/.test(text)) > 0) return 'unreachable';
  const harmless = added.every(
    ({ text }) => ASSERTION.test(text) || /^(describe|context|group)\b|^\[(InlineData|TestCase)/.test(text),
  );
  return harmless && removed.every(({ text }) => SKIP.test(text)) ? undefined : 'steps';
}

function reasonForLoss(old: Part, isFileDeleted: boolean): Reason {
  if (old.code && old.title) return 'gone';
  return isFileDeleted ? 'contentGone' : 'snapshot';
}

/** A copy, since a slice would keep the text of the whole file in memory. */
function quote(line: Line | undefined): string | undefined {
  return line && !line.text.includes('\0') ? structuredClone(line.text.slice(0, SHOWN_COLUMNS)) : undefined;
}

/** The lines of a snapshot or a fixture, without the marks that enclose a snapshot. */
function contentOf(part: Part | undefined): string[] {
  const lines = part?.lines.map(({ text }) => text).filter((text) => !SNAPSHOT_MARK.test(text)) ?? [];
  return lines.some((text) => text.includes('\0')) ? [] : lines;
}

function differenceOf(old: Part, now: Part | undefined, isFileDeleted = false): Difference[] {
  const { path } = now ?? old;
  if (old.obstacle) return [{ reason: 'unreadable', path, detail: old.obstacle }];
  const [removed, added] = [lacking(old, now), now ? lacking(now, old) : []];
  const test = old.code ? old.title : old.title?.replace(/ \d+$/, '');
  const asData = test ? 'snapshot' : 'content';
  const reason = now ? (old.code ? codeReason(old, removed, added) : asData) : reasonForLoss(old, isFileDeleted);
  if (!reason) return [];
  const cause = added.find(({ text }) => reason === 'skipped' && SKIP.test(text)) ?? added[0];
  const line = (cause ?? now?.lines[0] ?? removed[0])?.number;
  const detail = reason === 'unreadable' ? ODD_BREAK : undefined;
  const shown = old.code
    ? { before: quote(removed[0]), after: quote(cause) }
    : structuredClone(excerptsAround(contentOf(old), contentOf(now)));
  return [{ reason, path, test, line, detail, ...shown }];
}

function differencesIn({ pairs }: Pairing<Part>): Difference[] {
  return pairs.flatMap(([was, is]) => (was.meaning === is.meaning ? [] : differenceOf(was, is)));
}

/** A part that waits for a counterpart in another file. Of data, only some lines to quote are needed from here on. */
function setAside(part: Part): Part {
  if (part.code) return part;
  const lines = part.lines.slice(0, LINES_SET_ASIDE).map((line) => ({ ...line, text: quote(line) ?? '' }));
  return { ...part, title: structuredClone(part.title), lines };
}

/** For a file whose content changed, and that a smaller one of its kind might have been spared. */
function noteOnSize({ path, before = NO_BYTES, after = NO_BYTES }: ContentEdit): string | undefined {
  const size = Math.max(before.length, after.length);
  if (path.endsWith('.json') && size > MAX_JSON_BYTES)
    return `${path} is larger than ${MAX_JSON_BYTES / 1e6} MB, so it was compared as text and not by value.`;
  if (SNAPSHOTS.test(path) && size > MAX_CHARACTERS)
    return `${path} is larger than ${MAX_CHARACTERS / 1e6} MB, and was compared as a whole and not entry by entry.`;
  return undefined;
}

/** Takes the files one at a time, and keeps of each only what may have moved to or from another. */
export class ContentComparison {
  readonly notes: string[] = [];
  readonly #found: Difference[][] = [];
  readonly #lost: Part[] = [];
  readonly #gained: Part[] = [];
  readonly #deleted = new Set<string>();

  add(edit: ContentEdit): void {
    const { path, after } = edit;
    if (!after) this.#deleted.add(path);
    const pairing = new Pairing(...partsOf(edit))
      .by(({ title, meaning }) => `${title}\0${meaning}`)
      .by(({ title }) => `${title}`);
    const differences = differencesIn(pairing);
    const note = differences.some(({ reason }) => reason === 'content') && noteOnSize(edit);
    if (note) this.notes.push(note);
    this.#found.push(differences);
    for (const part of pairing.old) if (!part.isPreamble) this.#lost.push(setAside(part));
    for (const part of pairing.now) this.#gained.push(setAside(part));
  }

  differences(): Difference[] {
    const kindOf = ({ path, code }: Part): string => (code || SNAPSHOTS.test(path) ? path.replace(/.*\./, '') : '');
    const moves = new Pairing(this.#lost, this.#gained)
      .by((part) => `${kindOf(part)}\0${part.meaning}`)
      .by(({ title }) => title);
    const gone = [...moves.old].flatMap((part) => differenceOf(part, undefined, this.#deleted.has(part.path)));
    return [...this.#found.flat(), ...differencesIn(moves), ...gone];
  }
}
