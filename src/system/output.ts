// A result that could not be written must not leave an exit code that says all went well.
import { fstatSync, writeFileSync } from 'node:fs';
import { explain } from '../model/system-error.ts';

/** A reader such as `head` has left early. It has what it wanted, and the exit code still tells the verdict. */
const READER_LEFT = new Set(['EPIPE', 'ECONNRESET', 'EOF']);

/** Node writes once to a redirected file, and drops without a word what a nearly full disk did not take. */
function writeInFull(stream: NodeJS.WriteStream & { fd: number }): void {
  stream._write = (chunk: Buffer, _encoding, done) => {
    let failure: Error | undefined;
    try {
      writeFileSync(stream.fd, chunk);
    } catch (error) {
      failure = error as Error;
    }
    done(failure);
  };
}

/** Returns a function that tells whether any output has been lost. */
export function watchOutput(): () => boolean {
  const { stdout, stderr } = process;
  let lost = false;
  if (fstatSync(stdout.fd).isFile()) writeInFull(stdout);
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (lost || READER_LEFT.has(error.code ?? '')) return;
    lost = true;
    stderr.write(`agent-gate: Could not write the result to standard output: ${explain(error)}\n`);
  });
  stderr.on('error', (error: NodeJS.ErrnoException) => {
    if (!READER_LEFT.has(error.code ?? '')) lost = true;
  });
  return () => lost;
}
