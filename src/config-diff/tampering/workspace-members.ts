// A workspace can stop building, and so testing, a member that is still there.
import { fitsWildcard, folderOf, resolved, within } from '../path-names.ts';
import { indexByWords } from '../pattern-index.ts';
import type { Project } from '../project.ts';
import type { FileInspector } from './file-check.ts';

/** Patterns for the parts of a build, from the folder of the file that lists them. */
export interface Members {
  readonly listed: readonly string[];
  readonly excluded?: readonly string[];
}

export interface WorkspaceFormat {
  /** Matches the path of the file that makes a folder a member. */
  readonly manifest: RegExp;
  membersIn(project: Project, path: string): Promise<Members>;
  /** Tells whether a member has tests. By default, it has if it holds a test file. */
  readonly hasTests?: (project: Project, folder: string) => Promise<boolean>;
}

function folderMatcher(written: readonly string[]): (folder: string) => boolean {
  const patterns = written.map((pattern) => resolved('', pattern));
  const candidates = indexByWords(patterns, (pattern) => pattern.match(/\w+/g) ?? []);
  return (folder) => candidates(folder).some((pattern) => fitsWildcard(pattern, folder));
}

function memberMatcher({ listed, excluded = [] }: Members): (folder: string) => boolean {
  const isListed = folderMatcher(listed);
  const isExcluded = folderMatcher(excluded);
  return (folder) => isListed(folder) && !isExcluded(folder);
}

async function holdsTestFile(project: Project, folder: string): Promise<boolean> {
  return (await project.paths(folder)).some((path) => project.isTestFile(within(folder, path) ?? ''));
}

export function reportDroppedMember({ manifest, membersIn, hasTests = holdsTestFile }: WorkspaceFormat): FileInspector {
  return async ({ base, head }, { path }) => {
    const [before, after] = await Promise.all([membersIn(base, path), membersIn(head, path)]);
    if (head.parseErrors.has(path) || JSON.stringify(before) === JSON.stringify(after)) return undefined;
    const root = folderOf(path);
    const paths = (await head.paths(root)).map((file) => within(root, file) ?? file);
    const folders = paths.filter((file) => manifest.test(file)).map(folderOf);
    const wasMember = memberMatcher(before);
    const isMember = memberMatcher(after);
    for (const folder of folders) {
      const isDropped = folder !== '' && wasMember(folder) && !isMember(folder);
      if (isDropped && (await hasTests(head, resolved(root, folder)))) {
        return `${folder} is no longer part of the workspace, so its tests no longer run.`;
      }
    }
    return undefined;
  };
}
