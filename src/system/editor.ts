import { spawnSync } from 'node:child_process';
import { shellWord } from '../model/text.ts';
import { commandEnvironment } from './environment.ts';

/** Hands the terminal to the user's editor, whose setting is a shell line. Returns whether it ended well. */
export function editFiles(cwd: string, paths: readonly string[]): boolean {
  const windows = process.platform === 'win32';
  const editor = process.env.VISUAL || process.env.EDITOR || (windows ? 'notepad' : 'vi');
  const words = paths.map((path) => (windows ? `"${path}"` : shellWord(path)));
  const options = { env: commandEnvironment(cwd), cwd, shell: true, stdio: 'inherit' } as const;
  return spawnSync([editor, ...words].join(' '), options).status === 0;
}
