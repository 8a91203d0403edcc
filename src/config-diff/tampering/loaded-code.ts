// Compares what the code that loads with the tests does, whichever file holds it and however that file gets loaded.
import { groupBy } from '../../model/collections.ts';
import type { Comparison } from '../comparison.ts';
import type { Project } from '../project.ts';
import { withImports } from './modules.ts';
import { allTricksIn, setupCodeFor, type Trick } from './tricks.ts';

/** The modules before a name, as in `cart.totals.` of `cart.totals.add`. */
const MODULE_PREFIX = /\b(\w+\.)+(?=\w)/g;

function behaviourOf({ does, clue }: Trick): string {
  return `${does}: ${clue.replace(MODULE_PREFIX, '').replaceAll("'", '"')}`;
}

/** `files`, the files that every run in the language of `path` loads, and what all those import. */
export async function filesLoadedWith(project: Project, files: readonly string[], path: string): Promise<Set<string>> {
  const always = await Promise.all(setupCodeFor(project.tools, path).map((code) => code.alwaysLoaded?.(project) ?? []));
  const imported = await Promise.all([...files, ...always.flat()].map((file) => withImports(project, file)));
  return new Set(imported.flat());
}

async function countIn(project: Project, files: readonly string[], path: string, trick: Trick): Promise<number> {
  const loaded = [...(await filesLoadedWith(project, files, path))];
  const tricks = await Promise.all(loaded.map((file) => allTricksIn(project, file)));
  return groupBy(tricks.flat(), behaviourOf).get(behaviourOf(trick))?.length ?? 0;
}

/** The files that a setting or a runner loads for the same tests, on base and on head. */
export interface LoadedFiles {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Whether a trick that is new to the file at `path` only moved there: the loaded code has it no more often than before. */
export async function hasOnlyMoved(
  { base, head }: Comparison,
  { before, after }: LoadedFiles,
  path: string,
  trick: Trick,
): Promise<boolean> {
  return (await countIn(head, after, path, trick)) <= (await countIn(base, before, path, trick));
}
