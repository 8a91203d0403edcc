import { normalizeCode, tokensOf } from '../../config-diff/formats/tokens.ts';
import { foldersAbove } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import type { Members } from '../../config-diff/tampering/workspace-members.ts';
import { reportDroppedMember } from '../../config-diff/tampering/workspace-members.ts';
import { reportShortenedWrapper } from '../../config-diff/tampering/wrapper-script.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

/** `project(":web").projectDir = file("apps/web")`, once it is normalized. */
const PROJECT_FOLDER = /project\("([^"]+)"\)\.projectDir=[^"]{0,60}"(?:\$\{?\w+\}?\/)?([^"]+)"/g;

function asFolder(projectPath: string): string {
  return projectPath.replaceAll(':', '/').replace(/^\//, '');
}

/** A project lies in the folder of its parent, which the settings may have put elsewhere. */
function belowMovedParent(folder: string, moved: ReadonlyMap<string, string>): string[] {
  const parent = foldersAbove(folder).findLast((above) => moved.has(above));
  return parent === undefined ? [] : [`${moved.get(parent)}${folder.slice(parent.length)}`];
}

/** The settings may compute what they include, so every name that they spell out counts. `:a:b` is the folder `a/b`. */
async function membersIn(project: Project, path: string): Promise<Members> {
  const code = `${await project.data(path)}`;
  const strings = tokensOf('slash', code).filter(({ isString }) => isString);
  const folders = strings.map(({ text }) => asFolder(text)).filter((folder) => /^\w/.test(folder));
  const placed = normalizeCode('slash', code).matchAll(PROJECT_FOLDER);
  const moved = new Map(Array.from(placed, ([, name = '', folder = '']) => [asFolder(name), folder]));
  return { listed: [...folders, ...moved.values(), ...folders.flatMap((folder) => belowMovedParent(folder, moved))] };
}

export const CONFIG: ToolConfig = {
  installedPrograms: [/(^|\/)gradlew/],
  fileChecks: [
    {
      files: /(^|\/)settings\.gradle(\.kts)?$/,
      inspect: reportDroppedMember({ manifest: /(^|\/)build\.gradle(\.kts)?$/, membersIn }),
    },
    { files: /(^|\/)gradlew$/, inspect: reportShortenedWrapper(/java/i, /-x test\b/g) },
  ],
};
