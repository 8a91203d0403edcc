// Findings for what the gate could not read: input past a limit, and files that are not valid in their format.
import type { Comparison, Loosening } from './comparison.ts';
import type { LimitError } from './limits.ts';
import { memoizedByName } from './memory.ts';
import { CI_FILES } from './paths.ts';

/** No build would accept such a file if it is damaged, so a new one that is must be a fixture. */
const STRICT_MARKUP = /\.(\w\wproj|props|targets)$/;
const USES_SLASHES = /\.([cm]?[jt]sx?|json[c5]?|go|rs|java|gradle|kts)$/;
/** Lines with nothing but a comment, in which nothing ends a string or another comment that the line may be part of. */
const SLASH_COMMENT = /^\s*(\/\/(?!go:)(?!.*(\*\/|`|\$\{)).*)?$/;
const HASH_COMMENT = /^\s*(#(?!!)(?!.*("""|'''|\$\(|`)).*)?$/;

function withoutCommentLines(path: string, text: string): string {
  const comment = USES_SLASHES.test(path) ? SLASH_COMMENT : HASH_COMMENT;
  const lines = text.split('\n');
  // After a backslash, a comment or an empty line cuts the command short.
  return lines.filter((line, at) => !comment.test(line) || lines[at - 1]?.endsWith('\\')).join('\n');
}

/** Whether the change does more to a file than to add, edit or remove empty lines and lines of comment. */
const changesCode = memoizedByName(async ({ base, head, changed }: Comparison, path: string) => {
  if (!changed.has(path)) return false;
  const [before, after] = await Promise.all([base.textIfSmall(path), head.textIfSmall(path)]);
  if (before === undefined || after === undefined) return true;
  return withoutCommentLines(path, before) !== withoutCommentLines(path, after);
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
  for (const [path, fault] of head.faults) {
    const wasUnread = base.faults.has(path);
    // GitHub runs nothing of a broken workflow. Another service may accept what the gate cannot read.
    const mayHideTests =
      blamed.has(path) || head.tools.files.is('dedicated', path) || (wasUnread && CI_FILES.includes(path));
    if (/\.ya?ml$/.test(path) && !mayHideTests) continue;
    if (STRICT_MARKUP.test(path) && !changed.get(path)?.before) continue;
    if (wasUnread && !(await changesCode(comparison, path))) continue;
    const message = `This file can bear on how the tests run, and it could not be read: ${fault.replace(/\.$/, '')}.`;
    findings.push({ suspects: [path], message });
  }
  return findings;
}
