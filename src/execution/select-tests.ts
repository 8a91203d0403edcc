// Turns a command that runs some tests into one that runs chosen ones, with the user's other options kept.

import { shellWord } from '../model/text.ts';
import type { SimpleCommand, WrittenWord } from '../shell/command.ts';
import { walkScript } from '../shell/walk.ts';
import { isFlag } from '../shell/words.ts';
import type { ExecutionTools } from './tools.ts';

/** The tests to run. */
export interface TestSelection {
  /** The checkout, with forward slashes. */
  readonly root: string;
  /** The test files, from the root. */
  readonly paths: readonly string[];
  /** The outermost title of each test in them, for runners that cannot be given files. */
  readonly titles: readonly string[];
  /** The tests' own titles, if only those tests of the files are wanted. A runner may run more. */
  readonly onlyTitles?: readonly string[];
  /** The command's own filters stay, so that it runs no test that it would not run anyway. */
  readonly keepsFilters?: true;
}

/** What is known of the chosen tests when no command of the project can be made to run them. */
export interface ChosenFiles {
  readonly root: string;
  /** The texts of the test files, joined. */
  readonly source: string;
  /** The texts of the task files in the folders above them, joined. */
  readonly manifests: string;
}

/** The plain call of a runner. */
export interface DirectCommand {
  /** The command is run in the nearest folder that has one of these files. */
  readonly projectFiles: readonly string[];
  /** Returns undefined if the files are not this runner's. `isCertain` rules the other runners out. */
  commandFor(files: ChosenFiles): { readonly command: string; readonly isCertain?: boolean } | undefined;
}

/** How a runner's command line chooses tests, and how it is told to choose others. */
export interface TestSelector {
  /** Matches a command's words, without their folders, up to the runner's own arguments. */
  readonly call: RegExp;
  /** Matches the paths of the files that it can run. */
  readonly files: RegExp;
  /** The options with a value that narrow a run or end it early. They are removed. */
  readonly filterOptions?: readonly string[];
  /** The options without a value that do so. */
  readonly filterSwitches?: readonly string[];
  /** Matches harmless options that take no value, so that a word after one chooses tests. Missing one costs only time. */
  readonly otherSwitches?: RegExp;
  /** Returns the arguments that choose the tests. */
  select(selection: TestSelection): string[];
  /** Returns the arguments that choose the tests with these titles. They are left out where the command has filters. */
  readonly selectTitles?: (titles: readonly string[]) => string[];
  /** The selection goes before the other arguments, and not after them. */
  readonly selectsFirst?: true;
  /** The selection adds to what the command's own filters choose. So a command that must keep some is left as it is. */
  readonly addsToFilters?: true;
  /** A path on the command line names a project, and not tests. It stays. */
  readonly keepsPaths?: true;
  readonly directCommand?: DirectCommand;
}

/** A file of named commands, such as package.json. */
export interface TaskFile {
  readonly name: string;
  /** Matches the commands that may run its tasks. */
  readonly usedBy: RegExp;
  /** For the arguments that such a command passes on to the task's runner. */
  readonly selector: TestSelector;
  /** Returns the file's text with `rewrite` applied to each command, or undefined if that changes none. */
  rewriteTasks(text: string, rewrite: (command: string) => string): string | undefined;
  /**
   * If `command` only starts one task of this file in `root`, a shell line that does the same without the task runner.
   * `read` gives the text of a file there. Starting the task runner can take longer than the few tests of a short run.
   */
  withoutTaskRunner?(command: string, root: string, read: (path: string) => string | undefined): string | undefined;
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const FOLDER_SPACE_OR_ENDING = /^.*[/\\]|\s|\.exe$/g;
/** Commands that only mention a runner. */
const STARTS_NO_RUNNER = /^(echo|printf|which|\S+ install)\b/;

/** Paths are given in full, since a command may change folder first. */
export function absolutePaths({ root, paths }: TestSelection): string[] {
  return paths.map((path) => `${root}/${path}`);
}

/** A regular expression for the full names that end in one of `titles`. */
export function patternOfTitles(titles: readonly string[]): string {
  return `(${titles.map((title) => title.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|')})$`;
}

/** The arguments that choose tests: filters with their values, and paths. */
function choosingArguments(
  args: readonly WrittenWord[],
  selector: TestSelector,
): { filters: WrittenWord[]; paths: WrittenWord[] } {
  const { filterOptions = [], filterSwitches = [], otherSwitches } = selector;
  const filters: WrittenWord[] = [];
  const paths: WrittenWord[] = [];
  let awaitedValue: 'of filter' | 'of other option' | undefined;
  for (const word of args) {
    const expected = awaitedValue;
    awaitedValue = undefined;
    if (expected === 'of filter' || !isFlag(word.value)) {
      if (expected !== 'of other option') (expected ? filters : paths).push(word);
      continue;
    }
    const [name = '', attachedValue] = word.value.split('=');
    const isFilter = filterOptions.includes(name) || filterSwitches.includes(name);
    if (isFilter) filters.push(word);
    const isSwitch = name === '--' || filterSwitches.includes(name) || otherSwitches?.test(name);
    if (!isSwitch && attachedValue === undefined) awaitedValue = isFilter ? 'of filter' : 'of other option';
  }
  return { filters, paths: selector.keepsPaths ? [] : paths };
}

function quoted(word: string): string {
  return process.platform === 'win32' ? `"${word}"` : shellWord(word);
}

function editsFor(words: readonly WrittenWord[], selection: TestSelection, selectors: readonly TestSelector[]): Edit[] {
  const line = words.map(({ value }) => value.replace(FOLDER_SPACE_OR_ENDING, '') || '.').join(' ');
  for (const selector of selectors) {
    const paths = selection.paths.filter((path) => selector.files.test(path));
    const call = paths.length > 0 && selector.call.exec(line);
    // `mvn install` does run tests.
    if (!call || (call.index > 0 && STARTS_NO_RUNNER.test(line))) continue;
    const wordsInCall = line.slice(0, call.index + call[0].length).split(' ').length;
    const position = words.at(selector.selectsFirst ? wordsInCall - 1 : -1)?.end ?? 0;
    const choosing = choosingArguments(words.slice(wordsInCall), selector);
    const { onlyTitles } = selection;
    const byTitle = onlyTitles && choosing.filters.length === 0 ? (selector.selectTitles?.(onlyTitles) ?? []) : [];
    const added = [...selector.select({ ...selection, paths }), ...byTitle].map((word) => ` ${quoted(word)}`);
    const removed = [...choosing.paths, ...(selection.keepsFilters ? [] : choosing.filters)];
    const isChosenAlready = choosing.paths.length + choosing.filters.length > 0;
    if (selection.keepsFilters && (added.length === 0 || (selector.addsToFilters && isChosenAlready))) return [];
    return [
      { start: position, end: position, text: added.join('') },
      ...removed.map(({ start, end }) => ({ start: start - 1, end, text: '' })),
    ];
  }
  return [];
}

function editCommands(command: string, editsOf: (simple: SimpleCommand) => Edit[]): string {
  const { commands, hasSyntaxError } = walkScript(command, { stopAtShells: true });
  if (hasSyntaxError) return command;
  // A function's commands are listed once for each call of it.
  const distinct = new Map(commands.map((simple) => [simple.written[0]?.start, simple]));
  const edits = [...distinct.values()].flatMap(editsOf);
  let line = command;
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start || b.end - a.end)) {
    line = line.slice(0, start) + text + line.slice(end);
  }
  return line;
}

/** Returns the same line if it calls no runner that could run the chosen tests. */
export function selectInCommand(tools: ExecutionTools, command: string, selection: TestSelection): string {
  const selectors = [
    ...tools.flatMap(({ selector }) => selector ?? []),
    ...tools.flatMap(({ taskFile }) => taskFile?.selector ?? []),
  ];
  return editCommands(command, ({ written }) => editsFor(written, selection, selectors));
}

/** The line with each linter and formatter replaced by a command that does nothing. */
export function withoutStyleChecks(tools: ExecutionTools, command: string): string {
  const text = process.platform === 'win32' ? 'cd .' : 'true';
  return editCommands(command, ({ written, started }) => {
    const line = [started.name, ...started.args].join(' ');
    const [first, last] = [written[0], written.at(-1)];
    const checksStyle = tools.some((tool) => tool.checksStyle?.test(line));
    return first && last && checksStyle ? [{ start: first.start, end: last.end, text }] : [];
  });
}
