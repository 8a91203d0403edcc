// What the gate knows about a linter or type checker. Both are called linters here.
import type { Matcher } from '../../model/glob.ts';
import type { FilePattern } from '../config-patterns.ts';
import type { Comment, CommentStyle } from '../formats/tokens.ts';
import type { Project } from '../project.ts';

/** The usual levels of a rule. A higher level lets less pass. */
export const OFF = 0;
export const WARNS = 1;
export const FAILS = 2;

/** Something that a file of settings or a command line says. */
export interface Written {
  /** For messages, such as `strict: false`. */
  readonly label: string;
  /** The file that says it. A default of the linter has none. */
  readonly file?: string;
}

/** Gives a level to one rule, or to a group of rules. */
export interface RuleSetting extends Written {
  readonly name: string;
  /** Undefined if a preset decides, which the gate cannot read. */
  readonly level: number | undefined;
  /** Picks the other rules that it stands for. */
  readonly covers?: (name: string) => boolean;
  /** Of the settings for one rule, the last with the highest priority decides. The default is 0. */
  readonly priority?: number;
  /** Picks the source files that it holds for. By default it holds for all. */
  readonly appliesTo?: Matcher;
  /** Spells the patterns behind `appliesTo` where the label does not, so that an edit to them is noticed. */
  readonly patterns?: string;
}

/** Keeps the linter from some source files. */
export interface Exclusion extends Written {
  readonly matches: Matcher;
}

export interface LintOptions {
  readonly rules: readonly RuleSetting[];
  readonly exclusions: readonly Exclusion[];
}

/** One file of settings, with all that it inherits. */
export interface LintSettings extends LintOptions {
  readonly file: string;
  /** The files that it inherits from. */
  readonly parents?: readonly string[];
  /** It names its source files, so it also holds in subfolders whose own settings leave them out. */
  readonly namesItsFiles?: boolean;
}

/** What a command line sets. */
export interface LintArguments extends LintOptions {
  /** The file of settings that it reads in place of those that the linter would find. */
  readonly settingsFile?: string;
}

/** Where a command runs, and the file that holds it. */
export interface CommandPlace {
  readonly cwd: string;
  readonly file?: string;
}

/** What a comment switches off for the rest of its file. */
export type SilencedRules = 'all' | readonly string[];

export interface LintReader {
  /** The levels that hold where nothing is set. A rule that none of these covers is off. */
  readonly defaults: readonly RuleSetting[];
  /** Undefined if the file does not set this linter up. */
  settingsIn(project: Project, path: string): Promise<LintSettings | undefined>;
  /** `args` follow the linter's name. Undefined if the command checks nothing, as when it only formats. */
  argumentsOf(args: readonly string[], place: CommandPlace): LintArguments | undefined;
  /** `later` are the comments that follow in the same file. */
  silencedBy(comment: Comment, later: readonly Comment[]): SilencedRules;
  /** Matches a comment by which a file asks for stricter checks. */
  readonly optsIn?: RegExp;
  /** Returns the rules that check the same as `name`, and can take its place. */
  readonly equivalentsOf?: (name: string) => string[];
}

/** Every check loads this, so it is plain data. */
export interface Linter {
  /** For messages. */
  readonly name: string;
  /** The programs that start it, each perhaps with a subcommand. */
  readonly commands: readonly string[];
  /** Other programs that can take its place. */
  readonly alternatives: readonly string[];
  readonly sourceFiles: RegExp;
  readonly commentStyle: CommentStyle;
  /** Finds each line that may set it up for a whole file. The reader has the last word. */
  readonly fileDirective: RegExp;
  /** The files of settings that it finds by itself, the preferred ones first. */
  readonly settingsFiles: readonly FilePattern[];
  /** Further files that settings often take in. */
  readonly includedFiles?: readonly FilePattern[];
  /** Each file of settings in a folder is a project of its own. Otherwise the preferred one hides the others. */
  readonly hasSeveralProjectsInFolder?: true;
  readonly reader: () => Promise<LintReader>;
}
