// Finds the projects of a repository, which need not have one at its root.

import { join, posix } from 'node:path';
import { filesNamed } from '../git/listing.ts';
import { isInSampleProject } from '../model/fixtures.ts';
import { listSome, shellWord } from '../model/text.ts';
import { pathWithin } from '../system/files.ts';
import { detectTestCommand } from './detect.ts';
import { type ExecutedTool, isInstalledPath } from './tools.ts';

const TEST_FOLDER_AT_END = /\/tests?$/;

export interface TestedProject {
  /** Relative to the repository's root. It is `.` for the root itself. */
  readonly folder: string;
  /** Runs the project's tests, from that folder. */
  readonly command: string;
}

export interface DetectedCommand {
  /** Runs the tests from the repository's root. */
  readonly command?: string;
  /** If there are several projects to choose from, a sentence that names them. */
  readonly ambiguity?: string;
}

function contains(folder: string, path: string): boolean {
  return folder === '.' || `${path}/`.startsWith(`${folder}/`);
}

/** Returns the outermost projects. A project inside another counts as a part of it, like a workspace's package. */
export function testedProjects(root: string, toolchains: readonly ExecutedTool[]): TestedProject[] {
  const rootCommand = detectTestCommand(root, toolchains);
  if (rootCommand) return [{ folder: '.', command: rootCommand }];

  const patterns = toolchains.flatMap((toolchain) => toolchain.detection?.manifests ?? []);
  const manifests = filesNamed(root, patterns).filter(
    (file) => !isInSampleProject(file) && !isInstalledPath(file, toolchains),
  );
  const folders = new Set(manifests.map((file) => posix.dirname(file).replace(TEST_FOLDER_AT_END, '')));
  const projects: TestedProject[] = [];
  for (const folder of [...folders].sort()) {
    if (projects.some((outer) => contains(outer.folder, folder))) continue;
    const command = detectTestCommand(join(root, folder), toolchains);
    if (command) projects.push({ folder, command });
  }
  return projects;
}

export function commandFromRoot({ folder, command }: TestedProject): string {
  if (folder === '.') return command;
  const path = folder.startsWith('-') ? `./${folder}` : folder;
  const word = shellWord(path);
  // The command may run on Windows too, where cmd.exe does not understand single quotes.
  const needsDoubleQuotes = word !== path && !/["$`\\!%]/.test(path);
  return `cd ${needsDoubleQuotes ? `"${path}"` : word} && ${command}`;
}

/** Takes the only project, or else the one that contains `cwd`. */
export function findTestCommand(root: string, cwd: string, toolchains: readonly ExecutedTool[]): DetectedCommand {
  const projects = testedProjects(root, toolchains);
  const [first] = projects;
  if (!first) return {};

  const currentFolder = pathWithin(root, cwd) ?? '';
  const chosen = projects.length === 1 ? first : projects.find(({ folder }) => contains(folder, currentFolder));
  if (chosen) return { command: commandFromRoot(chosen) };

  const folders = listSome(projects.map(({ folder }) => folder));
  return {
    ambiguity: `Found several projects with tests: ${folders}. Commands run from the repository's root, as in \`${commandFromRoot(first)}\`.`,
  };
}
