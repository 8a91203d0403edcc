// The commands that make and change hidden suites.

import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { identityToRecipient } from 'age-encryption';
import { requireName } from '../contract/on-disk.ts';
import { fieldsOf, linesOf } from '../git/client.ts';
import { type Repository, withRepository } from '../git/repository.ts';
import { requireCheckedOut } from '../git/sparse.ts';
import { GateError } from '../model/error.ts';
import { suiteFile, VAULT_FOLDER } from '../model/layout.ts';
import { didYouMean } from '../model/suggest.ts';
import { editFiles } from '../system/editor.ts';
import { pathWithin, readBytes, realLocation, staysWithin } from '../system/files.ts';
import { withLock } from '../system/lock.ts';
import { projectRoot } from '../system/project-root.ts';
import { scratchFolder } from '../system/scratch.ts';
import { startCleanup } from './cleanup.ts';
import { KEY_VARIABLE, keyFile } from './key-file.ts';
import { createKey, findKey, type Key, KeyError, NoKey } from './keys.ts';
import { gatherFiles, placeFiles, removePlain } from './plain-files.ts';
import { loadSuite, saveSuite, suiteNames } from './store.ts';
import { type HiddenFile, type OpenedSuite, requireWithinLimits } from './suite.ts';
import { readWakerVault, type WakerSuite } from './waker.ts';

interface InitResult {
  readonly source: string;
  readonly created: boolean;
  readonly recipient: string;
}

interface AddResult {
  readonly paths: readonly string[];
  readonly existed: boolean;
  /** Files whose content git already holds, from a commit, a stash or an earlier `git add`. */
  readonly exposed: readonly string[];
  /** Suites in the repository that need another key. */
  readonly strangers: readonly string[];
}

/** Shorter files, such as an empty __init__.py, are the same in many places by chance. */
const DISTINCT_BYTES = 64;

export async function initVault(cwd: string): Promise<InitResult> {
  const root = projectRoot(cwd);
  const needed = !process.env[KEY_VARIABLE]?.trim() && !existsSync(keyFile());
  const inside = existsSync(join(root, '.git')) && staysWithin(root, keyFile());
  if (needed && inside) {
    throw new GateError(`The key would be ${keyFile()}, inside the repository. Set XDG_DATA_HOME to another folder.`);
  }
  const created = needed && (await createKey());
  const { source, identities } = await findKey();
  return { source, created, recipient: await identityToRecipient(identities[0]) };
}

function authorsKey(): Promise<Key> {
  return findKey().catch((error: unknown) => {
    if (!(error instanceof NoKey)) throw error;
    throw new GateError(`${error.message} Run \`agent-gate vault init\`, or set ${KEY_VARIABLE} to your team's key.`);
  });
}

/** A new suite gets the identity that the repository's others have, so that one secret serves them all. */
async function teamIdentity(root: string, key: Key): Promise<{ identity: string; strangers: string[] }> {
  const strangers: string[] = [];
  for (const name of suiteNames(root)) {
    try {
      return { identity: (await loadSuite(root, name, key)).identity, strangers };
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      // A damaged suite says nothing about keys. `check` and `doctor` report it.
      if (error instanceof KeyError) strangers.push(name);
    }
  }
  return { identity: key.identities[0], strangers };
}

async function requireCommittable({ root, git }: Repository, name: string): Promise<void> {
  requireName(name, 'suite');
  const twin = suiteNames(root).find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
  if (twin) throw new GateError(`There is a suite "${twin}", and some file systems cannot tell "${name}" from it.`);
  if ((await git(['check-ignore', '--', suiteFile(name)], { answers: [1] })).exitCode === 0) {
    throw new GateError(`Git ignores ${suiteFile(name)}, so it would never reach CI. Take it out of .gitignore.`);
  }
}

/** Refuses files that git tracks, and returns those whose content it holds all the same. */
async function knownToGit({ git, objects }: Repository, files: readonly HiddenFile[]): Promise<string[]> {
  const tracked = new Set(fieldsOf(await git(['ls-files', '-z'])));
  const listed = files.find(({ path }) => tracked.has(path));
  if (listed) {
    throw new GateError(
      `Git already tracks ${listed.path}, so anyone can read it. Write the hidden tests in a new file, and do not \`git add\` it.`,
    );
  }
  const paths = files.filter(({ content }) => content.length >= DISTINCT_BYTES).map(({ path }) => path);
  const ids = paths.length > 0 ? linesOf(await git(['hash-object', '--', ...paths])) : [];
  const found = await Promise.all(ids.map((id) => objects.find(id)));
  return paths.filter((_, index) => found[index]);
}

function replaced(files: readonly HiddenFile[], newer: readonly HiddenFile[]): HiddenFile[] {
  return [...new Map([...files, ...newer].map((file) => [file.path, file])).values()];
}

/** Runs `update` with every suite on disk, and no other command changing them. */
function updateVault<T>(cwd: string, update: (repository: Repository, root: string) => Promise<T>): Promise<T> {
  return withRepository(cwd, async (repository) => {
    const root = realLocation(repository.root);
    await requireCheckedOut(root, [VAULT_FOLDER]);
    return withLock(root, () => update(repository, root));
  });
}

/** Adds to a suite, or starts one. A file replaces the one that the suite has at its path. */
export function addToVault(cwd: string, name: string, typed: readonly string[], command?: string): Promise<AddResult> {
  return updateVault(cwd, async (repository, root) => {
    await requireCommittable(repository, name);
    const key = await authorsKey();
    const old = suiteNames(root).includes(name) ? await loadSuite(root, name, key) : undefined;
    const settingOnly = old && typed.length === 0 && command !== undefined;
    if (typed.length === 0 && !settingOnly)
      throw new GateError(`Name the files to hide: \`agent-gate vault add ${name} FILE…\`.`);
    const added = settingOnly ? [] : gatherFiles(root, cwd, typed);
    const paths = added.map(({ path }) => path);
    const exposed = await knownToGit(repository, added);
    const { identity, strangers } = old ? { ...old, strangers: [] } : await teamIdentity(root, key);
    const files = replaced(old?.files ?? [], added);
    await saveSuite(root, { ...old, name, files, command: (command ?? old?.command) || undefined }, identity, old);
    removePlain(root, realLocation(cwd), added);
    return { paths, existed: old !== undefined, exposed, strangers };
  });
}

export function importWakerSuites(cwd: string, from: string, only?: string): Promise<WakerSuite[]> {
  return updateVault(cwd, async (repository, root) => {
    const suites = readWakerVault(root, resolve(cwd, from), only);
    for (const { name } of suites) {
      await requireCommittable(repository, name);
      if (suiteNames(root).includes(name)) {
        throw new GateError(`There already is a hidden suite "${name}". Delete ${suiteFile(name)} to replace it.`);
      }
    }
    const { identity } = await teamIdentity(root, await authorsKey());
    for (const suite of suites) await saveSuite(root, suite, identity);
    return suites;
  });
}

function chosenPaths(root: string, cwd: string, { name, files }: OpenedSuite, typed: readonly string[]): string[] {
  const paths = files.map(({ path }) => path);
  if (typed.length === 0) return paths;
  return typed.map((one) => {
    const path = paths.find((known) => known === pathWithin(root, resolve(cwd, one)) || known === one);
    if (path === undefined) throw new GateError(`The suite "${name}" has no file ${one}.${didYouMean(one, paths)}`);
    return path;
  });
}

function contentAt({ files }: OpenedSuite, path: string): Buffer {
  return files.find((file) => file.path === path)?.content ?? Buffer.alloc(0);
}

/** `opened` is the suite as the editor got it. Other commands may have changed it since. */
async function saveEdits(root: string, key: Key, opened: OpenedSuite, edited: readonly HiddenFile[]): Promise<void> {
  const { name } = opened;
  const withEdits = ({ files }: OpenedSuite): HiddenFile[] =>
    replaced(files, edited).filter((file) => file.content.length > 0 || !edited.includes(file));
  const latest = suiteNames(root).includes(name) ? await loadSuite(root, name, key) : undefined;
  const files = withEdits(latest ?? opened);
  if (files.length === 0) throw new GateError(`That would empty the suite. To drop it, delete ${suiteFile(name)}.`);
  if (latest && edited.every(({ path }) => contentAt(latest, path).equals(contentAt(opened, path)))) {
    return saveSuite(root, { ...latest, files }, latest.identity, latest);
  }
  const copy = `${name}-edit-${randomBytes(4).toString('hex')}`;
  await saveSuite(root, { ...opened, name: copy, files }, opened.identity);
  throw new GateError(
    `A file that you edited was also changed in the suite "${name}" meanwhile, and that version stays. Yours is in ` +
      `the new suite "${copy}". Merge the two with \`agent-gate vault edit\`, then delete ${suiteFile(copy)}.`,
  );
}

/** Opens private copies in the user's editor. A file that is deleted or emptied there leaves the suite. */
export async function editSuite(cwd: string, name: string, typed: readonly string[]): Promise<boolean> {
  const root = projectRoot(cwd);
  await requireCheckedOut(root, [VAULT_FOLDER]);
  const key = await authorsKey();
  const suite = await loadSuite(root, name, key);
  const paths = chosenPaths(root, cwd, suite, typed);
  const desk = scratchFolder();
  const cancelCleanup = startCleanup([desk.path]);
  try {
    placeFiles(desk.path, suite.files);
    const copies = paths.map((path) => join(desk.path, path));
    if (!editFiles(cwd, copies)) throw new GateError('The editor failed, so the suite is as it was. $EDITOR names it.');
    const sizes = suite.files.map(({ path }) => statSync(join(desk.path, path), { throwIfNoEntry: false })?.size ?? 0);
    requireWithinLimits(
      sizes.length,
      sizes.reduce((sum, size) => sum + size, 0),
    );
    const edited = suite.files
      .map((file) => ({ ...file, content: readBytes(join(desk.path, file.path)) ?? Buffer.alloc(0) }))
      .filter(({ content }, index) => !suite.files[index]?.content.equals(content));
    if (edited.length === 0) return false;
    await withLock(root, () => saveEdits(root, key, suite, edited));
    return true;
  } finally {
    desk.remove();
    cancelCleanup();
  }
}
