// Checks that what a page links to, cites or refers to exists.
import { isMapping } from '../../model/digest.ts';
import type { Problem } from '../../model/problem.ts';
import { listOf } from '../../model/schema.ts';
import { didYouMean } from '../../model/suggest.ts';
import { isManagedByWisk } from '../formats/wisk-bundle.ts';
import {
  type Footnote,
  findLinks,
  isTooComplex,
  MAX_BRACKETS_IN_PARAGRAPH,
  MAX_NESTING_COLUMNS,
  outsideCode,
  possibleFootnotes,
} from '../parsing/markdown.ts';
import { lineInBody, type Page, type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { fieldsOfKind } from './fields.ts';
import { MAX_PROBLEMS_PER_PAGE } from './problem.ts';

type IsMissing = (pathOrId: string) => Promise<boolean> | boolean;

const NUMBER = /^\d+$/;

/** Says so if a page is past the limits of the Markdown parser. */
export function complexityProblems({ body }: Page): Problem[] {
  if (!isTooComplex(body)) return [];
  const message =
    `The text is nested more than ${MAX_NESTING_COLUMNS} columns deep, or has more than ` +
    `${MAX_BRACKETS_IN_PARAGRAPH} brackets in one paragraph, so its links and headings were not checked.`;
  return [{ line: 1, message, remedy: 'Simplify that part, or move it to a file outside the bundle.' }];
}

export async function brokenLinks(page: Page, isMissing: IsMissing): Promise<Problem[]> {
  const links = await findLinks(page, isMissing);
  return links.slice(0, MAX_PROBLEMS_PER_PAGE).map(({ text, offset, target }) => ({
    line: lineInBody(page, offset),
    message: `The link to ${text} leads nowhere: there is no ${target}.`,
    remedy: 'Correct or remove the link, or write what it points at.',
  }));
}

/**
 * In a record with `sources`, a footnote such as `[^spec]` must be the `id` of a source. A numbered footnote, and any
 * footnote in a record without `sources`, only needs its note.
 */
export async function unknownCitations(record: ParsedRecord): Promise<Problem[]> {
  const { body, fields } = record;
  const footnotes = possibleFootnotes(body);
  if (footnotes.length === 0) return [];

  const sourceIds = listOf(fields.sources).flatMap((source) => (isMapping(source) && textOf(source.id)) || []);
  const isPlainNote = ({ isDefinition, text }: Footnote): boolean =>
    isDefinition && (!fields.sources || NUMBER.test(text));
  const noteLabels = footnotes.filter(isPlainNote).map(({ text }) => text);
  const known = new Set([...sourceIds, ...noteLabels].map((label) => label.toLowerCase()));
  const unknown = footnotes.filter(({ isDefinition, text }) => !isDefinition && !known.has(text.toLowerCase()));

  const citations = await outsideCode(body, unknown);
  return citations.slice(0, MAX_PROBLEMS_PER_PAGE).map(({ text, offset }) => ({
    line: lineInBody(record, offset),
    message: `The citation [^${text}] matches no \`id\` in \`sources\`.${didYouMean(text, sourceIds)}`,
    remedy: 'Add the source, or correct the label.',
  }));
}

/** Checks the fields that refer to other records, such as a RunCheck's `run`. */
export async function danglingReferences(record: ParsedRecord, isMissing: IsMissing): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const name of fieldsOfKind(record, 'reference', 'references')) {
    const value = record.fields[name];
    for (const [position, reference] of textsOf(value).entries()) {
      if (isManagedByWisk(record.bundle, reference) || !(await isMissing(reference))) continue;
      problems.push({
        line: record.lineOf(Array.isArray(value) ? [name, position] : [name]),
        message: `\`${name}\` refers to "${reference}", and there is no such record.`,
        remedy: "Give a record's id, or its path in the bundle.",
      });
    }
  }
  return problems;
}
