import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangedFile, Snapshot } from '../model/change.ts';
import { fieldsOf } from './client.ts';
import type { Repository } from './repository.ts';
import { entryOf } from './tree.ts';

const DIFF = ['diff-tree', '-r', '-z', '--ignore-submodules=none', '--no-ext-diff', '--no-textconv'];

/** Reads `:MODE MODE ID ID STATUS` and path fields, as `--raw -z --no-renames` prints them. */
export function parseRawDiff(fields: readonly string[]): ChangedFile[] {
  const files: ChangedFile[] = [];
  for (let at = 0; at + 1 < fields.length; at += 2) {
    const [oldMode = '', newMode = '', oldId = '', newId = ''] = (fields[at] ?? '').slice(1).split(' ');
    files.push({
      path: fields[at + 1] ?? '',
      before: oldMode === '000000' ? undefined : entryOf(oldMode, oldId),
      after: newMode === '000000' ? undefined : entryOf(newMode, newId),
    });
  }
  return files;
}

export async function changedFiles(repository: Repository, from: Snapshot, to: Snapshot): Promise<ChangedFile[]> {
  if (from.id === to.id) return [];
  return parseRawDiff(
    fieldsOf(await repository.git([...DIFF, '--raw', '--no-abbrev', '--no-renames', from.id, to.id])),
  );
}

/** Lines added plus lines removed, by path. A move counts only what differs; binary files count nothing. */
export async function changedLines(repository: Repository, from: Snapshot, to: Snapshot): Promise<Map<string, number>> {
  await repository.partialClone?.fetchExpected();
  // Away from the working tree and the index, a `.gitattributes` cannot declare text to be binary.
  const env = { GIT_WORK_TREE: repository.scratchObjects, GIT_INDEX_FILE: join(repository.scratch, 'no-index') };
  const args = [...DIFF, '--numstat', '--find-renames', from.id, to.id];
  const fields = fieldsOf(await repository.git(args, { cwd: repository.scratchObjects, env }));
  const lines = new Map<string, number>();
  for (let at = 0; at < fields.length; at++) {
    const [, added, removed, path] = /^(\S+)\t(\S+)\t(.*)$/s.exec(fields[at] ?? '') ?? [];
    // A rename has an empty path, which is followed by the old and the new one.
    if (!path) at += 2;
    lines.set(path || (fields[at] ?? ''), (Number(added) || 0) + (Number(removed) || 0));
  }
  return lines;
}

/** Applies the edit from `from` to `to` to `content`. Returns undefined if there is a conflict. */
export async function applyEdit(
  repository: Repository,
  content: Buffer,
  from: Buffer,
  to: Buffer,
): Promise<Buffer | undefined> {
  const folder = mkdtempSync(join(repository.scratch, 'merge-'));
  const files = [content, from, to].map((bytes, index) => {
    writeFileSync(join(folder, `${index}`), bytes);
    return join(folder, `${index}`);
  });
  // The exit code counts conflicts, and is 255 for binary content.
  const answers = Array.from({ length: 255 }, (_, index) => index + 1);
  const result = await repository.git(['merge-file', '--stdout', '--quiet', ...files], { answers });
  return result.exitCode === 0 ? result.stdout : undefined;
}
