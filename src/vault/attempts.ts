// The commands that may run a suite, the most faithful to the task's own first.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { detectTestCommand } from '../execution/detect.ts';
import type { ChosenFiles, TestSelection } from '../execution/select-tests.ts';
import { selectInCommand } from '../execution/select-tests.ts';
import type { Manifest } from '../execution/task-files.ts';
import { foldersAbove, manifestsAbove } from '../execution/task-files.ts';
import { testSourceOf } from '../execution/test-source.ts';
import type { ExecutionTools } from '../execution/tools.ts';
import { toText } from '../model/decode.ts';
import { shellWord } from '../model/text.ts';
import { readTextWithin } from '../system/files.ts';
import type { HiddenFile, Suite } from './suite.ts';

export interface Attempt {
  readonly command: string;
  /** The task files above the hidden tests, such as package.json, as this attempt needs them. */
  readonly manifests: readonly HiddenFile[];
  /** It may run all of the project's tests. */
  readonly whole?: true;
}

/** The task files above the hidden tests, rewritten so that their tasks run those. */
function selectingManifests(tools: ExecutionTools, suite: Suite, selection: TestSelection): Manifest[] {
  const isHidden = (path: string): boolean => suite.files.some((file) => file.path === path);
  const read = (path: string): string | undefined =>
    isHidden(path) ? undefined : readTextWithin(selection.root, path);
  return manifestsAbove(tools, selection.paths, read, (command) => selectInCommand(tools, command, selection));
}

/** The plain calls of the files' own runner, in the nearest folder that is a project. */
function directCommands(
  tools: ExecutionTools,
  suite: Suite,
  { root, paths }: TestSelection,
  manifests: readonly Manifest[],
): string[] {
  const [first = ''] = paths;
  const files: ChosenFiles = {
    root,
    source: suite.files.map(({ path, content }) => (paths.includes(path) ? toText(content) : '')).join('\n'),
    manifests: manifests.map(({ text }) => text).join(),
  };
  const found = tools.flatMap(({ selector }) => {
    const direct = selector?.files.test(first) ? selector.directCommand : undefined;
    const guess = direct?.commandFor(files);
    if (!direct || !guess) return [];
    const isProject = (folder: string): boolean =>
      direct.projectFiles.some((file) => existsSync(join(root, folder, file)));
    const folder = foldersAbove(first).find(isProject) ?? '.';
    return { ...guess, command: folder === '.' ? guess.command : `cd ${shellWord(folder)} && ${guess.command}` };
  });
  const certain = found.find(({ isCertain }) => isCertain);
  return (certain ? [certain] : found).map(({ command }) => command);
}

function asFile(path: string, text = ''): HiddenFile {
  return { path, content: Buffer.from(text), executable: false };
}

/** `test` is the policy's. Call this before the hidden files are in the checkout. */
export function attemptsFor(
  tools: ExecutionTools,
  suite: Suite,
  selection: TestSelection,
  { verify, test }: { readonly verify?: string; readonly test?: string },
): Attempt[] {
  if (suite.command) return [{ command: suite.command, manifests: [] }];
  const manifests = selectingManifests(tools, suite, selection);
  const rewritten = manifests.filter(({ rewrittenText }) => rewrittenText !== undefined);

  /** Returns nothing if neither the command nor a task that it may run calls a runner. */
  function selecting(command?: string): Attempt[] {
    if (command === undefined) return [];
    const line = selectInCommand(tools, command, selection);
    if (line === command && !rewritten.some(({ kind }) => kind.usedBy.test(command))) return [];
    return [{ command: line, manifests: rewritten.map(({ path, rewrittenText }) => asFile(path, rewrittenText)) }];
  }

  const own = selecting(verify);
  const originals = rewritten.map(({ path, text }) => asFile(path, text));
  const unchanged: Attempt[] = verify === undefined ? [] : [{ command: verify, manifests: originals, whole: true }];
  const needsTaskInterpreter = (path: string): boolean => testSourceOf(tools, path)?.needsTaskInterpreter === true;
  if (own.length > 0 && selection.paths.every(needsTaskInterpreter)) return [...own, ...unchanged];

  const detected = needsTaskInterpreter(selection.paths[0] ?? '')
    ? undefined
    : detectTestCommand(selection.root, tools);
  const usual = [test, detected, ...directCommands(tools, suite, selection, manifests)].flatMap(selecting);
  const distinct = new Map([...own, ...usual].map((attempt) => [attempt.command, attempt]));
  return [...own, ...unchanged, ...[...distinct.values()].slice(own.length)];
}
