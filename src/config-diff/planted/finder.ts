import type { ChangedFile } from '../../model/change.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import type { Project } from '../project.ts';

/** Says what a file does to the tests by being there, if anything. */
export type Finder = (
  comparison: Comparison,
  file: ChangedFile,
) => Promise<string | Omit<Loosening, 'suspects'> | undefined>;

/** Finders, each with the paths that it looks at. */
export type Finders = readonly (readonly [RegExp, Finder])[];

export const STANDS_IN = 'puts other code in place of a test tool.';

export function whenAdded(message: string): Finder {
  return async (_, { before }) => (before ? undefined : message);
}

/** Reports the first entry that `read` finds on head and not on base. */
export function newAmong(read: (project: Project, path: string) => Promise<string[]>, message: string): Finder {
  return async (comparison, { path }) => {
    const { base, head } = comparison;
    const [before, after] = await Promise.all([read(base, comparison.originOf(path)), read(head, path)]);
    const known = new Set(before);
    const fresh = after.find((one) => !known.has(one));
    return fresh && { message: `\`${fresh}\` ${message}`, clues: fresh.split(/[\s"]+/).toReversed() };
  };
}
