import { tokensOf } from '../../config-diff/formats/tokens.ts';
import type { Project } from '../../config-diff/project.ts';
import type { Members } from '../../config-diff/tampering/workspace-members.ts';
import { reportDroppedMember } from '../../config-diff/tampering/workspace-members.ts';
import { reportShortenedWrapper } from '../../config-diff/tampering/wrapper-script.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

/** The settings may compute what they include, so every name that they spell out counts. `:a:b` is the folder `a/b`. */
async function membersIn(project: Project, path: string): Promise<Members> {
  const strings = tokensOf('slash', `${await project.data(path)}`).filter(({ isString }) => isString);
  const folders = strings.map(({ text }) => text.replaceAll(':', '/').replace(/^\//, ''));
  return { listed: folders.filter((folder) => /^\w/.test(folder)) };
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
