// Links, citations and headings in a page's text.
import { posix } from 'node:path';
import { inFolder } from './bundles.ts';
import type { Page } from './concept.ts';

export interface Mention {
  readonly text: string;
  /** Where it starts in the body. */
  readonly offset: number;
}

const INLINE_LINK = /\]\([ \t]*(?:<([^<>\n]{1,2000})>|((?:[^\s()]|\([^\s()]{0,200}\)){1,2000}))(?=\)|\s+["'()])/g;
const DEFINITION = /^ {0,3}\[[^^\]\n][^\]\n]{0,999}\]:[ \t]*(?:<([^<>\n]+)>|(\S+))(?=[ \t]*$|[ \t]+["'(])/gm;
const CITATION = /(?<!\\)\[\^([^\]\s[]{1,200})\]/g;
/** The Markdown parser's time is not linear on every input. */
const MAX_PARSED = 1 << 16;

function mentions(body: string, pattern: RegExp): Mention[] {
  return [...body.matchAll(pattern)].map((match) => ({ text: match[1] ?? match[2] ?? '', offset: match.index }));
}

/** These may lie in code: `outsideCode` tells, and is slow enough to be kept for those that matter. */
export function linksIn(body: string): Mention[] {
  return [...mentions(body, INLINE_LINK), ...mentions(body, DEFINITION)];
}

export function citationsIn(body: string): Mention[] {
  return mentions(body, CITATION);
}

export function headingsIn(body: string, level: string): Mention[] {
  return mentions(body, new RegExp(`^ {0,3}#{${level}}[ \\t]+(.*)`, 'gm'));
}

interface Node {
  readonly type: string;
  readonly children?: readonly Node[];
  readonly position?: { readonly start: { readonly offset?: number }; readonly end: { readonly offset?: number } };
}

async function codeRanges(body: string): Promise<(readonly [number, number])[]> {
  if (body.length > MAX_PARSED) {
    const fences = [...body.matchAll(/^ *(```|~~~)[\s\S]*?(?:^ *\1|(?![\s\S]))|`[^`\n]+`/gm)];
    return fences.map((match) => [match.index, match.index + match[0].length]);
  }
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  const nodes: Node[] = [fromMarkdown(body)];
  for (const node of nodes) for (const child of node.children ?? []) nodes.push(child);
  return nodes
    .filter(({ type }) => type === 'code' || type === 'inlineCode' || type === 'html')
    .map(({ position }) => [position?.start.offset ?? 0, position?.end.offset ?? 0]);
}

export async function outsideCode<T extends Mention>(body: string, found: readonly T[]): Promise<readonly T[]> {
  if (found.length === 0 || !/[`<\t]|~~~| {4}/.test(body)) return found;
  const isCode = new Uint8Array(body.length);
  for (const [start, end] of await codeRanges(body)) isCode.fill(1, start, end);
  return found.filter(({ offset }) => !isCode[offset]);
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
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
