// Reads from a failed run which files it could not find.
import { posix } from 'node:path';
import type { CommandRun } from '../model/run.ts';

const NOT_FOUND =
  /(cannot|can't|could not|couldn't) (find|read|resolve)|not found|failed to (resolve|load)|no module named|ImportError|no such file|no required module|no matching files|no (non-test )?Go files|is not in std/i;
/** What follows names the file that asked. */
const ASKER = / (imported )?from ['"/\w].*/;
const QUOTED_OR_PATH = /(?<=['"`])[^\s'"`]+(?=['"`])|[\w@.-]*[/.][\w@./-]*\w/g;
const MODULE = /\.([cm]?[jt]sx?|json|py|rs)$/;
/** Files that go by the name of their folder. */
const FOLDER_MODULE = /(^|\/)(index|mod|main|__init__)\.\w+$|(?<!_test)\.go$/;

function complaintsOf({ output, tests }: CommandRun): string[] {
  const lines = [output, ...tests.map(({ message }) => message ?? '')].flatMap((text) => text.split('\n'));
  // A complaint names its file at the start. Longer lines are data, on which the patterns would be slow.
  return lines.map((line) => line.slice(0, 500)).filter((line) => NOT_FOUND.test(line));
}

export function missesSomething(run: CommandRun): boolean {
  return complaintsOf(run).length > 0;
}

/** What code calls a file or folder when it loads it. */
export function namesOf(path: string): string[] {
  const name = posix.basename(path);
  return [name, FOLDER_MODULE.test(path) ? posix.basename(posix.dirname(path)) : name.replace(MODULE, '')];
}

/** Those of `paths` that the run says it could not find. */
export function missedBy(run: CommandRun, paths: readonly string[]): string[] {
  const sought = complaintsOf(run)
    .flatMap((line) => line.replace(ASKER, '').match(QUOTED_OR_PATH) ?? [])
    .filter((path) => !/node_modules|site-packages/.test(path));
  // Python's modules have dots for slashes, and TypeScript's go by the name that they have once compiled.
  const steps = sought.flatMap((path) => (path.includes('/') ? path.split('/') : [path, ...path.split('.')]));
  const names = new Set(steps.flatMap((step) => [step, step.replace(MODULE, '')]));
  return paths.filter((path) => namesOf(path).some((name) => name !== '.' && names.has(name)));
}
