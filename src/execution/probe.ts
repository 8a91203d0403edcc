// A probe is a small program that runs inside a command's processes and records what a test runner does.
// docs/probes.md describes the records, and how to write a probe.

/** The checkout in which the probes are installed. */
export interface ProbedCheckout {
  readonly root: string;
  /** The user's working trees, innermost first. */
  readonly userRoots: readonly string[];
  /** The paths of the judged tree. */
  readonly files: readonly string[];
}

/** A command that is about to start. */
export interface ProbedCommand {
  readonly command: string;
  /** Its environment, before any probe has added to it. */
  readonly env: NodeJS.ProcessEnv;
  /** The root of the checkout. */
  readonly root: string;
  /** The folder that holds the files of all probes. */
  readonly probeFolder: string;
}

/** Lines for a file through which a runtime's probe finds the probes of its runners. */
export interface ManifestLines {
  /** A path in the probe folder. The file gets the lines of every probe that names it. */
  readonly file: string;
  readonly lines: readonly string[];
}

/** A shell script that stands first on PATH in place of a program. Windows has no shims. */
export interface Shim {
  /** Shims with the same name become one script, with the toolchain's part first. It lies in the folder `NAME-shim`. */
  readonly name: string;
  readonly programs: readonly string[];
  /** Runs just before the real program, with its arguments. It may use the functions of probe/shim.sh. */
  readonly script: string;
}

/** What one runner, or the runtime that several runners share, puts into the processes of a command. */
export interface Probe {
  /** Returns the content of each file, by its path in `probeFolder`, which all probes share. */
  files?(checkout: ProbedCheckout, probeFolder: string): Readonly<Record<string, string>>;
  readonly manifest?: ManifestLines;
  readonly shim?: Shim;
  /** Returns the variables that make the command load the probe. */
  env?(command: ProbedCommand): NodeJS.ProcessEnv;
  /** The name that the folder of all probes must have, or a folder above it. */
  readonly folderName?: string;
}
