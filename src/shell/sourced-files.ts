// `source FILE`: the script gets the variables and functions of another file.
import { type Frame, inSubshell } from './state.ts';
import { SUCCESS } from './status.ts';

export const SOURCE_COMMANDS: ReadonlySet<string> = new Set(['source', '.']);

/** Does nothing unless `words` read one of the walk's `sourcedFiles`. What such a file reads in turn is left out. */
export function takeInSourcedFile([program = '', name = '']: readonly string[], frame: Frame): void {
  const { walk, shell, script } = frame;
  const file = SOURCE_COMMANDS.has(program) ? walk.options.sourcedFiles?.get(name) : undefined;
  if (!file || script.isSourced || frame.isUnreached) return;

  const functions = file.followsFunctions ? shell.functions : new Map();
  // The file's own commands are no programs of this script, and their status does not count here.
  const inFile: Frame = { ...frame, role: 'substitution', script: { ...script, isSourced: true } };
  const visit = (inner: Frame) => {
    walk.visitText(file.text, inner);
    shell.env = inner.shell.env;
    return SUCCESS;
  };
  inSubshell(inFile, visit, { functions, nesting: shell.nesting + 1 });
}
