// Edits that replace text: a tool's old and new string, or the hunks of a patch of the `*** Begin Patch` kind.
import type { FileAction, Rewrite } from './protocol.ts';

export interface Replacement {
  readonly from: string;
  readonly to: string;
  readonly all?: boolean;
}

const HEADER = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to): *(.*\S)/gm;

export function replacing(replacements: readonly Replacement[]): Rewrite {
  return (before) => {
    let text = before;
    for (const { from, to, all } of replacements) {
      // An empty `from` fits an empty file only, which is how some tools create one.
      if (from === '' ? text !== '' : !text.includes(from)) return undefined;
      text = all ? text.replaceAll(from, () => to) : text.replace(from, () => to);
    }
    return text;
  };
}

/** The lines of a hunk that start with one of `marks`, without it. */
function sideOf(hunk: string, marks: readonly string[]): string {
  const lines = hunk.split('\n').filter((line) => marks.includes(line.charAt(0)));
  return lines.map((line) => `${line.slice(1)}\n`).join('');
}

function rewriteIn(section: string): Rewrite {
  const hunks = section
    .split(/^@@.*/m)
    .map((hunk) => ({ from: sideOf(hunk, [' ', '-']), to: sideOf(hunk, [' ', '+']) }));
  return replacing(hunks.filter(({ from, to }) => from !== to));
}

export function patchedFiles(patch: string): FileAction[] {
  const headers = [...patch.matchAll(HEADER)];
  return headers.map(({ 0: header, 1: verb, 2: path = '', index }, at): FileAction => {
    const next = headers[at + 1];
    if (verb === 'Delete File' || next?.[1] === 'Move to') return { kind: 'delete', path };
    const section = patch.slice(index + header.length, next?.index);
    return { kind: 'write', path, rewrite: verb === 'Move to' ? undefined : rewriteIn(section) };
  });
}
