// Managed text carries a digest of itself in a comment. That tells an edit from an older release, with no ledger.
import { sha256 } from '../../model/digest.ts';
import type { Managed } from './managed.ts';

interface Stamped extends Pick<Managed, 'path' | 'purpose' | 'wanted' | 'isAddedByUpgrade' | 'executable'> {
  /** Ends in a newline. A function is given the file as it stands, to carry the user's choices over. */
  readonly content: string | ((current: string | undefined) => string);
  /** What opens and closes a comment; `#` unless given. */
  readonly comment?: readonly [open: string, close?: string];
}

interface WholeFile extends Stamped {
  /** For a file in which others may change something: its text without that. The first form is the one to stamp. */
  readonly stampedForms?: (text: string) => readonly [string, ...string[]];
}

interface Block extends Stamped {
  /** What a new file starts with. */
  readonly preamble?: string;
  /** The block goes right after this match at the file's start; without it, at the file's end. */
  readonly after?: RegExp;
}

const STAMP = /^.*agent-gate:managed v1 ([0-9a-f]{12}).*\n/m;
const BEGIN = /^.*agent-gate:begin v1 ([0-9a-f]{12}).*\n/m;
const END = /^.*agent-gate:end.*\n/m;

const digest = (content: string): string => sha256(content).slice(0, 12);

function contentOf({ content }: Stamped, current: string | undefined): string {
  return typeof content === 'string' ? content : content(current);
}

function commentLine({ comment }: Stamped, text: string): string {
  const [open = '#', close] = comment ?? [];
  return `${open} ${text}${close ? ` ${close}` : ''}\n`;
}

/** A file that is ours alone. A user who deletes the stamp takes it over. */
export function wholeFile({ stampedForms = (text) => [text], ...file }: WholeFile): Managed {
  return {
    ...file,
    standing(text) {
      const stamp = STAMP.exec(text)?.[1];
      if (!stamp) return 'theirs';
      return stampedForms(text.replace(STAMP, '')).map(digest).includes(stamp) ? 'intact' : 'edited';
    },
    install(current) {
      const content = contentOf(file, current);
      const [stamped] = stampedForms(content);
      const stamp = commentLine(file, `agent-gate:managed v1 ${digest(stamped)} (delete this line to own the file)`);
      return content.replace(/^(#!.*\n)?/, (shebang) => shebang + stamp);
    },
    remove: () => undefined,
  };
}

/** Lets `edit` count on a final newline, and leaves a file that had none without one. */
export function withFinalNewline(text: string, edit: (text: string) => string): string {
  return text === '' || text.endsWith('\n') ? edit(text) : edit(`${text}\n`).replace(/\n$/, '');
}

function findBlock(text: string): { before: string; after: string; intact: boolean } | undefined {
  const begin = BEGIN.exec(text);
  if (!begin) return undefined;
  const rest = text.slice(begin.index + begin[0].length);
  const end = END.exec(rest);
  return {
    before: text.slice(0, begin.index),
    // With its end marker gone, nothing tells our lines from the user's, so all of them stay.
    after: end ? rest.slice(end.index + end[0].length) : rest,
    intact: end !== null && begin[1] === digest(rest.slice(0, end.index)),
  };
}

/** Some lines of ours in a file that the user shares. */
export function block(file: Block): Managed {
  const { preamble = '', after } = file;
  return {
    ...file,
    standing(text) {
      const found = findBlock(`${text}\n`);
      if (!found) return 'absent';
      return found.intact ? 'intact' : 'edited';
    },
    install(current) {
      const content = contentOf(file, current);
      const ours = commentLine(file, `agent-gate:begin v1 ${digest(content)}`) + content;
      return withFinalNewline(current ?? preamble, (text) => {
        const offset = after ? (after.exec(text)?.[0].length ?? 0) : text.length;
        const place = findBlock(text) ?? { before: text.slice(0, offset), after: text.slice(offset) };
        return place.before + ours + commentLine(file, 'agent-gate:end') + place.after;
      });
    },
    remove(current) {
      const rest = withFinalNewline(current, (text) => {
        const found = findBlock(text);
        return found ? found.before + found.after : text;
      });
      return rest === preamble || rest === '' ? undefined : rest;
    },
  };
}
