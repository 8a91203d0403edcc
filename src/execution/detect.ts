// Asks the toolchains which command runs the tests of a project.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, readTextWithin } from '../system/files.ts';

/** A folder that may hold a project. Paths are relative to it. */
export interface ProjectFolder {
  has(path: string): boolean;
  /** Returns an empty string if there is no such file. */
  read(file: string): string;
  /** Returns no names if there is no such folder. */
  namesIn(folder: string): string[];
}

/** How a toolchain recognises its projects. */
export interface Detection {
  /**
   * Where several toolchains recognise one folder, the lowest rank wins. Ranks go in steps of ten. A task runner ranks
   * after all languages, because a Makefile usually only wraps the language's own command.
   */
  readonly rank: number;
  /** Glob patterns of file names. Each project that `testCommand` accepts has such a file, or its `tests` folder has. */
  readonly manifests: readonly string[];
  /** Returns the command that runs the tests from this folder, or undefined if this is not the toolchain's project. */
  testCommand(project: ProjectFolder): string | undefined;
}

export type DetectingToolchains = readonly { readonly detection?: Detection }[];

/** Returns the command that runs the tests of the project in `root`, or undefined if no toolchain recognises it. */
export function detectTestCommand(root: string, toolchains: DetectingToolchains): string | undefined {
  const project: ProjectFolder = {
    has: (path) => existsSync(join(root, path)),
    read: (file) => readTextWithin(root, file) ?? '',
    namesIn: (folder) => namesIn(join(root, folder)),
  };
  const detections = toolchains.flatMap((toolchain) => toolchain.detection ?? []);
  for (const detection of detections.sort((a, b) => a.rank - b.rank)) {
    const command = detection.testCommand(project);
    if (command) return command;
  }
  return undefined;
}
