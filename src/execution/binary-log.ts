import { stripVTControlCharacters } from 'node:util';
import wrapper from './probe/binary-wrapper.sh?raw';

/** How much of a binary's output is kept as the message of a failure. A finding shows less. */
export const MESSAGE_LINES = 20;

/** What the wrapper keeps of one test binary. */
export interface BinaryLog {
  /** Its package's folder. */
  readonly folder: string;
  readonly binary: string;
  /** Its arguments, joined by spaces. */
  readonly args: string;
  readonly lines: readonly string[];
  /** Nothing if it was killed. */
  readonly exitCode?: number;
}

export function parseBinaryLog(text: string): BinaryLog {
  // Under `go test -json`, the lines that matter start with a ^V.
  const [folder = '', binary = '', args = '', ...lines] = stripVTControlCharacters(text)
    .trimEnd()
    .replaceAll('\x16', '')
    .split('\n');
  const code = /^exit (\d+)$/.exec(lines.at(-1) ?? '')?.[1];
  return { folder, binary, args, lines: code ? lines.slice(0, -1) : lines, exitCode: code ? Number(code) : undefined };
}

/** The script through which a runner starts its test binaries. `functions` are those that probe/binary-wrapper.sh needs. */
export function binaryWrapper(runner: string, functions: string): string {
  return `#!/bin/sh\n_runner=${runner}\n${functions}\n${wrapper}`;
}
