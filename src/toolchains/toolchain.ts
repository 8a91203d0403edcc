import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { ExecutedTool } from '../execution/tools.ts';
import type { CiInstall } from './ci-install.ts';

/** All that the gate knows about one runtime, package manager, build tool or task runner. */
export interface Toolchain extends ConfiguredTool, ExecutedTool {
  /** Loads its part of the workflow. Of the toolchains of one runtime, the last in the registry that a project uses installs. */
  readonly ciInstall?: () => Promise<CiInstall>;
  /** The folders of the project at `root` that hold one entry for each installed package. They need not exist. */
  readonly installFolders?: (root: string) => string[];
  /** For a package manager: where its lock file in the project at `root` says that a package came from. */
  readonly lockedAddress?: (root: string, name: string) => string | undefined;
  /** Matches the names of its own files. One that lies among the tests is not their data. */
  readonly ownFileNames?: RegExp;
  /** For a formatter: whether it would put single quotes into the YAML of the project at `root`. */
  readonly wantsSingleQuotes?: (root: string) => Promise<boolean>;
}
