// A checkout for trying things out: a command runs there on chosen tests, and with some files replaced.

import { statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toText } from '../model/decode.ts';
import type { CommandRun, TestResult } from '../model/run.ts';
import { titleOf } from '../model/run.ts';
import { readBytes, staysWithin } from '../system/files.ts';
import { selectInCommand, type TestSelection, withoutStyleChecks } from './select-tests.ts';
import { manifestsAbove } from './task-files.ts';
import type { RunOptions, TestCheckout } from './test-checkout.ts';
import type { ExecutionTools } from './tools.ts';

/** A shell takes a command of at most 128 KiB. Past this length of paths and titles, the whole command runs. */
const MAX_SELECTION_BYTES = process.platform === 'win32' ? 2000 : 40_000;
/** With more, whole files run. */
const MAX_TITLES = 100;
const MIN_MS_TO_CHOOSE_BY_TITLE = 1000;

export type FileEdits = ReadonlyMap<string, Buffer>;

export interface TrialOptions extends RunOptions {
  /** The files of these tests are run, as far as the command can be narrowed. All tests, if left out. */
  readonly tests?: readonly TestResult[];
  /** Only `tests` themselves are wanted, and not the others in their files. */
  readonly byTitle?: boolean;
  /** In place of the checkout's own files, for this run. */
  readonly edits?: FileEdits;
  /** The command is run with its linters, which are otherwise left out. */
  readonly keepsStyleChecks?: boolean;
}

export interface TrialRun extends CommandRun {
  /** The command was made to run fewer tests. */
  readonly isNarrowed: boolean;
}

const NO_EDITS: FileEdits = new Map();

/** A title may hold a test's input, and a command cannot carry every character, such as NUL. */
function fitsInCommand(text: string): boolean {
  return Buffer.byteLength(text) <= MAX_SELECTION_BYTES && !/\p{Cc}/u.test(text);
}

export class EditableCheckout {
  readonly #checkout: TestCheckout;
  readonly #tools: ExecutionTools;
  readonly #originals = new Map<string, Buffer | undefined>();
  #written: FileEdits = NO_EDITS;
  /** The edits that the policy's `setup` last ran on, and how it went. */
  #built: { readonly edits: FileEdits; readonly setup?: CommandRun };

  constructor(checkout: TestCheckout, tools: ExecutionTools) {
    this.#checkout = checkout;
    this.#tools = tools;
    this.#built = { edits: NO_EDITS, setup: checkout.setup };
  }

  get root(): string {
    return this.#checkout.root;
  }

  get scratchFolder(): string {
    return this.#checkout.scratchFolder;
  }

  #original(path: string): Buffer | undefined {
    const file = join(this.root, path);
    if (!this.#originals.has(path))
      this.#originals.set(path, staysWithin(this.root, file) ? readBytes(file) : undefined);
    return this.#originals.get(path);
  }

  /** Python's cache of bytecode tells two versions of a file apart only by their size and the second of their writing. */
  #writeFile(path: string, content: Buffer): void {
    const file = join(this.root, path);
    const earlier = staysWithin(this.root, file) ? statSync(file, { throwIfNoEntry: false }) : undefined;
    if (!earlier) return;
    writeFileSync(file, content);
    const seconds = Math.max(Date.now() / 1000, Math.floor(earlier.mtimeMs / 1000) + 1);
    utimesSync(file, seconds, seconds);
  }

  #write(files: FileEdits): void {
    for (const path of new Set([...this.#written.keys(), ...files.keys()])) {
      const original = this.#original(path);
      const [present, wanted] = [this.#written.get(path) ?? original, files.get(path) ?? original];
      if (wanted && !present?.equals(wanted)) this.#writeFile(path, wanted);
    }
    this.#written = files;
  }

  #selection(tests: readonly TestResult[] = [], byTitle = false): TestSelection | undefined {
    const root = this.root.replaceAll('\\', '/');
    const paths = [...new Set(tests.map(({ file = '' }) => file))];
    const titles = [...new Set(tests.map(({ name }) => name.split(' > ')[0] ?? ''))];
    const ownTitles = [...new Set(tests.map(titleOf))];
    if (paths.length === 0 || paths.includes('') || !fitsInCommand(paths.join(root))) return undefined;
    const onlyTitles =
      byTitle && ownTitles.length <= MAX_TITLES && fitsInCommand(ownTitles.join()) ? ownTitles : undefined;
    return { root, paths, titles: fitsInCommand(titles.join()) ? titles : [], onlyTitles, keepsFilters: true };
  }

  /** The command to run, and the task files as it needs them. */
  #plan(
    command: string,
    { tests, byTitle, keepsStyleChecks }: TrialOptions,
  ): { line: string; files: FileEdits; isNarrowed: boolean } {
    const selection = this.#selection(tests, byTitle);
    const read = (path: string): string | undefined => {
      const bytes = this.#original(path);
      return bytes && toText(bytes);
    };
    const select = (line: string): string => (selection ? selectInCommand(this.#tools, line, selection) : line);
    const rewrite = (line: string): string => select(keepsStyleChecks ? line : withoutStyleChecks(this.#tools, line));
    const used = (change: typeof rewrite) =>
      manifestsAbove(this.#tools, selection?.paths ?? [''], read, change).filter(
        ({ kind, rewrittenText }) => rewrittenText !== undefined && kind.usedBy.test(command),
      );
    const texts = new Map(used(rewrite).map(({ path, rewrittenText = '' }) => [path, rewrittenText]));
    const line = rewrite(command);
    const isNarrowed = select(command) !== command || used(select).length > 0;
    // A run of all tests is the last word where a narrowed one fails for its own reasons, so it starts as the user's does.
    const direct = isNarrowed ? this.#withoutTaskRunner(line, (path) => texts.get(path) ?? read(path)) : undefined;
    const files = new Map([...texts].map(([path, text]) => [path, Buffer.from(text)]));
    return { line: direct ?? line, files, isNarrowed };
  }

  #withoutTaskRunner(line: string, read: (path: string) => string | undefined): string | undefined {
    return this.#tools.map(({ taskFile }) => taskFile?.withoutTaskRunner?.(line, this.root, read)).find(Boolean);
  }

  /** Gives the run of the policy's `setup` instead, if that fails. Edited source may have to be built again. */
  async run(command: string, options: TrialOptions): Promise<TrialRun> {
    const { edits = NO_EDITS, timeoutMs } = options;
    const { line, files, isNarrowed } = this.#plan(command, options);
    const started = performance.now();
    if (this.#built.setup && this.#built.edits !== edits) {
      this.#write(edits);
      this.#built = { edits, setup: await this.#checkout.runSetup({ timeoutMs, isQuiet: options.isQuiet }) };
    }
    const { setup } = this.#built;
    if (setup && setup.exitCode !== 0) return { ...setup, isNarrowed };
    this.#write(new Map([...files, ...edits]));
    const spent = Math.round(performance.now() - started);
    const run = await this.#checkout.run(line, { ...options, timeoutMs: timeoutMs && Math.max(1, timeoutMs - spent) });
    return { ...run, command, durationMs: run.durationMs + spent, isNarrowed };
  }
}

/** Whether the other tests in the files of `tests` take so long that it pays to leave them out. */
export function isWorthChoosingByTitle(whole: CommandRun, tests: readonly TestResult[]): boolean {
  const files = new Set(tests.map(({ file }) => file));
  const others = whole.tests.filter(({ file }) => files.has(file)).length - tests.length;
  return others > tests.length && (whole.durationMs * others) / whole.tests.length > MIN_MS_TO_CHOOSE_BY_TITLE;
}
