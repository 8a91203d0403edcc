// Reads the arguments of `sh` and of `set`. This file does not load the parser.

/** The options that bear on the exit status. One that the arguments do not mention is absent. */
export interface StatusOptions {
  errexit?: boolean;
  pipefail?: boolean;
}

export interface ShellArguments {
  readonly options: StatusOptions;
  /** With `-c`, the first operand is the script itself and not a file. */
  readonly hasInlineScript: boolean;
  readonly operands: readonly string[];
}

const LONG_OPTIONS_WITH_VALUE = new Set(['--rcfile', '--init-file']);

export function readShellArguments(args: readonly string[]): ShellArguments {
  const options: StatusOptions = {};
  let hasInlineScript = false;
  let at = 0;
  for (; at < args.length; at++) {
    const arg = args[at] ?? '';
    const turnsOn = arg.startsWith('-');
    if (!turnsOn && !arg.startsWith('+')) break;
    if (arg === '--') return { options, hasInlineScript, operands: args.slice(at + 1) };
    if (arg.startsWith('--')) {
      if (LONG_OPTIONS_WITH_VALUE.has(arg)) at++;
      continue;
    }
    if (arg.includes('c')) hasInlineScript = true;
    if (arg.includes('e')) options.errexit = turnsOn;
    if (arg.includes('o') || arg.includes('O')) {
      const name = args[++at];
      if (name === 'errexit' || name === 'pipefail') options[name] = turnsOn;
    }
  }
  return { options, hasInlineScript, operands: args.slice(at) };
}
