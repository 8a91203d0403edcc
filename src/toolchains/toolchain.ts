import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { ExecutedTool } from '../execution/tools.ts';
import type { CiInstall } from './ci-install.ts';

/** All that the gate knows about one runtime, package manager, build tool or task runner. */
export interface Toolchain extends ConfiguredTool, ExecutedTool {
  /** Loads its install step for CI. Of the toolchains of one runtime, the last in the registry that a project uses installs. */
  readonly ciInstall?: () => Promise<CiInstall>;
}
