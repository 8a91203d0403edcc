import type { Pointer } from '../model/problem.ts';
import { ALWAYS_SUCCEED } from '../shell/programs.ts';
import type { Document } from './document.ts';

/** `npm test` and its like need no shell parser. */
function isPlainProgram(command: string): boolean {
  const [program = ''] = command.split(' ');
  const special =
    ALWAYS_SUCCEED.has(program.replace(/.*\//, '')) ||
    /^(exit|set|export|env|command|(.*\/)?(ba|z|da)?sh)$/.test(program);
  return /^[\w./-]+( +[\w./:=@,+*-]+)*$/.test(command) && !special;
}

/** Whether a shell line exits 0 whatever the programs in it find. */
export async function cannotFail(command: string): Promise<boolean> {
  return !isPlainProgram(command) && !(await import('./exit-status.ts')).canFail(command);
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
