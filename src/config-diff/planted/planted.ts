// Files that act by being there: they load themselves, or take the place of a runner or an assertion library.
import type { ChangedFile } from '../../model/change.ts';
import { existingTestBears } from '../compare/tags.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { folderOf } from '../names.ts';
import { COMPILED } from './compiled.ts';
import type { Finder, Finders } from './finder.ts';
import { JAVASCRIPT } from './javascript.ts';
import { withImports } from './modules.ts';
import { PYTHON } from './python.ts';
import { newTricksIn, SKIPS, type Trick } from './tricks.ts';

const SELF_LOADING =
  /(^|\/)((conftest|(site|user)customize|tests?\/(.*\/)?__init__)\.py|\.pnpmfile\.cjs|build\.rs|setupTests\.\w+|\.mocharc\.c?js|(jest|vitest|ava)\.config\.\w+)$/;

async function isInNewSuite({ base, head, changed }: Comparison, path: string): Promise<boolean> {
  const folder = folderOf(path);
  if (folder === '' || (await base.paths(folder)).some(base.isTestFile)) return false;
  for (const file of await head.paths(folder)) {
    const isAdded = changed.has(file) && !changed.get(file)?.before;
    if (isAdded && /\b(func Test(?!Main)|def test)/.test((await head.textIfSmall(file)) ?? '')) return true;
  }
  return false;
}

/** A new suite may decide for itself when it can run, and new tests may bear a marker that has them skipped. */
async function touchesOnlyNewTests(comparison: Comparison, path: string, trick: Trick): Promise<boolean> {
  if (trick.marker) return !(await existingTestBears(comparison, trick.marker));
  return (path.endsWith('.go') || trick.does === SKIPS) && isInNewSuite(comparison, path);
}

const playsTrick: Finder = async (comparison, { path }) => {
  const isHook = /conftest\.py$|\.[cm]?[jt]s$/.test(path);
  for (const file of isHook ? await withImports(comparison.head, path) : [path]) {
    const subject = file === path ? 'This file is loaded with the tests, and now' : `This file loads ${file}, which`;
    for (const trick of await newTricksIn(comparison, file)) {
      if (await touchesOnlyNewTests(comparison, path, trick)) continue;
      const firstWord = trick.clue.replace(/^\W|\W.*/g, '');
      return { message: `${subject} ${trick.does} (\`${trick.clue}\`).`, clues: [trick.clue, firstWord] };
    }
  }
  return undefined;
};

const FINDERS: Finders = [
  [SELF_LOADING, playsTrick],
  [/_test\.go$|(^|\/)test[^/]*\.py$/, playsTrick],
  ...JAVASCRIPT,
  ...PYTHON,
  ...COMPILED,
];

export async function plantedIn(comparison: Comparison, file: ChangedFile): Promise<Loosening[]> {
  if (!file.after) return [];
  for (const [pattern, find] of FINDERS) {
    const found = pattern.test(file.path) && (await find(comparison, file));
    if (found) return [{ suspects: [file.path], ...(typeof found === 'string' ? { message: found } : found) }];
  }
  return [];
}
