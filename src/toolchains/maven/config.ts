import { dig, texts } from '../../config-diff/formats/data.ts';
import type { Project } from '../../config-diff/project.ts';
import type { Members } from '../../config-diff/tampering/workspace-members.ts';
import { reportDroppedMember } from '../../config-diff/tampering/workspace-members.ts';
import { reportShortenedWrapper } from '../../config-diff/tampering/wrapper-script.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { defaultGoal } from './tasks.ts';

const POM = /(^|\/)pom\.xml$/;

async function membersIn(project: Project, path: string): Promise<Members> {
  const pom = await project.data(path);
  return { listed: texts([pom, dig(pom, 'profiles', 'profile')], 'modules', 'module') };
}

export const CONFIG: ToolConfig = {
  taskRunners: [{ command: /^mvnw?( |$)/, read: defaultGoal }],
  installedPrograms: [/(^|\/)mvnw/],
  fileChecks: [
    { files: POM, inspect: reportDroppedMember({ manifest: POM, membersIn }) },
    { files: /(^|\/)mvnw$/, inspect: reportShortenedWrapper(/java/i, /-DskipTests|-Dmaven\.test\./g) },
  ],
};
