// The repository's own programs, as commands name them.
import { folderOf } from '../names.ts';
import type { Project } from '../project.ts';
import type { TaskReader } from '../tasks/task.ts';
import { type Call, presence, through } from './call.ts';
import { callsOf } from './shell.ts';

const SHELL = /^((ba|z|da)?sh|source|\.)$/;

/** The file that `word` names. A leading variable mostly stands for the root or the script's folder. */
export async function fileNamed(project: Project, { cwd, trail }: Call, word: string): Promise<string | undefined> {
  const tail = word.replace(/^.*\$(\{[^}]*\}+|\([^)]*\)|\w+)\//, '');
  const folders = tail === word ? [cwd] : [folderOf(trail.at(-1) ?? ''), ''];
  for (const folder of folders) {
    const found = await project.first(folder, [tail, `${tail}.js`]);
    if (found) return found;
  }
  return undefined;
}

export function isShellScript(path: string, text: string): boolean {
  return text.startsWith('#!') ? /^#!.*\b(ba|z|da)?sh\b/.test(text) : !/\.(?!(ba)?sh$)\w+$/.test(path);
}

/** `sh FILE`, `sh -c TEXT` and `./FILE`. */
export const shellScript: TaskReader = async (project, call) => {
  const [program = '', ...args] = call.words;
  const isShell = SHELL.test(program);
  if (!isShell && !program.includes('/')) return undefined;
  const at = isShell ? args.findIndex((arg) => !/^[-+]|^pipefail$/.test(arg)) : -1;
  const flags = args.slice(0, Math.max(at, 0)).join(' ');
  const options = { errexit: /-[a-z]*e/.test(flags), pipefail: flags.includes('pipefail'), args: args.slice(at + 1) };
  if (/-[a-z]*c\b/.test(flags)) return callsOf(args[at] ?? '', call, options);

  const file = await fileNamed(project, call, args[at] ?? program);
  const text = file && (await project.text(file));
  if (!file || text === undefined || !(isShell || isShellScript(file, text))) return undefined;
  if (call.trail.includes(file)) return [];
  const context = through(call, file);
  return [presence(context), ...callsOf(text, context, options)];
};
