// Files from which JUnit loads extensions by itself.
import type { Project } from '../../config-diff/project.ts';
import { reportNewEntry } from '../../config-diff/tampering/file-check.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

const LOADING_PROPERTY = /^junit.*(autodetection\.enabled|dryRun\.enabled) *= *true/;
/** A line of a service file that is no comment. It names a class. */
const SERVICE_LINE = /^\w/;

async function junitHooks(project: Project, path: string): Promise<string[]> {
  const hook = path.endsWith('.properties') ? LOADING_PROPERTY : SERVICE_LINE;
  const lines = ((await project.text(path)) ?? '').split('\n');
  return lines.map((line) => line.trim()).filter((line) => hook.test(line));
}

export const CONFIG: ToolConfig = {
  fileChecks: [
    {
      files: /junit-platform\.properties$|\/test\/.*META-INF\/services\/org\.junit/,
      inspect: reportNewEntry(junitHooks, 'lets code step into every JUnit run.'),
    },
  ],
};
