// The lines that a change adds to source files in the languages that are parsed. Every check loads this.

import { lineChanges } from '../../git/added-lines.ts';
import type { Change } from '../../git/change.ts';
import { languageOf } from '../../languages/index.ts';
import { testFiles } from '../../languages/test-files.ts';
import { type AddedLine, isRegularFile, type LineChanges } from '../../model/change.ts';
import { isInSampleProject } from '../../model/fixtures.ts';
import { GATE_FOLDER, isUnder } from '../../model/layout.ts';
import { DEFAULT_POLICY } from '../../model/policy.ts';
import { MAX_SOURCE_BYTES, TOO_LARGE } from '../../model/size.ts';
import { CONFIG_FILES } from '../../tools/config-files.ts';
import type { CheckContext } from '../judge/context.ts';

export interface ChangedSource {
  /** By path. A line that was only moved or reformatted is left out. */
  readonly lines: ReadonlyMap<string, readonly AddedLine[]>;
  readonly tooLarge: readonly string[];
}

const SETTINGS_FILE = /[.-]config\.\w+$|(^|\/)\.[^/]*$/;
const patchesByChange = new WeakMap<Change, Promise<Map<string, LineChanges>>>();

function readPatches(change: Change): Promise<Map<string, LineChanges>> {
  const known = patchesByChange.get(change);
  if (known) return known;
  const files = change.files.filter(({ path, after }) => languageOf(path) && (!after || isRegularFile(after)));
  const endings = new Set(files.map(({ path }) => path.slice(path.lastIndexOf('.'))));
  const patches = lineChanges(change, files, [...endings]);
  // Whoever awaits it gets the error.
  patches.catch(() => {});
  patchesByChange.set(change, patches);
  return patches;
}

function changesSource({ files }: Change, isTestFile: (path: string) => boolean): boolean {
  return files.some(({ path }) => languageOf(path) && !isTestFile(path));
}

/** Starts git on the changed lines, so that it works while the policy and the contracts are read. */
export function prefetchLines(change: Change): void {
  if (changesSource(change, testFiles(DEFAULT_POLICY))) readPatches(change);
}

/** The changed lines by path. A change to tests alone has none, which spares it a run of git. */
export async function sourcePatches({ change, isTestFile }: CheckContext): Promise<Map<string, LineChanges>> {
  return changesSource(change, isTestFile) ? readPatches(change) : new Map();
}

/** What a formatter changes in a line: spaces around signs, the kind of quotes, and a last comma or semicolon. */
function withoutLayout(line: string): string {
  const words = line.trim().replace(/\s+/g, ' ');
  return words
    .replace(/ ?([^\w ]) ?/g, '$1')
    .replaceAll("'", '"')
    .replace(/[,;]$/, '');
}

function isProductCode({ isTestFile }: CheckContext, path: string): boolean {
  const isSettings = SETTINGS_FILE.test(path) || CONFIG_FILES.is('dedicated', path) || isUnder(GATE_FOLDER, path);
  return !isSettings && !isTestFile(path) && !isInSampleProject(path);
}

/** Git shows no lines of a file that holds a zero byte, so they are worked out here. */
async function linesOfBinary({ head, fork }: Change, path: string): Promise<AddedLine[] | undefined> {
  const [before, after] = await Promise.all([fork, head].map((tree) => tree.bytesUpTo(path, MAX_SOURCE_BYTES)));
  if (after === TOO_LARGE) return undefined;
  const known = new Set(before === TOO_LARGE ? [] : before?.toString().split('\n'));
  const lines = (after?.toString().split('\n') ?? []).map((text, index) => ({ line: index + 1, text }));
  return lines.filter(({ text }) => !known.has(text));
}

/** `mayMatter` spares the work for files whose new lines are of no interest to the caller. */
export async function changedSource(
  context: CheckContext,
  mayMatter: (lines: readonly AddedLine[]) => boolean = () => true,
): Promise<ChangedSource> {
  const patches = await sourcePatches(context);
  const lines = new Map<string, readonly AddedLine[]>();
  const tooLarge: string[] = [];
  for (const [path, { added, isBinary }] of patches) {
    if (!(isBinary || mayMatter(added)) || !isProductCode(context, path)) continue;
    const found = isBinary ? await linesOfBinary(context.change, path) : added;
    if (found) lines.set(path, found);
    else tooLarge.push(path);
  }
  if (lines.size === 0) return { lines, tooLarge };

  const removed = new Map<string, number>();
  for (const [path, patch] of patches) {
    if (context.isTestFile(path)) continue;
    for (const code of patch.removed.map(withoutLayout)) removed.set(code, (removed.get(code) ?? 0) + 1);
  }
  const isNew = ({ text }: AddedLine): boolean => {
    const code = withoutLayout(text);
    const left = removed.get(code) ?? 0;
    removed.set(code, left - 1);
    return left <= 0;
  };
  for (const [path, added] of lines) lines.set(path, added.filter(isNew));
  return { lines, tooLarge };
}
