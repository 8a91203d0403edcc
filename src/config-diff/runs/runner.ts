// What the gate knows about a test runner: how it is started, where it is set up, and what each option can do.
import type { Call } from '../commands/call.ts';
import type { Comparison } from '../comparison.ts';

/** What an option does to the tests. A flag and a key of the same name, in any spelling, are one option. */
export type Effect =
  /** File patterns that replace the runner's own. */
  | 'match'
  /** Folders or patterns that confine it. */
  | 'within'
  /** File patterns to leave out. */
  | 'exclude'
  /** It picks tests by name or tag. */
  | 'only'
  /** Any new value takes tests away, or replaces part of the runner. */
  | 'skip'
  /** Code to run beside the tests. */
  | 'load'
  /** Modules to put in place of others. */
  | 'redirect'
  /** A switch that lets more pass. */
  | 'lenient'
  /** A switch or list that lets less pass. */
  | 'strict'
  /** A number that may not fall. */
  | 'floor'
  /** A number that may not rise. */
  | 'ceiling'
  /** It holds further flags. */
  | 'flags'
  /** It names the file that holds the settings. */
  | 'config';

/** The name of the option that stands for the arguments without a flag, as in `pytest tests/unit`. */
export const POSITIONAL = '_';

/** A file that can set a runner up. */
export interface ConfigFile {
  readonly names: readonly string[];
  /** Further files of this kind, which count when a command names them or they change. */
  readonly also?: RegExp;
  /** Returns the runner's parts of the file's data: settings, or a line of flags. By default that is all of it. */
  readonly part?: (data: unknown) => unknown[];
  /** It is read only if no file before it sets the runner up. */
  readonly isFallback?: true;
  /** A file of any other name that a command names is read in the same way. */
  readonly takesAnyName?: true;
}

/** Runners of one family can take each other's place, as jest and vitest can. */
export interface RunnerFamily {
  /** What its programs check. `coverage` is a threshold, and `settings` is no program but affects the runs of others. */
  readonly checks: 'tests' | 'lint' | 'types' | 'coverage' | 'settings';
  /** Matches the source files that it can run. Without this, its runs are compared by their options alone. */
  readonly sourceFiles?: RegExp;
}

/** Tags on tests, by which an option can leave tests out. */
export interface Tags {
  /** Returns the tags that an option leaves out, if that is all it does. */
  leftOutBy(option: Option): string[];
  /** Files of code that can put a tag on any test, and what that looks like for these tags. */
  readonly addedBy?: { readonly files: RegExp; code(tags: readonly string[]): RegExp };
  /** For tags that are not written as annotations such as `@Tag("slow")`. */
  readonly syntax?: {
    /** Matches where a file gives a test one of these tags. */
    pattern(tags: readonly string[]): RegExp;
    /** Whether all that the pattern finds in the file on head is on tests that the base lacks. */
    isOnlyOnNewTests(comparison: Comparison, path: string, pattern: RegExp): Promise<boolean>;
  };
}

export interface RunnerSettings {
  /** For messages. If it is also the name of the runner's package, adding that package counts as a first set-up. */
  readonly name: string;
  readonly family: RunnerFamily;
  /** Matches the start of a command line that runs it. Its arguments are what follows the match. */
  readonly command?: RegExp;
  /** The names of the options that bear on the tests. `a.*` stands for whatever is below `a`. */
  readonly options: Readonly<Partial<Record<Effect, readonly string[]>>>;
  /** Short or older names, each with the name that `options` has. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Harmless flags that take no value. */
  readonly switches?: readonly string[];
  /** Switches with which it starts no test, besides `help`, `version` and `list`. */
  readonly dryRunOptions?: readonly string[];
  /** The switch with which it passes when it finds no test to run. */
  readonly emptyRunOption?: string;
  /** The exit code by which it says that it found no test to run, and that no failure gives. */
  readonly exitCodeWithoutTests?: number;
  /** Options whose patterns are regular expressions, and not globs. */
  readonly regexOptions?: readonly string[];
  /** Options whose patterns fit a name in any folder. */
  readonly anyFolderOptions?: readonly string[];
  /** Options that name the folder at which the other patterns start. */
  readonly rootOptions?: readonly string[];
  /** The option whose paths count only while the command line names none. */
  readonly defaultPathsOption?: string;
  /** The option without which it stays out of subfolders. */
  readonly descendsWith?: string;
  /** Matches `key=value` for an option that is harmless with that value. The key is spelt as in `Option`. */
  readonly harmless?: RegExp;
  /** Matches the files that it runs when it is given no pattern, by their path from where it starts. */
  readonly collects?: RegExp;
  readonly sources?: readonly ConfigFile[];
  /** Matches files of settings whose patterns start where the runner does, and not beside the file. */
  readonly patternsStartAtRun?: RegExp;
  /** Matches files of settings in which a list is one text, with spaces or line breaks between its items. */
  readonly writesListsAsText?: RegExp;
  /** Its settings can list `projects`, each with settings of its own. */
  readonly hasProjects?: true;
  /** Environment variables that hold flags. */
  readonly variables?: readonly string[];
  readonly tags?: Tags;
  /** Options that leave tests out, each with the option that picks just those tests. Both are spelt as in `Option.key`. */
  readonly opposites?: Readonly<Record<string, string>>;
  /** Test files that run under this runner when an interpreter is given just the file, as in `node a.test.js`. */
  readonly runsAlone?: { readonly files: RegExp; readonly takesInterpreterFlags?: true };
  /** Set if it starts the tests itself, as in `c8 jest`. These words are its own subcommands, and no programs. */
  readonly wrapperSubcommands?: readonly string[];
  /** Rewrites arguments that the general reading would get wrong. */
  readonly rewriteArguments?: (args: readonly string[]) => string[];
  /** Adjusts the options of a whole run, for example to drop those that others cancel. */
  readonly adjustOptions?: (options: readonly Option[]) => Option[];
  /** Returns the pattern for source files that an option's value stands for, or undefined if that cannot be told. */
  readonly sourcePatternOf?: (option: Option) => string | undefined;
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
