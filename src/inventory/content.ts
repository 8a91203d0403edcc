// For files that are not parsed: snapshots, fixtures, and tests in other languages.
import { canonical } from '../model/digest.ts';
import { Pairing } from './compare/pairing.ts';
import type { Difference, Reason } from './difference.ts';
import type { Source } from './syntax/node.ts';

interface Line {
  readonly text: string;
  readonly number: number;
}

/** A snapshot, a test, or what stands before the first of them. */
interface Section {
  readonly path: string;
  readonly title?: string;
  readonly lines: Line[];
  readonly code: boolean;
}

const SNAPSHOTS = /\.(snap|snapshot|ambr)$/;
const SNAPSHOT_TITLE = /^exports\[`(.*)`\] =|^# name: (.*)/;
const CODE = /\.(rb|cs|fs|kt|kts|scala|groovy|php|swift|dart|exs?|c|cc|cpp|lua|bats)$/;
const SERVES_TESTS = /(helper|support|util|_(spec|test)\.|Tests?(Base|Case)?\.\w+$)/;
const TEST_TITLE = [
  /^[xf]?(?:it|test|specify|scenario|testWidgets|@test|TEST_CASE|skip)\b[ (]*["'](.+?)["']/,
  /^(?:[\w@]+ )*(?:def|func|function) (test\w*)/,
  /^TEST(?:_[FP])?\((.+)\)/,
];
const TEST_ATTRIBUTE = /^(\[(Fact|Theory|Test|TestCase|TestMethod)\b|#\[Test\]|@(Test|ParameterizedTest)\b)/;
const SKIP =
  /^(x(it|describe|context|specify)|f(it|describe|context)|skip|pending)\b|\b(skip|focus): |:(skip|focus)\b|\bSkip ?=|\[(Ignore|Explicit)|@(Disabled|Ignore)|markTest(Skipped|Incomplete)|XCTSkip|GTEST_SKIP|\bDISABLED_|Assert\.(Ignore|Inconclusive)/;
const ASSERTION = /\b(assert|refute|expect|should|must_|XCTAssert|REQUIRE|CHECK)/i;
const FILLER = /^([})\];,]*|end|# ---|(using|import|require|use|#include)\b.*)$/;
const COMMENT = /^(\/\/|#(?![[\w])|--\s|\/?\*)/;

function codeSections({ path, text }: Source): Section[] {
  const sections: { path: string; title?: string; lines: Line[]; code: true }[] = [{ path, lines: [], code: true }];
  let [attributes, announced]: [Line[], boolean] = [[], false];
  for (const [index, raw] of text.split('\n').entries()) {
    const line = { text: raw.trim().replace(/\{$/, '').trimEnd(), number: index + 1 };
    if (FILLER.test(line.text) || COMMENT.test(line.text)) continue;
    announced ||= TEST_ATTRIBUTE.test(line.text);
    const bare = line.text.replace(/^(\[.*\]|@(?!test)\w+(\(.*?\))?)\s*/, '');
    const title = announced
      ? /(`.+`|\w+)\s*\(/.exec(bare)?.[1]
      : TEST_TITLE.map((pattern) => pattern.exec(line.text)?.[1]).find(Boolean);
    if (title) sections.push({ path, title, lines: [], code: true });
    if (title) announced = false;
    attributes.push(line);
    if (bare !== '' && !/^(@tag|#\[)/.test(bare)) sections.at(-1)?.lines.push(...attributes.splice(0));
    attributes = attributes.slice(-100);
  }
  return sections;
}

function sectionsOf(source: Source): Section[] {
  const { path, text } = source;
  const code = CODE.test(path) ? codeSections(source) : [];
  // Code without a test is a fixture, unless its name says that it serves tests.
  if (code.length > 1 || (code.length > 0 && SERVES_TESTS.test(path))) return code;
  const sections: Section[] = [{ path, lines: [], code: false }];
  const titled = SNAPSHOTS.test(path);
  for (const [index, line] of text.split('\n').entries()) {
    const heading = titled ? SNAPSHOT_TITLE.exec(line) : null;
    if (heading) sections.push({ path, title: heading[1] ?? heading[2], lines: [], code: false });
    const rest = line.slice(heading?.[0].length);
    const bookkeeping =
      titled &&
      (/^(|# ---)$/.test(line) ||
        (sections.length === 1 && /^(\/\/|#) |^(source|assertion_line|expression): /.test(line)));
    if (!bookkeeping) sections.at(-1)?.lines.push({ text: rest, number: index + 1 });
  }
  return sections;
}

/** Equal for content that differs only in layout. */
function meaningOf({ path, title, lines, code }: Section): string {
  const text = lines.map((line) => line.text).join('\n');
  if (code)
    return text
      .replace(title ?? '', '')
      .replace(/\s+/g, '')
      .replaceAll("'", '"');
  try {
    return path.endsWith('.json') ? canonical(JSON.parse(text)) : text.trimEnd();
  } catch {
    return text;
  }
}

function lacking(own: Section, other: Section | undefined): Line[] {
  const tidy = ({ text }: Line): string => (own.code ? text.replace(/\s+/g, '').replaceAll("'", '"') : text);
  return [...new Pairing(own.lines, other?.lines ?? []).by(tidy).old];
}

function codeReason(old: Section, removed: readonly Line[], added: readonly Line[]): Reason | undefined {
  const gain = (pattern: RegExp): number =>
    added.filter(({ text }) => pattern.test(text)).length - removed.filter(({ text }) => pattern.test(text)).length;
  if (gain(SKIP) > 0) return 'skipped';
  if (gain(ASSERTION) < 0) return 'lost';
  if (old.title && gain(/^(return|next)\b;?$/) > 0) return 'unreachable';
  const harmless = added.every(
    ({ text }) => ASSERTION.test(text) || /^(describe|context|group)\b|^\[(InlineData|TestCase)/.test(text),
  );
  return harmless && removed.every(({ text }) => SKIP.test(text)) ? undefined : 'steps';
}

function differenceOf(old: Section, now: Section | undefined, deleted: boolean): Difference[] {
  const [removed, added] = [lacking(old, now), now ? lacking(now, old) : []];
  const test = old.code ? old.title : old.title?.replace(/ \d+$/, '');
  const reason = !now
    ? old.code && test
      ? 'gone'
      : deleted
        ? 'contentGone'
        : 'snapshot'
    : old.code
      ? codeReason(old, removed, added)
      : test
        ? 'snapshot'
        : 'content';
  const cause = added.find(({ text }) => reason === 'skipped' && SKIP.test(text)) ?? added[0];
  const quote = (line: Line | undefined): string | undefined =>
    line && !line.text.includes('\0') ? line.text.slice(0, 160) : undefined;
  const line = (cause ?? now?.lines[0] ?? removed[0])?.number;
  return reason
    ? [{ reason, path: (now ?? old).path, test, line, before: quote(removed[0]), after: quote(cause) }]
    : [];
}

export function compareContent(before: readonly Source[], after: readonly Source[]): Difference[] {
  const [old, now] = [before, after].map((sources) => sources.flatMap(sectionsOf)) as [Section[], Section[]];
  const meanings = new Map([...old, ...now].map((section) => [section, meaningOf(section)]));
  const [existed, remains] = [before, after].map((sources) => new Set(sources.map(({ path }) => path))) as [
    Set<string>,
    Set<string>,
  ];
  const place = ({ path, title }: Section): string => `${path}\0${title}`;
  const extension = ({ path }: Section): string => /\.\w+$/.exec(path)?.[0] ?? '';
  const pairing = new Pairing(old, now)
    .by((section) => `${place(section)}\0${meanings.get(section)}`)
    .by(place)
    .by(
      (section) =>
        `${section.code || SNAPSHOTS.test(section.path) ? extension(section) : ''}\0${meanings.get(section)}`,
      (was, is) => was.title !== undefined || !existed.has(is.path),
    )
    .by(({ title }) => title);
  return [
    ...pairing.pairs.flatMap(([was, is]) =>
      meanings.get(was) === meanings.get(is) ? [] : differenceOf(was, is, false),
    ),
    ...[...pairing.old].flatMap((was) => {
      const preamble =
        was.title === undefined && old.some((other) => other.path === was.path && other.title !== undefined);
      return preamble ? [] : differenceOf(was, undefined, !remains.has(was.path));
    }),
  ];
}
