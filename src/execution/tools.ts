// What this folder needs to know about runners, toolchains and languages. The caller gathers it from the registries.

import type { CacheIsolation } from './cache-isolation.ts';
import type { DependencySharing } from './dependency-sharing.ts';
import type { Detection } from './detect.ts';
import type { InlineTests } from './inline-tests.ts';
import type { ModuleConventions } from './missing-files.ts';
import type { Probe } from './probe.ts';
import type { ResultFormat, ResultReader } from './result-format.ts';
import type { TaskFile, TestSelector } from './select-tests.ts';
import type { TestSource } from './test-source.ts';

/** The part of a runner, toolchain or language that running tests uses. Every check loads this, so it imports little. */
export interface ExecutedTool {
  /** Unique in its registry. Messages show it, and a runner's probe writes it in its records. */
  readonly id: string;
  /** Recognises a toolchain's projects, and names their test command. */
  readonly detection?: Detection;
  /** How its code refers to other files. The gate needs this to tell which file a failed run could not find. */
  readonly modules?: ModuleConventions;
  /** What is special about a runner's results, and where it writes JUnit XML by default. */
  readonly resultFormat?: ResultFormat;
  /** Matches the names of variables that it sets for its own children. Commands of the gate do not inherit them. */
  readonly outerRunVariables?: RegExp;
  /** What its programs are called on Windows, where that differs. */
  readonly namesOnWindows?: Readonly<Record<string, string>>;
  /** Returns the variables that every command in a test checkout gets. `env` is what the command has so far. */
  readonly commandEnv?: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
  /** Returns the variables that make a runner go on when one test file fails to load. Runs on the base get them. */
  readonly envToRunPastLoadErrors?: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
  /** Loads the rest. That happens only if a command is to be run. */
  readonly execution?: () => Promise<ToolExecution>;
}

/** What a tool adds to a run of tests. Every member is optional. */
export interface ToolExecution {
  /** Records the result of each test while the runner runs. docs/probes.md says how to write one. */
  readonly probe?: Probe;
  /** Reads the runner's own output, for a probe that cannot write records. */
  readonly resultReader?: ResultReader;
  /** Makes the runner's command line run chosen tests. */
  readonly selector?: TestSelector;
  /** A file of tasks whose commands may call a runner, such as package.json. */
  readonly taskFile?: TaskFile;
  /** Set if the runner also runs tests that stand inside source files. */
  readonly inlineTests?: InlineTests;
  /** Lets a test checkout use the dependencies and settings in the user's folder. */
  readonly dependencies?: DependencySharing;
  /** Keeps the tool from saving what it compiles or logs, during a run of hidden tests. */
  readonly isolation?: CacheIsolation;
  /** Matches a command that only checks style. Runs on code that the gate has edited leave it out. */
  readonly checksStyle?: RegExp;
  /**
   * For source `files`, an expression in their language that gives the file of the running test under this runner, and
   * else nothing. It must not throw. With it, a mutant is tried only on the test files that reach it.
   */
  readonly currentTestFile?: { readonly files: RegExp; readonly expression: string };
  /** What a language's test files look like. */
  readonly testSource?: TestSource;
}

export type ExecutionTools = readonly (ExecutedTool & ToolExecution)[];

/** The names of the folders that hold other people's packages, such as `node_modules`. */
export function packageFolderNames(tools: readonly ExecutedTool[]): string[] {
  return tools.flatMap((tool) => tool.modules?.packageFolder ?? []);
}

export function isInstalledPath(path: string, tools: readonly ExecutedTool[]): boolean {
  return packageFolderNames(tools).some((name) => path.includes(name));
}
