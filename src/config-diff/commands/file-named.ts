import { folderOf } from '../path-names.ts';
import type { Project } from '../project.ts';
import type { Call } from './call.ts';

/** All up to the last variable or substitution that a slash follows, as in `$ROOT/` and `$(cd "$HERE/.." && pwd)/`. */
const COMPUTED_FOLDER = /^.*(\$\w+|[)}])\//;

/** The file that `word` names. A leading variable mostly stands for the root or the script's folder. */
export async function fileNamed(project: Project, { cwd, trail }: Call, word: string): Promise<string | undefined> {
  const tail = word.includes('$') ? word.replace(COMPUTED_FOLDER, '') : word;
  const folders = tail === word ? [cwd] : [folderOf(trail.at(-1) ?? ''), ''];
  for (const folder of folders) {
    const found = await project.first(folder, [tail, `${tail}.js`]);
    if (found) return found;
  }
  return undefined;
}
