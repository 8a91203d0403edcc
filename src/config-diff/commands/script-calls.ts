// The calls of a shell script, with what other files of the project say about them.
import type { SourcedFile } from '../../shell/command.ts';
import { SOURCE_COMMANDS } from '../../shell/sourced-files.ts';
import { isProduct } from '../product-code.ts';
import type { Project } from '../project.ts';
import type { Call, CallContext } from './call.ts';
import { fileNamed } from './file-named.ts';
import { isLargeScript } from './large-scripts.ts';
import { withoutOptInConditions } from './opt-in-conditions.ts';
import { callsOf, type ShellOptions } from './shell-calls.ts';

/** The project's files that `calls` read with `source`, by the word that names them. Code under test is left out. */
async function filesSourcedBy(project: Project, calls: readonly Call[]) {
  const files = new Map<string, SourcedFile & { readonly path: string }>();
  for (const call of calls) {
    const [program = '', name] = call.words;
    if (!SOURCE_COMMANDS.has(program) || name === undefined) continue;
    const path = await fileNamed(project, call, name);
    if (!path || call.trail.includes(path) || isProduct(project, path)) continue;
    // The file is read for each `source`, so that the work on it counts towards the limit each time.
    const text = (await project.script(path)) ?? '';
    files.set(name, { path, text, followsFunctions: !isLargeScript(text) });
  }
  return files;
}

export async function callsOfScript(
  project: Project,
  script: string,
  context: CallContext,
  options: ShellOptions,
): Promise<Call[]> {
  let calls = callsOf(script, context, options);
  const sourcedFiles = await filesSourcedBy(project, calls);
  if (sourcedFiles.size > 0) {
    const paths = [...(context.sourcedFiles ?? []), ...Array.from(sourcedFiles.values(), ({ path }) => path)];
    calls = callsOf(script, { ...context, sourcedFiles: paths }, { ...options, sourcedFiles });
  }
  return withoutOptInConditions(project, calls);
}
