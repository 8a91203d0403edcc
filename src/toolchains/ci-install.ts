// How a toolchain installs a project's dependencies in the workflow that `init` writes.

/** One folder of the repository that has tests. Files are named from that folder. */
export interface CiProject {
  /** The command that was detected for its tests, or the empty string. */
  readonly testCommand: string;
  has(file: string): boolean;
  /** The text of a file, or the empty string if there is none. */
  read(file: string): string;
}

/** A runtime whose projects need an install step. Toolchains that fetch what they need by themselves have none. */
export interface CiRuntime {
  /** As in the name of GitHub's action `actions/setup-NAME`. */
  readonly name: string;
  /** The files in which a project pins the runtime's version. The first that exists is used. */
  readonly versionFiles: readonly string[];
  /** Whether a project needs the runtime. Without this, every project does. */
  readonly isUsedBy?: (project: CiProject) => boolean;
  /** Whether the repository's root is a workspace, whose one install serves all of its packages. */
  readonly isWorkspace?: (root: CiProject) => boolean;
  /** Shell lines that follow the install, whichever package manager did it. */
  readonly afterInstall?: readonly string[];
}

export interface CiInstall {
  readonly runtime: CiRuntime;
  /** Returns the shell lines, or undefined if the project does not use this toolchain. */
  commands(project: CiProject): string[] | undefined;
}
