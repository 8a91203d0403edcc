// Paths and names, as commands and settings spell them.
import { posix } from 'node:path';

/** Some runners let a pattern start with this, for the folder of their project. */
export const ROOT_PLACEHOLDER = '<rootDir>';

/** A variable, a substitution, or a placeholder such as `{{ name }}` and `{env:NAME}`. */
const DYNAMIC = /\$[\w{(@*]|`|\{\{|^\{[\w[:]+[^,]*\}/;
/** For example `test`, `run_tests.sh` and `unit-spec`, but not `latest`. */
const TEST_NAME = /(^|[^a-z])(run|unit|py)?(tests?|specs?)([^a-z]|$)/i;

/** `path` as seen from `cwd`, spelt from the root, which is ''. */
export function resolved(cwd: string, path: string): string {
  return posix.join(cwd, path.replaceAll('\\', '/')).replace(/^\.(\/|$)|\/$/g, '');
}

/** `path` as seen from `folder`; nothing if it lies outside. */
export function within(folder: string, path: string): string | undefined {
  if (folder === '') return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

export function folderOf(path: string): string {
  return resolved(path, '..');
}

/** The folders that hold `path`, from the root down. */
export function foldersAbove(path: string): string[] {
  return ['', ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))];
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Whether `name` fits a pattern in which `*` stands for any text. */
export function fitsWildcard(pattern: string, name: string): boolean {
  const [start = '', ...parts] = pattern.split('*');
  const end = parts.pop();
  if (end === undefined) return name === pattern;
  return name.startsWith(start) && name.endsWith(end) && parts.every((part) => name.includes(part));
}

/** Whether a word gets its value only when the command runs. */
export function isDynamic(word: string): boolean {
  return DYNAMIC.test(word);
}

export function isTestName(name: string): boolean {
  return TEST_NAME.test(name);
}
