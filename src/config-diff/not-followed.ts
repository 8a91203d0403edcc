// Findings for what the gate could not read: input past a limit, and files that are not valid in their format.

import { memoizedByName } from './cache.ts';
import type { Comparison, Loosening } from './comparison.ts';
import type { CommentStyle } from './formats/tokens.ts';
import type { LimitError } from './limits.ts';

/**
 * Lines with nothing but a comment, in which nothing ends a string or another comment that the line may be part of.
 * Directives such as `//go:build` and `#!/bin/sh` are code.
 */
const COMMENT_LINE: Readonly<Record<CommentStyle, RegExp>> = {
  slash: /^\s*(\/\/(?![a-z]+:[a-z])(?!.*(\*\/|`|\$\{)).*)?$/,
  hash: /^\s*(#(?!!)(?!.*("""|'''|\$\(|`)).*)?$/,
};

function withoutCommentLines(style: CommentStyle, text: string): string {
  const comment = COMMENT_LINE[style];
  const lines = text.split('\n');
  // After a backslash, a comment or an empty line cuts the command short.
  return lines.filter((line, at) => !comment.test(line) || lines[at - 1]?.endsWith('\\')).join('\n');
}

/** Whether the change does more to a file than to add, edit or remove empty lines and lines of comment. */
const changesCode = memoizedByName(async ({ base, head, changed }: Comparison, path: string) => {
  if (!changed.has(path)) return false;
  const [before, after] = await Promise.all([base.textIfSmall(path), head.textIfSmall(path)]);
  if (before === undefined || after === undefined) return true;
  const style = head.tools.files.commentStyleOf(path);
  return withoutCommentLines(style, before) !== withoutCommentLines(style, after);
});

/** Blames the first file with a change of code among those that were being read, or else among the `suspects`. */
export async function notFollowed(
  comparison: Comparison,
  { files, message: reason }: LimitError,
  suspects: readonly string[],
): Promise<Loosening[]> {
  for (const path of [...files, ...suspects]) {
    if (!(await changesCode(comparison, path))) continue;
    const source = files[0] ?? 'the test command';
    const subject = source === path ? 'This file' : `This file can bear on how the tests run, and ${source}`;
    const message = `${subject} could not be followed, because ${reason}. The change may loosen the tests unseen.`;
    return [{ suspects: [path], message, isPastLimit: true }];
  }
  return [];
}

/** The files that could not be parsed. A broken workflow that ran no tests takes none away. */
export async function notParsed(comparison: Comparison, found: readonly Loosening[]): Promise<Loosening[]> {
  const { base, head, changed } = comparison;
  const blamed = new Set(found.flatMap(({ suspects }) => suspects));
  const findings: Loosening[] = [];
  for (const [path, parseError] of head.parseErrors) {
    const wasUnread = base.parseErrors.has(path);
    const { files } = head.tools;
    const mayStillRun = wasUnread && files.is('acceptedIfUnparsed', path);
    const mayHideTests = blamed.has(path) || files.is('dedicated', path) || mayStillRun;
    if (/\.ya?ml$/.test(path) && !mayHideTests) continue;
    if (files.is('rejectedIfDamaged', path) && !changed.get(path)?.before) continue;
    if (wasUnread && !(await changesCode(comparison, path))) continue;
    const message = `This file can bear on how the tests run, and it could not be read: ${parseError.replace(/\.$/, '')}.`;
    findings.push({ suspects: [path], message });
  }
  return findings;
}
