// What this folder needs to know about runners and toolchains. The caller hands in the registries.
// `Runner` and `Toolchain` describe each member.
import type { DependencySharing } from './dependency-sharing.ts';
import type { Detection } from './detect.ts';
import type { ModuleConventions } from './missing-files.ts';
import type { Probe } from './probe.ts';
import type { ResultFormat, ResultReader } from './result-format.ts';

export interface RunnerForExecution {
  readonly id: string;
  readonly probe?: () => Promise<Probe>;
  readonly resultReader?: () => Promise<ResultReader>;
  readonly resultFormat?: ResultFormat;
  readonly outerRunVariables?: RegExp;
  readonly envToRunPastLoadErrors?: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
}

export interface ToolchainForExecution {
  readonly id: string;
  readonly detection?: Detection;
  readonly dependencies?: () => Promise<DependencySharing>;
  readonly probe?: () => Promise<Probe>;
  readonly modules?: ModuleConventions;
  readonly outerRunVariables?: RegExp;
  readonly commandEnv?: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
}

/** The names of the folders that hold other people's packages, such as `node_modules`. */
export function packageFolderNames(toolchains: readonly ToolchainForExecution[]): string[] {
  return toolchains.flatMap((toolchain) => toolchain.modules?.packageFolder ?? []);
}

export function isInstalledPath(path: string, toolchains: readonly ToolchainForExecution[]): boolean {
  return packageFolderNames(toolchains).some((name) => path.includes(name));
}
