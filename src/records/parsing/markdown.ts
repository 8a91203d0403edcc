// Finds links, footnotes and headings in a page's text. The Markdown parser takes about a millisecond for a short
// page, so it is loaded on demand, and a page that cannot hold what is sought is not parsed.
import type { Nodes } from 'mdast';
import { linkTarget } from './paths.ts';
import type { Page } from './record.ts';

export interface TextMatch {
  readonly text: string;
  /** Where it starts in the body. */
  readonly offset: number;
}

/** `text` is the destination as the page gives it. */
export interface FileLink extends TextMatch {
  /** The file that it points at, from the project's root. */
  readonly target: string;
}

/** `text` is the label. */
export interface Footnote extends TextMatch {
  /** True for the note itself (`[^a]: Text`), and false for a citation of it (`[^a]`). */
  readonly isDefinition: boolean;
}

export interface Heading extends TextMatch {
  readonly depth: number;
  /** It is marked by a line of `=` or `-` below it, and not by `#`. */
  readonly isUnderlined: boolean;
}

type PathTest = (path: string) => Promise<boolean> | boolean;

// The parser's time grows faster than the text where lists nest deeply or one paragraph holds many brackets.
export const MAX_NESTING_COLUMNS = 200;
export const MAX_BRACKETS_IN_PARAGRAPH = 2000;

/** A line whose indentation, `>` marks and list markers are too wide. */
const DEEPLY_NESTED_LINE = new RegExp(`^(?:[ \\t>]|(?:[-*+]|\\d{1,9}[.)])(?=[ \\t])){${MAX_NESTING_COLUMNS}}`, 'm');
/** A blank line, or the start of a list item. */
const PARAGRAPH_BREAK = /\n[ \t]*(?:\n|[-*+] |\d+[.)] )/;
/**
 * Every link has `](` or `]:` before its destination. The group captures a destination that needs no parser to be
 * read, such as `docs/a.md`. It is unset for one with brackets, escapes or entities.
 */
const POSSIBLE_LINK = /\][(:](?:[ \t]*([^\s()<>[\]\\&]+)(?=[\s)]|$))?/g;
const FOOTNOTE = /(?<!\\)\[\^([^\]\s[]+)\]/g;
const FOOTNOTE_DEFINITION = /^( {0,3}\[\^[^\]\s[]+\]):/gm;
/** The parts of a page whose text is not Markdown. */
const LITERAL_NODES = new Set(['code', 'inlineCode', 'html']);

/** The functions below find nothing in a page for which this is true. Validation reports such a page. */
export function isTooComplex(body: string): boolean {
  if (DEEPLY_NESTED_LINE.test(body)) return true;
  if (body.length <= MAX_BRACKETS_IN_PARAGRAPH) return false;
  return body.split(PARAGRAPH_BREAK).some((paragraph) => paragraph.split(']').length - 1 > MAX_BRACKETS_IN_PARAGRAPH);
}

/** CommonMark has no footnotes, and would read `[^a]: Note` as a link to "Note". Without the colon it is plain text. */
function withoutFootnoteColons(body: string): string {
  return body.replace(FOOTNOTE_DEFINITION, '$1 ');
}

/** Returns every node of the page, in the order of the text. */
async function parse(body: string): Promise<Nodes[]> {
  if (isTooComplex(body)) return [];
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  // Emphasis changes none of the results, and is slow to resolve.
  const root = fromMarkdown(withoutFootnoteColons(body), { extensions: [{ disable: { null: ['attention'] } }] });
  const nodes: Nodes[] = [];
  const visit = (node: Nodes): void => {
    nodes.push(node);
    if ('children' in node) for (const child of node.children) visit(child);
  };
  visit(root);
  return nodes;
}

const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;

async function mayLinkTo(page: Page, isWanted: PathTest): Promise<boolean> {
  for (const [, destination] of withoutFootnoteColons(page.body).matchAll(POSSIBLE_LINK)) {
    if (destination === undefined) return true;
    const target = linkTarget(page, destination);
    if (target !== undefined && (await isWanted(target))) return true;
  }
  return false;
}

/** Returns the files that a page seems to link to, without parsing it. That is exact enough to rank search results. */
export function possibleLinkTargets(page: Page): string[] {
  const matches = [...withoutFootnoteColons(page.body).matchAll(POSSIBLE_LINK)];
  return matches.flatMap(([, destination = '']) => linkTarget(page, destination) ?? []);
}

/** Returns the links, images and link definitions that point at a file for which `isWanted` is true. */
export async function findLinks(page: Page, isWanted: PathTest): Promise<FileLink[]> {
  if (!(await mayLinkTo(page, isWanted))) return [];
  const links: FileLink[] = [];
  for (const node of await parse(page.body)) {
    if (!('url' in node)) continue;
    const target = linkTarget(page, node.url);
    if (target !== undefined && (await isWanted(target))) links.push({ text: node.url, offset: startOf(node), target });
  }
  return links;
}

/** Returns everything that is written like a footnote, also in code. `outsideCode` tells which of them count. */
export function possibleFootnotes(body: string): Footnote[] {
  return [...body.matchAll(FOOTNOTE)].map(({ 0: whole, 1: label = '', index: offset }) => {
    const startsLine = offset === 0 || body[offset - 1] === '\n';
    return { text: label, offset, isDefinition: startsLine && body[offset + whole.length] === ':' };
  });
}

/** Leaves out the matches that lie in code, HTML or a comment. */
export async function outsideCode<T extends TextMatch>(body: string, matches: readonly T[]): Promise<T[]> {
  if (matches.length === 0 || isTooComplex(body)) return [];
  const isLiteral = new Uint8Array(body.length);
  for (const node of await parse(body)) {
    if (LITERAL_NODES.has(node.type)) isLiteral.fill(1, startOf(node), endOf(node));
  }
  return matches.filter(({ offset }) => !isLiteral[offset]);
}

/** The `text` of each heading is as it was typed, without the marks that make it a heading. */
export async function findHeadings(body: string): Promise<Heading[]> {
  const headings: Heading[] = [];
  for (const node of await parse(body)) {
    if (node.type !== 'heading') continue;
    const first = node.children.at(0);
    const last = node.children.at(-1);
    headings.push({
      text: first && last ? body.slice(startOf(first), endOf(last)) : '',
      offset: startOf(node),
      depth: node.depth,
      isUnderlined: node.position?.start.line !== node.position?.end.line,
    });
  }
  return headings;
}
