// The lines that a change adds, read with one call of git however many files there are.
import { join } from 'node:path';
import type { AddedLine, ChangedFile, LineChanges } from '../model/change.ts';
import type { Change } from './change.ts';

/** Git takes a larger file for binary, and does not read it. */
const LARGEST_FILE = '1m';
const HUNK = /^@@ -\S+ \+(\d+)/;
const BLOB_IDS = /^index (\w+\.\.\w+)/;

/** An audit reads the patches of several changes at once, so each file gets a number. */
let patchCount = 0;

interface Patch {
  readonly added: AddedLine[];
  readonly removed: string[];
  isBinary: boolean;
}

/** Gives each patch by the ids of its two blobs, which saves undoing git's quoting of paths. */
function parsePatches(output: string): Map<string, Patch> {
  const patches = new Map<string, Patch>();
  let patch: Patch = { added: [], removed: [], isBinary: false };
  let line: number | undefined;
  let replaced: string[] = [];
  for (const text of output.split('\n')) {
    const sign = text[0];
    if (sign === '+' && line !== undefined) {
      patch.added.push({ line: line++, text: text.slice(1), earlier: replaced.shift() });
    } else if (sign === '-' && line !== undefined) {
      patch.removed.push(text.slice(1));
      replaced.push(text.slice(1));
    } else if (sign === '@') {
      line = Number(HUNK.exec(text)?.[1]);
      replaced = [];
    } else if (sign === 'd') line = undefined;
    else if (sign === 'B') patch.isBinary = true;
    else if (sign === 'i') {
      patch = { added: [], removed: [], isBinary: false };
      patches.set(BLOB_IDS.exec(text)?.[1] ?? '', patch);
    }
  }
  return patches;
}

/** `files` are among the change's, and each of their names has one of the `endings`. */
export async function lineChanges(
  { repository, fork, head }: Change,
  files: readonly ChangedFile[],
  endings: readonly string[],
): Promise<Map<string, LineChanges>> {
  if (files.length === 0) return new Map();
  await repository.partialClone?.fetchExpected();
  // Away from the working tree and the index, a `.gitattributes` cannot declare text to be binary.
  const env = {
    GIT_WORK_TREE: repository.scratchObjects,
    GIT_INDEX_FILE: join(repository.scratch, 'no-index'),
    GIT_LITERAL_PATHSPECS: '0',
    GIT_DIFF_OPTS: '',
  };
  const options = ['-r', '--patch', '--unified=0', '--full-index', '--no-renames', '--no-ext-diff', '--no-textconv'];
  const patterns = endings.map((ending) => `:(glob)**/*${ending}`);
  const { stdout } = await repository.git(
    ['-c', `core.bigFileThreshold=${LARGEST_FILE}`, 'diff-tree', ...options, fork.id, head.id, '--', ...patterns],
    { cwd: repository.scratchObjects, env, bufferFile: join(repository.scratch, `patch-${patchCount++}`) },
  );
  const patches = parsePatches(stdout.toString());
  const none = '0'.repeat(head.id.length);
  const changes = new Map<string, LineChanges>();
  for (const { path, before, after } of files) {
    const patch = patches.get(`${before?.id ?? none}..${after?.id ?? none}`) ?? patches.get(`${none}..${after?.id}`);
    if (patch) changes.set(path, patch);
  }
  return changes;
}
