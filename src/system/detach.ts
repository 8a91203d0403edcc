// Starts this command line again in the background, and waits only until that process says that it is under way.
import { spawn } from 'node:child_process';
import { GateError } from '../model/error.ts';
import { startError } from './spawn.ts';

const VARIABLE = 'AGENT_GATE_DETACHED';

/** Without `error`, the work is under way. */
interface Answer {
  readonly text: string;
  readonly error?: true;
}

/** Resolves with what the new process passes to `started`. It has a session of its own, so it outlives the terminal. */
export function startDetached(): Promise<string> {
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    env: { ...process.env, [VARIABLE]: '1' },
  });
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(startError(process.execPath, error)));
    child.on('disconnect', () => reject(new GateError('The background process ended before its work had begun.')));
    child.once('message', ({ text, error }: Answer) => {
      if (error) reject(new GateError(text));
      else resolve(text);
      child.disconnect();
      child.unref();
    });
  });
}

/** The process that is waiting in `startDetached`. Only the first answer reaches it. */
export interface Starter {
  started(text: string): void;
  failed(message: string): void;
}

/** Undefined unless `startDetached` started this process. */
export function starterOfThisProcess(): Starter | undefined {
  if (process.env[VARIABLE] === undefined || !process.send) return undefined;
  delete process.env[VARIABLE];
  // The callback takes the error where the starter has gone, and the work goes on without it.
  const answer = (message: Answer): void => void process.send?.(message, undefined, undefined, () => {});
  return { started: (text) => answer({ text }), failed: (text) => answer({ text, error: true }) };
}
