// Runs one command, and sees to it that no crash and no lost output ends in an exit code that reads as a verdict.
import { watchOutput } from '../system/output.ts';

/** `fail` reports an error, and sets the exit code. */
export function runToEnd(command: () => Promise<void>, fail: (error: unknown) => Promise<void>): void {
  const isOutputLost = watchOutput();
  // Node's own exit code for a crash is 1, which would read as a verdict.
  process.on('uncaughtException', (error) => fail(error).finally(() => process.exit(2)));
  // If the work were ever left hanging, Node would exit 0 on its own.
  let finished = false;
  process.on('exit', () => {
    if (!finished || isOutputLost()) process.exitCode = 2;
  });
  command()
    .catch(fail)
    .finally(() => {
      finished = true;
    });
}
