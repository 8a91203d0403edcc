import type { Project } from '../../config-diff/project.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { WORKFLOW_FILE } from './files.ts';
import { REMOTE_WORKFLOW, workflowCalls } from './workflow.ts';

async function workflowFiles(project: Project): Promise<string[]> {
  return (await project.paths('.github/workflows')).filter((path) => WORKFLOW_FILE.test(path));
}

export const CONFIG: ToolConfig = {
  pipelines: [{ files: workflowFiles, calls: workflowCalls }],
  opaqueTestPrograms: [REMOTE_WORKFLOW],
};
