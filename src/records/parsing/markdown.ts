// Links, citations and headings in a page's text.
import { posix } from 'node:path';
import { inFolder } from '../bundles.ts';
import type { Page } from './record.ts';

export interface Mention {
  readonly text: string;
  /** Where it starts in the body. */
  readonly offset: number;
}

/** How many problems of one kind are reported for a page. The others are reported once these are mended. */
export const MOST_A_PAGE = 100;

// The bounds in these patterns keep matching linear. They are far above the length of a path or a label.
const INLINE_LINK =
  /(?<!\\)\]\([ \t]*(?:<([^<>\n]{1,2000})>|((?:[^\s()]|\([^\s()]{0,200}\)){1,2000}))(?=\)|\s+["'()])/g;
const DEFINITION = /^ {0,3}\[[^^\]\n][^\]\n]{0,999}\]:[ \t]*(?:<([^<>\n]+)>|(\S+))(?=[ \t]*$|[ \t]+["'(])/gm;
const CITATION = /(?<!\\)\[\^([^\]\s[]{1,200})\]/g;
// A full Markdown parser takes a millisecond a page, and minutes on deeply nested lists.
const FENCED = /^[ >]{0,40}(?:[-*+] )?(`{3,20}(?=[^`\n]*$)|~{3,20})[\s\S]*?(?:^[ >]{0,40}\1|(?![\s\S]))/;
const INDENTED = /(?<=\n\n)(?: {4}|\t)(?![ \t]*(?:[-*+]|\d+[.)]) ).*(?:\n(?: {4}|\t).*)*/;
const COMMENT = /<!--[\s\S]*?(?:-->|(?![\s\S]))/;
const SPAN = /(?<![`\\])(?<ticks>`{1,4})(?!`)(?:.|\n(?!\n)){1,1000}?(?<!`)\k<ticks>(?!`)/;
const CODE = new RegExp([FENCED, INDENTED, COMMENT, SPAN].map(({ source }) => source).join('|'), 'gm');

/** `mark` is in every match, and quicker to look for. */
function mentions(body: string, pattern: RegExp, mark: string): Mention[] {
  if (!body.includes(mark)) return [];
  return [...body.matchAll(pattern)].map((match) => ({ text: match[1] ?? match[2] ?? '', offset: match.index }));
}

/** These may lie in code: `outsideCode` tells. */
export function linksIn(body: string): Mention[] {
  return [...mentions(body, INLINE_LINK, ']('), ...mentions(body, DEFINITION, ']:')];
}

export function citationsIn(body: string): Mention[] {
  return mentions(body, CITATION, '[^');
}

export function headingsIn(body: string, level: string): Mention[] {
  return mentions(body, new RegExp(`^ {0,3}#{${level}}[ \\t]+(.*)`, 'gm'), '#');
}

export function outsideCode<T extends Mention>(body: string, found: readonly T[]): readonly T[] {
  if (found.length === 0) return found;
  const isCode = new Uint8Array(body.length);
  for (const { index, 0: text } of body.matchAll(CODE)) isCode.fill(1, index, index + text.length);
  return found.filter(({ offset }) => !isCode[offset]);
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A `%` that starts no escape is part of the name.
    return path;
  }
}

export function isUrl(target: string): boolean {
  return /^([a-z][a-z0-9+.-]+:|\/\/)/i.test(target);
}

/** `path` as seen from `folder`, as a path from the project's root; nothing if it leads out of the project. */
export function resolveIn(folder: string, path: string): string | undefined {
  const resolved = posix.normalize(`./${inFolder(folder, path.replaceAll('\\', '/'))}`).replace(/\/$/, '');
  return /^\.\.?(\/|$)/.test(resolved) || resolved.includes('\0') ? undefined : resolved;
}

/** The file that a path in a page names: from the bundle's root if it starts with a slash, else from the page. */
export function resolveFrom({ path, bundle }: Pick<Page, 'path' | 'bundle'>, written: string): string | undefined {
  return resolveIn(written.startsWith('/') ? bundle : posix.dirname(path), written);
}

/** Nothing for a link that is not to a file of the project. */
export function linkTarget(page: Page, link: string): string | undefined {
  const path = decoded(link.replace(/[#?].*/, ''));
  return path === '' || isUrl(link) ? undefined : resolveFrom(page, path);
}
