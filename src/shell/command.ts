// What a walk through a shell script takes, and what it gives.
import type { Variables } from './variables.ts';

/** A word as the script has it: without its quotes, and not expanded. */
export interface WrittenWord {
  readonly value: string;
  /** Its position in the script, with the quotes. */
  readonly start: number;
  readonly end: number;
}

/** The program that a command starts in the end. For `env CI=1 npx jest --ci` that is `jest --ci`. */
export interface StartedProgram {
  /** As the command names it, perhaps with a folder. */
  readonly path: string;
  /** Without a folder, a version or an ending such as `.exe`. */
  readonly name: string;
  readonly args: readonly string[];
  /** Includes the variables that the launchers set. */
  readonly env: Variables;
}

export type CommandRole =
  /** An ordinary command. */
  | 'program'
  /** The shell handles it itself, as it does `cd`, `exit`, `[[ ]]` and the call of a function. */
  | 'shell'
  /** It only supplies text to another command, as `date` does in `echo "$(date)"`. */
  | 'substitution'
  /** It is in a function that the script does not call itself. */
  | 'uncalled';

/** What happens when a command fails. */
export type FailureEffect =
  | 'fails-script'
  | 'ignored'
  /** Its exit status is ignored, but the script searches output for failures. */
  | 'output-searched'
  /** The command never runs. */
  | 'unreached';

export interface SimpleCommand {
  readonly role: CommandRole;
  /** Expanded and split, with the launchers. Empty for a command that is only a redirection. */
  readonly words: readonly string[];
  /** Empty if the command is in a string that is parsed again, where positions are not those of the script. */
  readonly written: readonly WrittenWord[];
  readonly started: StartedProgram;
  readonly env: Variables;
  readonly cwd: string;
  /** The files that its output is redirected to. */
  readonly writes: readonly string[];
  /** The text of its here-document or here-string. */
  readonly input?: string;
  /** When it runs, in words that can follow "runs", such as "only if `[ -n "$CI" ]`". */
  readonly conditions: readonly string[];
  readonly failure: FailureEffect;
  /** Exit codes other than 0 that the script takes for success, as it does 5 in `pytest || [ $? -eq 5 ]`. */
  readonly acceptedExitCodes?: readonly number[];
  /** Set if the command calls a function that a sourced file defines, or is in the body of one. */
  readonly sourcedFunction?: 'call' | 'body';
}

/** A file that a script reads with `source`. */
export interface SourcedFile {
  readonly text: string;
  /** Whether the script's calls of the file's functions are followed. Otherwise they look like programs. */
  readonly followsFunctions: boolean;
}

export interface ShellLimits {
  /** How deeply blocks, substitutions and calls of functions may nest. */
  readonly depth: number;
  /** How deeply `sh -c` and `eval` may nest. */
  readonly shells: number;
  readonly commands: number;
  /** How many characters all variables may expand to together. */
  readonly expansion: number;
  /** How many conditions one command may run under. */
  readonly conditions: number;
}

export const SHELL_LIMITS: ShellLimits = {
  depth: 200,
  shells: 8,
  commands: 100_000,
  expansion: 32 << 20,
  conditions: 1000,
};

/** Stands for text that is only known when the script runs. No real word can hold this character. */
export const UNKNOWN = '\0';

export interface WalkOptions {
  readonly cwd?: string;
  readonly env?: Variables;
  /** Whether the shell starts with `set -e`. */
  readonly errexit?: boolean;
  readonly pipefail?: boolean;
  /** What `"$@"` stands for. */
  readonly args?: readonly string[];
  /**
   * By default, text that is only known at run time becomes `UNKNOWN`. With `guess`, an unknown variable stays as it
   * is written, `${A:-b}` gives `b`, and a loop's variable stands for all of its values at once.
   */
  readonly guess?: boolean;
  /** Lists `sh -c TEXT` and `eval TEXT` as ordinary commands. By default the walk goes on into the text. */
  readonly stopAtShells?: boolean;
  /**
   * Does not follow the call of a function that only supplies text, as in `echo "$(version)"`. Nothing in it could have
   * the role `program`, or change the shell around it.
   */
  readonly stopAtTextFunctions?: boolean;
  /** Returns the folder after a `cd`. `target` is undefined for `cd -` and `popd`. */
  readonly changeFolder?: (cwd: string, target: string | undefined) => string;
  /**
   * By the word that follows `source`. The script gets the variables and functions of such a file. The `source` is
   * still listed as a program, which stands for the file's own commands.
   */
  readonly sourcedFiles?: ReadonlyMap<string, SourcedFile>;
  readonly limits?: Partial<ShellLimits>;
  /**
   * How many commands may be visited in second and later calls of functions. Every other command is visited once, so
   * this keeps the cost linear in the size of the script.
   */
  readonly mostRepeats?: number;
}

export interface WalkedScript {
  /** In the order in which they would run. */
  readonly commands: readonly SimpleCommand[];
  /** Whether the script can exit with a status other than 0. True as well if the walk could not read all of it. */
  readonly canFail: boolean;
  readonly hasSyntaxError: boolean;
  /** The first limit that the script went past. The walk skips what lies past it, and goes on with the rest. */
  readonly exceededLimit?: keyof ShellLimits;
  /** The script went past `mostRepeats`, and later calls of functions were not followed. */
  readonly repeatsTooMuch: boolean;
}
