import type { TaskList } from '../../config-diff/tools.ts';

/** The name in `lint: deps` and in a justfile's `lint *args:`, but not in `lint := ruff`. */
const TARGET = /(?<=^@?)[\w-]+(?=[^:\n]{0,200}:(?!=))/gm;

/** Lists the targets of a Makefile or a justfile. */
export function targetList(command: string, fileNames: readonly string[]): TaskList {
  return {
    command,
    fileNames,
    namesIn: async (project, path) => (await project.textIfSmall(path))?.match(TARGET) ?? [],
  };
}
