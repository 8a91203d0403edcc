// What the gate knows about a test runner: how it is started, where it is set up, and what each option can do.
import type { Call } from '../commands/call.ts';

/**
 * What an option does to the tests. A flag and a key of the same name, in any spelling, are one option.
 * - `match`: file patterns that replace the runner's own. `within`: folders or patterns that confine it.
 * - `exclude`: file patterns to leave out.
 * - `only`: picks tests by name or tag. `skip`: any new value takes tests away or replaces part of the runner.
 * - `load`: code to run beside the tests. `redirect`: modules to put in place of others.
 * - `lenient`: a switch that lets more pass. `strict`: a switch or list that lets less pass.
 * - `floor` and `ceiling`: a number that may not fall, or rise.
 * - `flags`: holds further flags. `config`: names the file that holds the settings.
 */
export type Effect =
  | 'match'
  | 'within'
  | 'exclude'
  | 'only'
  | 'skip'
  | 'load'
  | 'redirect'
  | 'lenient'
  | 'strict'
  | 'floor'
  | 'ceiling'
  | 'flags'
  | 'config';

/** A file that can set a runner up. */
export interface ConfigFile {
  readonly names: readonly string[];
  /** Further files of this kind, which count when a command names them or they change. */
  readonly also?: RegExp;
  /** The runner's part of the file's data: settings, or a line of flags. An empty list if it has none. */
  readonly part?: (data: unknown) => unknown[];
  /** Read only if no file before it sets the runner up. */
  readonly isFallback?: true;
}

export interface RunnerSettings {
  readonly name: string;
  /** Runners of one family can take each other's place. */
  readonly family: string;
  /** Matches the start of a command line that runs it. What it matches is no argument. */
  readonly command?: RegExp;
  /** Option names, separated by spaces. `_` is the arguments without a flag, and `a.*` whatever is below `a`. */
  readonly options: Readonly<Partial<Record<Effect, string>>>;
  /** Short or older names, each as `short=long`. */
  readonly aliases?: string;
  /** Harmless flags that take no value. */
  readonly switches?: string;
  /** Options whose patterns are regular expressions. */
  readonly expressions?: string;
  /** Options whose patterns fit a name in any folder. */
  readonly names?: string;
  /** Matches `key=value` for an option that is harmless with that value. */
  readonly harmless?: RegExp;
  /** The files that it runs when told nothing, from where it starts. */
  readonly collects?: RegExp;
  /** The option without which it stays out of subfolders. */
  readonly descendsWith?: string;
  readonly sources?: readonly ConfigFile[];
  /** Its settings can list `projects`, each with settings of its own. */
  readonly hasProjects?: true;
  /** Environment variables that hold flags. */
  readonly variables?: readonly string[];
  /** Rewrites arguments that the general reading would get wrong. */
  readonly prepare?: (args: readonly string[]) => string[];
  /** Drops the options that others cancel. */
  readonly settle?: (options: readonly Option[]) => Option[];
}

export interface Option {
  /** In lower case, without dashes and underscores. */
  readonly key: string;
  /** As it was written. */
  readonly label: string;
  readonly effect: Effect;
  readonly value: string;
  /** The file of settings that it comes from, if not from the command line. */
  readonly file?: string;
  /** Tells the runner's projects apart, if it holds for only one. */
  readonly project?: number;
}

/** A command that starts a runner, with all that is set for it. */
export interface RunnerInvocation extends Call {
  readonly runner: RunnerSettings;
  readonly options: readonly Option[];
  /** The files of settings that it reads. */
  readonly sources: readonly string[];
}
