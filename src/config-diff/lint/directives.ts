// Finds the comments by which a change silences a linter for a whole file.
import type { Versions } from '../comparison.ts';
import { type Comment, commentsOf } from '../formats/tokens.ts';
import type { LocatedLoosening } from '../locate.ts';
import type { Linter, LintReader } from './linter.ts';
import { isOwnSource, saysItIsGenerated } from './source-files.ts';

const ALL_RULES = '*';

interface Directive {
  readonly comment: Comment;
  /** The name of a rule, or `ALL_RULES`. */
  readonly rule: string;
}

/** Returns both texts of a changed file. One is undefined if that version lacks the file. */
export type TextsReader = (path: string) => Promise<[string | undefined, string | undefined]>;

function commentsFor({ fileDirective, commentStyle }: Linter, text: string | undefined): Comment[] {
  if (text === undefined || !fileDirective.test(text)) return [];
  return commentsOf(commentStyle, text).filter((comment) => fileDirective.test(comment.text));
}

/** The comment by which a file asks for stricter checks than its project has. */
function optIn(text: string | undefined, linter: Linter, { optsIn }: LintReader): Comment | undefined {
  return commentsFor(linter, text).find((comment) => optsIn?.test(comment.text));
}

function directivesIn(text: string | undefined, linter: Linter, reader: LintReader): Directive[] {
  const comments = commentsFor(linter, text);
  return comments.flatMap((comment, index) => {
    const rules = reader.silencedBy(comment, comments.slice(index + 1));
    return (rules === 'all' ? [ALL_RULES] : rules).map((rule) => ({ comment, rule }));
  });
}

/** `suspects` are the changed files that may have gained a directive. */
export async function findSilencedFiles(
  { files }: Versions,
  textsOf: TextsReader,
  linter: Linter,
  suspects: ReadonlySet<string>,
): Promise<LocatedLoosening[]> {
  const reader = await linter.reader();
  const sources = files.filter(({ path }) => linter.sourceFiles.test(path));
  // A deleted file may live on under another name, with its directives.
  const ofDeleted: string[] = [];
  for (const { path } of sources.filter(({ after }) => !after)) {
    const [before] = await textsOf(path);
    ofDeleted.push(...directivesIn(before, linter, reader).map(({ rule }) => rule));
  }

  const found: LocatedLoosening[] = [];
  for (const { path } of sources.filter((file) => suspects.has(file.path) && isOwnSource(file.path))) {
    const [before, after = ''] = await textsOf(path);
    const known = new Set(directivesIn(before, linter, reader).map(({ rule }) => rule));
    if (known.has(ALL_RULES) || saysItIsGenerated(before ?? after)) continue;
    const dropped = optIn(before, linter, reader);
    if (dropped && !optIn(after, linter, reader)) {
      found.push({
        path,
        message: `This file no longer has \`${dropped.text}\`, so ${linter.name} lets more pass in it.`,
      });
      continue;
    }
    // A new file may have needs of its own. It only must not be left unchecked altogether.
    const counts = ({ rule }: Directive): boolean => (before === undefined ? rule === ALL_RULES : !known.has(rule));
    const directive = directivesIn(after, linter, reader).find(counts);
    if (!directive) continue;
    if (before === undefined && ofDeleted.includes(ALL_RULES)) {
      ofDeleted.splice(ofDeleted.indexOf(ALL_RULES), 1);
      continue;
    }
    const { comment, rule } = directive;
    const silenced = rule === ALL_RULES ? linter.name : `${linter.name}'s \`${rule}\``;
    const shown = comment.text.replace(/\s+/g, ' ');
    found.push({ path, line: comment.line, message: `\`${shown}\` now silences ${silenced} for the whole file.` });
  }
  return found;
}
