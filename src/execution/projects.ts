// Finds the projects of a repository, which need not have one at its root.
import { join, posix } from 'node:path';
import { filesNamed } from '../git/listing.ts';
import { few, shellWord } from '../model/text.ts';
import { pathWithin } from '../system/files.ts';
import { detectTestCommand, MANIFESTS } from './detect.ts';

/** Projects in these folders are data, illustration or somebody else's. */
const SAMPLE_FOLDERS = new Set([
  ...['example', 'examples', 'sample', 'samples', 'template', 'templates'],
  ...['fixture', 'fixtures', '__fixtures__', 'testdata'],
  ...['node_modules', 'site-packages', 'third_party', 'vendor'],
]);

export interface TestedProject {
  /** From the repository's root, which is `.` itself. */
  readonly folder: string;
  /** Runs its tests, from that folder. */
  readonly command: string;
}

/** The command that runs the tests from the repository's root, or else a sentence on the projects to choose from. */
export interface Detected {
  readonly command?: string;
  readonly ambiguity?: string;
}

function holds(folder: string, path: string): boolean {
  return folder === '.' || `${path}/`.startsWith(`${folder}/`);
}

/** The outermost projects: one that lies in another is taken for a part of it, as a workspace's packages are. */
export function testedProjects(root: string): TestedProject[] {
  const command = detectTestCommand(root);
  if (command) return [{ folder: '.', command }];
  const folders = new Set(filesNamed(root, MANIFESTS).map((file) => posix.dirname(file).replace(/\/tests?$/, '')));
  const projects: TestedProject[] = [];
  for (const folder of [...folders].sort()) {
    const isSample = folder.split('/').some((name) => SAMPLE_FOLDERS.has(name));
    if (isSample || projects.some((outer) => holds(outer.folder, folder))) continue;
    const found = detectTestCommand(join(root, folder));
    if (found) projects.push({ folder, command: found });
  }
  return projects;
}

function commandFromRoot({ folder, command }: TestedProject): string {
  if (folder === '.') return command;
  const path = folder.startsWith('-') ? `./${folder}` : folder;
  const word = shellWord(path);
  // cmd.exe knows no single quotes.
  return `cd ${process.platform === 'win32' && word !== path ? `"${path}"` : word} && ${command}`;
}

/** Takes the project that holds `cwd`, else the only one. */
export function findTestCommand(root: string, cwd: string): Detected {
  const projects = testedProjects(root);
  const here = pathWithin(root, cwd) ?? '';
  const [first] = projects;
  const chosen = projects.length === 1 ? first : projects.find(({ folder }) => holds(folder, here));
  if (chosen) return { command: commandFromRoot(chosen) };
  if (!first) return {};
  const folders = few(projects.map(({ folder }) => folder));
  return {
    ambiguity: `Found several projects with tests: ${folders}. Commands run from the repository's root, as in \`${commandFromRoot(first)}\`.`,
  };
}
