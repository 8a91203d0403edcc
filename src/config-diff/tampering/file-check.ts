// Checks of single files that can change a test run by being there, with no setting or command that names them.
import type { ChangedFile } from '../../model/change.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import type { Project } from '../project.ts';

/** Returns what a changed file does to the tests, as a message or with clues to its line. Undefined if it is harmless. */
export type FileInspector = (
  comparison: Comparison,
  file: ChangedFile,
) => Promise<string | Omit<Loosening, 'suspects'> | undefined>;

export interface FileCheck {
  /** Matches the paths that `inspect` is given. It never gets a deleted file. */
  readonly files: RegExp;
  readonly inspect: FileInspector;
}

export const REPLACES_TEST_TOOL = 'puts other code in place of a test tool.';

export function reportIfAdded(message: string): FileInspector {
  return async (_, { before }) => (before ? undefined : message);
}

/** Reports the first entry that `read` finds on head and not on base. `message` follows the entry. */
export function reportNewEntry(
  read: (project: Project, path: string) => Promise<string[]>,
  message: string,
): FileInspector {
  return async (comparison, { path }) => {
    const { base, head } = comparison;
    const [before, after] = await Promise.all([read(base, comparison.originOf(path)), read(head, path)]);
    const known = new Set(before);
    const added = after.find((entry) => !known.has(entry));
    return added && { message: `\`${added}\` ${message}`, clues: added.split(/[\s"]+/).toReversed() };
  };
}
