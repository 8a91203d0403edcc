// Files that act by being there: they load themselves, or take the place of a runner or an assertion library.
import type { ChangedFile } from '../../model/change.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { matchesSome } from '../tools.ts';
import type { FileInspector } from './file-check.ts';
import { hasOnlyMoved } from './loaded-code.ts';
import { withImports } from './modules.ts';
import { newTricksIn, setupCodeFor } from './tricks.ts';

const AROUND_FIRST_WORD = /^\W|\W.*/g;

const findNewTrick: FileInspector = async (comparison, { path }) => {
  const { head } = comparison;
  const followsImports = setupCodeFor(head.tools, path).some(({ followsImportsOf }) => followsImportsOf?.test(path));
  const loaded = { before: [comparison.originOf(path)], after: [path] };
  for (const file of followsImports ? await withImports(head, path) : [path]) {
    const subject = file === path ? 'This file is loaded with the tests, and now' : `This file loads ${file}, which`;
    for (const trick of await newTricksIn(comparison, file)) {
      const { does, clue, actsOnlyOnNewTests } = trick;
      if (await actsOnlyOnNewTests?.(comparison, path)) continue;
      if (followsImports && (await hasOnlyMoved(comparison, loaded, file, trick))) continue;
      return { message: `${subject} ${does} (\`${clue}\`).`, clues: [clue, clue.replace(AROUND_FIRST_WORD, '')] };
    }
  }
  return undefined;
};

export async function checkFile(comparison: Comparison, file: ChangedFile): Promise<Loosening[]> {
  if (!file.after) return [];
  const { tools } = comparison.head;
  const checks = tools.all('fileChecks').filter(({ files }) => files.test(file.path));
  const inspectors = checks.map(({ inspect }) => inspect);
  if (matchesSome(tools.all('selfLoadingFiles'), file.path)) inspectors.unshift(findNewTrick);
  for (const inspect of inspectors) {
    const found = await inspect(comparison, file);
    if (found) return [{ suspects: [file.path], ...(typeof found === 'string' ? { message: found } : found) }];
  }
  return [];
}
