import type { Pointer } from '../model/problem.ts';
import { isPlainProgram } from '../shell/programs.ts';
import type { Document } from './document.ts';

/** Whether a shell line exits 0 whatever the programs in it find. */
export async function cannotFail(command: string): Promise<boolean> {
  if (isPlainProgram(command)) return false;
  const { walkScript } = await import('../shell/walk.ts');
  return !walkScript(command).canFail;
}

export async function checkCommand(document: Document<unknown>, pointer: Pointer, command: string): Promise<void> {
  if (/^[^'"]*\u00a0/.test(command)) {
    document.addProblem(pointer, 'The command has a no-break space.', 'Type an ordinary space there.');
  }
  if (!(await cannotFail(command))) return;
  document.addProblem(
    pointer,
    `\`${command}\` cannot fail, so it proves nothing.`,
    'Use a command that exits non-zero when the work is wrong. `|| true`, a last `; echo` and a pipe all hide that.',
  );
}
