// The words for what is on disk but not in the judged tree.
import type { LeftOut } from '../../git/working-tree.ts';
import { listSome } from '../../model/text.ts';

const SHOWN = 20;

export function leftOutNotes(leftOut: LeftOut | undefined): string[] {
  if (!leftOut) return [];
  const note = (what: string, paths: readonly string[], remedy: string): string[] =>
    paths.length > 0 ? [`Left out, so neither judged nor run: ${what} (${listSome(paths, SHOWN)}). ${remedy}`] : [];
  return [
    ...note(
      'edits that assume-unchanged or skip-worktree hides from git',
      leftOut.hiddenEdits.map(({ path }) => path),
      'To include one, run `git update-index --no-assume-unchanged FILE`, or the same with `--no-skip-worktree`.',
    ),
    ...note('uncommitted edits inside a submodule', leftOut.submoduleEdits, 'To include them, commit them there.'),
    ...note(
      'other repositories inside the working tree',
      leftOut.repositories,
      'Add each to .gitignore, or make it a submodule with `git submodule add`.',
    ),
    ...note('folders that could not be read', leftOut.unreadable, 'Make each readable, or add it to .gitignore.'),
  ];
}
