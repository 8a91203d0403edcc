// What a page points at must be there.
import { isMapping } from '../../model/digest.ts';
import type { Problem } from '../../model/problem.ts';
import { listOf } from '../../model/schema.ts';
import { didYouMean } from '../../model/suggest.ts';
import { WISK_BUNDLE } from '../bundles.ts';
import { citationsIn, linksIn, linkTarget, type Mention, MOST_A_PAGE, outsideCode } from '../parsing/markdown.ts';
import { lineInBody, type Page, type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { fieldsOfKind } from './fields.ts';

/** wisk keeps its built-in ones out of git, so a fresh checkout has none. */
const MANAGED_BY_WISK = /^(run-specs|session-types|\w+-policies)\//;

/** `isGone` is asked about each path that the page links to. */
export async function brokenLinks(
  page: Page,
  isGone: (path: string) => Promise<boolean> | boolean,
): Promise<Problem[]> {
  const broken: (Mention & { readonly target: string })[] = [];
  for (const link of linksIn(page.body)) {
    const target = linkTarget(page, link.text);
    if (target !== undefined && (await isGone(target))) broken.push({ ...link, target });
  }
  return outsideCode(page.body, broken)
    .slice(0, MOST_A_PAGE)
    .map(({ text, offset, target }) => ({
      line: lineInBody(page, offset),
      message: `The link to ${text} leads nowhere: there is no ${target}.`,
      remedy: 'Correct or remove the link, or write what it points at.',
    }));
}

/** Beside `sources`, a named footnote cites one of them. A numbered one, or one without `sources`, is a plain note. */
export function looseCitations(record: ParsedRecord): Problem[] {
  const { body, fields } = record;
  const footnotes = citationsIn(body);
  if (footnotes.length === 0) return [];
  const ids = listOf(fields.sources).flatMap((source) => (isMapping(source) && textOf(source.id)) || []);
  if (footnotes.every(({ text }) => ids.includes(text))) return [];
  const defines = ({ text, offset }: Mention): boolean =>
    (offset === 0 || body[offset - 1] === '\n') && body[offset + text.length + 3] === ':';
  const notes = footnotes.filter((note) => defines(note) && (!fields.sources || /^\d+$/.test(note.text)));
  const known = new Set([...ids, ...notes.map(({ text }) => text)].map((label) => label.toLowerCase()));
  const loose = footnotes.filter((note) => !defines(note) && !known.has(note.text.toLowerCase()));
  return outsideCode(body, loose)
    .slice(0, MOST_A_PAGE)
    .map(({ text, offset }) => ({
      line: lineInBody(record, offset),
      message: `The citation [^${text}] matches no \`id\` in \`sources\`.${didYouMean(text, ids)}`,
      remedy: 'Add the source, or correct the label.',
    }));
}

/** `isGone` is asked about each id that the record's fields refer to. */
export async function danglingReferences(
  record: ParsedRecord,
  isGone: (reference: string) => Promise<boolean> | boolean,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const name of fieldsOfKind(record, 'reference', 'references')) {
    for (const [index, reference] of textsOf(record.fields[name]).entries()) {
      if ((record.bundle === WISK_BUNDLE && MANAGED_BY_WISK.test(reference)) || !(await isGone(reference))) continue;
      problems.push({
        line: record.lineOf(Array.isArray(record.fields[name]) ? [name, index] : [name]),
        message: `\`${name}\` refers to "${reference}", and there is no such record.`,
        remedy: "Give a record's id, or its path in the bundle.",
      });
    }
  }
  return problems;
}
