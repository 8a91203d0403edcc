// A file is written as a draft and then renamed, so readers see the old file or the new one, never a part.
//
// The draft of FOLDER/NAME is FOLDER/.agent-gate.PID.RANDOM.tmp/.git/NAME. That is on the same file system as its
// target, and git never adds anything below a folder named .git, so a draft that outlives a killed process cannot be
// committed or count in a check.
import { linkSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GateError } from '../model/error.ts';
import { atExit } from './cleanup.ts';
import { namesIn, readBytes } from './files.ts';
import { isRunning } from './processes.ts';

type Content = string | Uint8Array;

/** The file was changed by something else after it was read, and has been left as it is. */
export class WriteConflict extends GateError {
  constructor(path: string) {
    super(`Another program changed ${path} at the same time, so it was left as it is. Run the command again.`);
  }
}

const DRAFT_FOLDER = /^\.agent-gate\.(\d+)\.\w+\.tmp$/;
const sweptFolders = new Set<string>();

const draftIn = (draftFolder: string, path: string): string => join(draftFolder, '.git', basename(path));
const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Another process may remove such a folder at any moment, so a search of a tree must not enter it. */
export function isDraftFolder(name: string): boolean {
  return DRAFT_FOLDER.test(name);
}

/** Removes the drafts that killed processes left in `folder`. */
export function sweepDrafts(folder: string): void {
  for (const name of namesIn(folder)) {
    const pid = DRAFT_FOLDER.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { recursive: true, force: true });
  }
  sweptFolders.add(folder);
}

function withDraft<T>(path: string, content: Content, mode: number | undefined, use: (draft: string) => T): T {
  const folder = dirname(path);
  // Once is enough, and keeps the writing of many files in one folder linear.
  if (!sweptFolders.has(folder)) sweepDrafts(folder);
  // Processes in different containers can have the same id.
  const draftFolder = join(folder, `.agent-gate.${process.pid}.${Math.floor(Math.random() * 1e9)}.tmp`);
  const draft = draftIn(draftFolder, path);
  const discard = atExit(() => rmSync(draftFolder, { recursive: true, force: true }));
  try {
    mkdirSync(dirname(draft), { recursive: true });
    writeFileSync(draft, content, { mode: mode ?? statSync(path, { throwIfNoEntry: false })?.mode, flush: true });
    return use(draft);
  } finally {
    discard();
  }
}

/** Writes over whatever is there. Without `mode`, a file keeps the one that it had. */
export function writeAtomically(path: string, content: Content, mode?: number): void {
  withDraft(path, content, mode, (draft) => renameSync(draft, path));
}

/**
 * As `writeAtomically`, for a file outside the working tree whose loss in a power cut does no harm. Its draft lies
 * beside it, and is not flushed to the disk.
 */
export function writeQuickly(path: string, content: Content): void {
  const draft = `${path}.${process.pid}.${Math.floor(Math.random() * 1e9)}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Writes a new file, unless there is one. Returns whether it did. */
export function createAtomically(path: string, content: Content, mode: number): boolean {
  try {
    // Unlike a rename, a link never replaces its target.
    withDraft(path, content, mode, (draft) => linkSync(draft, path));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Throws `WriteConflict` unless the file holds `expected`. Without `expected`, there must be no file. */
export function requireUnchanged(path: string, expected: Buffer | undefined): void {
  const present = readBytes(path);
  const isSame = present && expected ? present.equals(expected) : present === expected;
  if (!isSame) throw new WriteConflict(path);
}

function removeOtherDrafts(path: string, ownDraft: string): void {
  const folder = dirname(path);
  for (const name of namesIn(folder).filter(isDraftFolder)) {
    const draft = draftIn(join(folder, name), path);
    if (draft !== ownDraft) rmSync(draft, { force: true });
  }
}

/**
 * Writes a file that was made from `expected`, and throws `WriteConflict` if it no longer holds that.
 *
 * Another writer may have compared already and be stalled before its rename, for any length of time. Removing its
 * draft before comparing makes that rename fail, so of two writers that read the same version at most one succeeds.
 */
export function replaceAtomically(path: string, expected: Buffer | undefined, content: Content, mode?: number): void {
  withDraft(path, content, mode, (draft) => {
    removeOtherDrafts(path, draft);
    requireUnchanged(path, expected);
    try {
      renameSync(draft, path);
    } catch (error) {
      throw codeOf(error) === 'ENOENT' ? new WriteConflict(path) : error;
    }
  });
}
