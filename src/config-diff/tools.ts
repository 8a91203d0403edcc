// What the comparison of settings needs to know about outside tools. The caller gathers it from the registries.

import type { Call, CallContext } from './commands/call.ts';
import type { Comparison } from './comparison.ts';
import type { ConfigPatterns } from './config-patterns.ts';
import type { FileClassifier } from './file-classifier.ts';
import type { Project } from './project.ts';
import type { RunnerSettings } from './runs/runner.ts';
import type { FileCheck } from './tampering/file-check.ts';
import type { SetupCode } from './tampering/tricks.ts';

/** Gives the commands that a task runner would run for `call`, or undefined if it does not know the task. */
export type TaskReader = (project: Project, call: Call) => Promise<Call[] | undefined>;

export interface TaskRunner {
  /** Matches the command lines that `read` is asked about. */
  readonly command: RegExp;
  readonly read: TaskReader;
}

/** Commands that people type to run the tests, such as `make test`. They are compared wherever a project defines them. */
export interface UsualCommands {
  /** Matches the name of the file that defines them. */
  readonly definedIn: RegExp;
  readonly commands: readonly string[];
  /** The commands also run a project's other jobs, such as building its manual. Only the tests among those count. */
  readonly runsOtherJobs?: true;
  /** Returns more such commands that a changed file defines. */
  readonly further?: (comparison: Comparison, path: string) => Promise<string[]>;
}

/** Lists the tasks that a file defines. Those that are named for linting are compared. */
export interface TaskList {
  readonly fileNames: readonly string[];
  /** What people type before the name of a task. */
  readonly command: string;
  namesIn(project: Project, path: string): Promise<string[]>;
}

/** A program that runs a project's git hooks, and with them its linters. */
export interface HookManager {
  /** Matches the command lines that run the hooks. */
  readonly command: RegExp;
  calls(project: Project, context: CallContext): Promise<Call[]>;
}

/** A program that runs a source file, as in `python script.py`. */
export interface Interpreter {
  readonly name: RegExp;
  /** Its options that take a value. Without this list, the value would be taken for the file. */
  readonly valueOptions?: readonly string[];
}

/** Reads the pipelines of a CI service. */
export interface PipelineReader {
  files(project: Project): Promise<string[]>;
  calls(project: Project, file: string): Promise<Call[]>;
}

/** What one runner, toolchain, language or CI service adds to the comparison. Every member is a list, and optional. */
export interface ToolConfig {
  /** Test runners, linters, type checkers and coverage checks. */
  readonly runners?: readonly RunnerSettings[];
  /** The first one that knows a command says what it runs. */
  readonly taskRunners?: readonly TaskRunner[];
  /** Task runners whose tasks the gate cannot always read. `NAME test` then counts as running the tests. */
  readonly opaqueTaskCommands?: readonly RegExp[];
  /** Programs that run tests whatever their arguments are, where the gate cannot read which ones. */
  readonly opaqueTestPrograms?: readonly string[];
  readonly usualCommands?: readonly UsualCommands[];
  readonly taskLists?: readonly TaskList[];
  readonly hookManagers?: readonly HookManager[];
  /** Shell lines that stand for the project's own scripts which run while its dependencies are installed. */
  readonly installScripts?: readonly string[];
  readonly interpreters?: readonly Interpreter[];
  /** Each matches the paths of programs that are installed or generated. Only the name of such a program matters. */
  readonly installedPrograms?: readonly RegExp[];
  /** Each matches the paths at which test runners and assertion libraries are installed. */
  readonly installedTestTools?: readonly RegExp[];
  /** Each matches the names under which tests import a runner or an assertion library. */
  readonly testToolModules?: readonly RegExp[];
  /** Each matches the names of environment variables that let a run accept what it would reject. */
  readonly lenientVariables?: readonly RegExp[];
  /** The paths of files that may call the project's scripts, and that the gate cannot follow. */
  readonly unreadPipelines?: readonly string[];
  readonly pipelines?: readonly PipelineReader[];
  /** Each matches files that run with the tests although no setting names them, such as `conftest.py`. */
  readonly selfLoadingFiles?: readonly RegExp[];
  readonly setupCode?: readonly SetupCode[];
  /** Each returns the paths that a module's name, as a setting spells it, may stand for. */
  readonly moduleResolvers?: readonly ((name: string) => string[])[];
  /** The first one that objects to a changed file is reported. */
  readonly fileChecks?: readonly FileCheck[];
}

/** The part of a runner, toolchain, language or CI service that the comparison of settings uses. */
export interface ConfiguredTool {
  /** Says which of its files can change how tests are run. Every check loads this, so it is plain data. */
  readonly configPatterns?: ConfigPatterns;
  /** Loads what is needed to read those files. That happens only if one of them, of any tool, has changed. */
  readonly config?: () => Promise<ToolConfig>;
}

type ToolLists = Required<ToolConfig>;

export class Tools {
  /** Tells from a path what a file means to the tools. */
  readonly files: FileClassifier;
  readonly #configs: readonly ToolConfig[];
  readonly #lists = new Map<keyof ToolLists, readonly unknown[]>();

  constructor(files: FileClassifier, configs: readonly ToolConfig[]) {
    this.files = files;
    this.#configs = configs;
  }

  /** The entries of all tools under one key, in the order of the registries. */
  all<Key extends keyof ToolLists>(key: Key): ToolLists[Key] {
    const list = this.#lists.get(key) ?? this.#configs.flatMap((config): readonly unknown[] => config[key] ?? []);
    this.#lists.set(key, list);
    return list as ToolLists[Key];
  }
}

export function matchesSome(patterns: readonly RegExp[], text: string): boolean {
  return patterns.some((pattern) => pattern.test(text));
}
