// Reads the text of an issue, a commit message or a checklist as work to be done.
import { stripVTControlCharacters } from 'node:util';
import { isMapping } from '../model/digest.ts';

export interface ChecklistItem {
  /** As in spec-kit's `T012`. */
  readonly id?: string;
  readonly text: string;
  readonly isDone: boolean;
}

export interface Issue {
  readonly title: string;
  readonly body: string;
  readonly items: readonly ChecklistItem[];
  /** It is what `gh issue view` prints. Anyone can open an issue, so no command is ever taken from it. */
  readonly isFromTracker: boolean;
}

/** In a pipe, `gh issue view` prints lines of a name, a tab and a value, then `--`, then the body. */
const GH_HEADER = /^title:\t(.*)\n(?:[\w -]+:\t.*\n)*--(?:\n|$)/;
const FRONTMATTER = /^---\n(?:.*\n)*?---\n/;
const CHECKBOX = /^\s*(?:[-*+]|\d+[.)])\s+\[([ xX])\]\s+(.+)$/;
const ITEM_ID = /^\**([A-Z]{1,4}-?\d+[a-z]?)\b\**[:.]?\s*/;
/** Marks of spec-kit's, such as `[P]` and `[US1]`. */
const ITEM_MARKS = /^(?:\[\w+\]\s+)+/;
const FENCE = /^\s*(```|~~~)/;

/** Issue templates leave their instructions in comments. */
function withoutComments(text: string): string {
  const [first = '', ...rest] = text.split('<!--');
  return (
    first + rest.map((part) => (part.includes('-->') ? part.slice(part.indexOf('-->') + 3) : `<!--${part}`)).join('')
  );
}

function itemsIn(body: string): ChecklistItem[] {
  const items: ChecklistItem[] = [];
  let isInCode = false;
  for (const line of body.split('\n')) {
    if (FENCE.test(line)) isInCode = !isInCode;
    const [, mark, content] = (!isInCode && CHECKBOX.exec(line)) || [];
    const last = items.at(-1);
    if (content === undefined) {
      // An indented line goes on with the item above it.
      if (last && !isInCode && /^\s{2,}\S/.test(line))
        items[items.length - 1] = { ...last, text: `${last.text} ${line.trim()}` };
      continue;
    }
    const [start = '', id] = ITEM_ID.exec(content) ?? [];
    items.push({ id, text: content.slice(start.length).replace(ITEM_MARKS, '').trim(), isDone: mark !== ' ' });
  }
  return items;
}

/** What `gh issue view --json title,body` prints. */
function fromJson(text: string): { title: string; body: string } | undefined {
  try {
    const data: unknown = JSON.parse(text);
    return isMapping(data) && typeof data.title === 'string'
      ? { title: data.title, body: `${data.body ?? ''}` }
      : undefined;
  } catch {
    // It is ordinary text.
    return undefined;
  }
}

function fromTracker(text: string): { title: string; body: string } | undefined {
  const header = GH_HEADER.exec(text);
  return header ? { title: header[1] ?? '', body: text.slice(header[0].length) } : fromJson(text);
}

export function readIssue(pasted: string): Issue {
  // Text that is copied from a terminal has colour codes, and from a web page no-break spaces.
  const text = stripVTControlCharacters(pasted).replaceAll('\u00a0', ' ');
  const tracked = fromTracker(text);
  const [firstLine = '', ...rest] = tracked ? [] : withoutComments(text.replace(FRONTMATTER, '')).trim().split('\n');
  const startsWithItem = CHECKBOX.test(firstLine);
  const title = tracked?.title ?? (startsWithItem ? '' : firstLine.replace(/^#+\s+/, ''));
  const body = tracked
    ? withoutComments(tracked.body.replaceAll('\r\n', '\n'))
    : [...(startsWithItem ? [firstLine] : []), ...rest].join('\n');
  const tidy = body
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  return { title: title.trim(), body: tidy, items: itemsIn(body), isFromTracker: tracked !== undefined };
}
