import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { DependencySharing } from '../execution/dependency-sharing.ts';
import type { Detection } from '../execution/detect.ts';
import type { ModuleConventions } from '../execution/missing-files.ts';
import type { Probe } from '../execution/probe.ts';

/** All that the gate knows about one runtime, package manager, build tool or task runner. */
export interface Toolchain extends ConfiguredTool {
  /** Unique among the toolchains. Messages show it. */
  readonly id: string;
  /** Recognises its projects, and names their test command. It is not lazy, so it must import nothing. */
  readonly detection?: Detection;
  /** Loads what lets a test checkout use the dependencies and settings in the user's folder. */
  readonly dependencies?: () => Promise<DependencySharing>;
  /** For a runtime, loads what the probes of its runners share: the code that starts them, and that writes records. */
  readonly probe?: () => Promise<Probe>;
  /** How its code refers to other files. The gate needs this to tell which file a failed run could not find. */
  readonly modules?: ModuleConventions;
  /** Matches the names of variables that it sets for its own children. Commands of the gate do not inherit them. */
  readonly outerRunVariables?: RegExp;
  /** Returns the variables that every command in a test checkout gets. `env` is what the command has so far. */
  readonly commandEnv?: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
}
