// What a toolchain adds to the workflow that `init` writes, so that the policy's commands can run there.

/** One folder of the repository that has tests. Files are named from that folder. */
export interface CiProject {
  /** Whether a command that runs in this folder starts one of these programs. */
  starts(...programs: readonly string[]): boolean;
  has(file: string): boolean;
  /** The text of a file, or the empty string if there is none. */
  read(file: string): string;
}

/** A step that runs one of GitHub's own `actions/setup-*`. */
export interface CiSetup {
  /** Such as `actions/setup-node@v6`. */
  readonly uses: string;
  /** The value of an input whose name ends in `-file` is named from the project's folder. */
  readonly inputs: Readonly<Record<string, string>>;
}

export interface CiRuntime {
  readonly isUsedBy: (project: CiProject) => boolean;
  /** Chooses the version that the project names. Without a step, the runner's own is used. */
  readonly setup: (project: CiProject) => CiSetup | undefined;
  /** What to tell the user if there is no such step, where the runner's own version often does not do. */
  readonly withoutSetup?: string;
  /** Whether the repository's root is a workspace, whose one install serves all of its packages. */
  readonly isWorkspace?: (root: CiProject) => boolean;
}

/** A program that GitHub's runners lack. */
export interface CiProgram {
  readonly names: readonly string[];
  /** The shell line that installs it. */
  readonly install: (project: CiProject) => string;
}

export interface CiInstall {
  readonly runtime?: CiRuntime;
  readonly program?: CiProgram;
  /** The programs that the runner, or the install of the project's dependencies, brings along. */
  readonly provides?: (project: CiProject, program: string) => boolean;
  /** The shell lines that install the project's dependencies, or undefined if it does not use this toolchain. */
  readonly commands?: (project: CiProject) => string[] | undefined;
  /** If `words` start a task of the project's, such as `npm test`, the shell code of that task. */
  readonly taskCode?: (project: CiProject, words: readonly string[]) => string | undefined;
}

/** For a runtime whose action reads the first of `files` that the project has. */
export function setupFromFile(name: string, major: number, files: readonly string[]): CiRuntime['setup'] {
  return ({ has }) => {
    const file = files.find(has);
    return file ? { uses: `actions/setup-${name}@v${major}`, inputs: { [`${name}-version-file`]: file } } : undefined;
  };
}

/** The file of asdf and mise, as a list of one, if it names a version of `tool`. */
export function toolVersionsWith({ read }: CiProject, ...tools: readonly string[]): string[] {
  const named = read('.tool-versions').split('\n');
  return named.some((line) => tools.includes(line.split(/\s/)[0] ?? '')) ? ['.tool-versions'] : [];
}
