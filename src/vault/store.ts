// The suites in a working tree.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import { NAME_PATTERN, suiteFile, VAULT_FOLDER } from '../model/layout.ts';
import { didYouMean } from '../model/suggest.ts';
import { replaceAtomically } from '../system/atomic-write.ts';
import { namesIn, readBytes, staysWithin } from '../system/files.ts';
import type { Key } from './keys.ts';
import { type OpenedSuite, openSuite, requireOpenableSize, type Suite, sealSuite } from './suite.ts';

export function suiteNames(root: string): string[] {
  const names = namesIn(join(root, VAULT_FOLDER)).flatMap((file) => /^(.*)\.age$/.exec(file)?.[1] ?? []);
  return names.filter((name) => NAME_PATTERN.test(name));
}

function fileOf(root: string, name: string): string {
  const file = join(root, suiteFile(name));
  if (staysWithin(root, file)) return file;
  throw new GateError(`${suiteFile(name)} leads out of the repository through a symbolic link. Remove the link.`);
}

export function readSealed(root: string, name: string): Buffer {
  const names = suiteNames(root);
  if (names.includes(name)) {
    const file = fileOf(root, name);
    requireOpenableSize(name, statSync(file, { throwIfNoEntry: false })?.size ?? 0);
    const sealed = readBytes(file);
    if (sealed) return sealed;
  }
  throw new GateError(
    `There is no hidden suite "${name}".${didYouMean(name, names)} \`agent-gate vault add\` creates one.`,
  );
}

export async function loadSuite(root: string, name: string, key: Key): Promise<OpenedSuite> {
  return openSuite(name, readSealed(root, name), key);
}

function holdsAll(stored: Suite, { files }: Suite): boolean {
  const contents = new Map(stored.files.map(({ path, content }) => [path, content]));
  return files.every(({ path, content }) => contents.get(path)?.equals(content));
}

/**
 * Returns only once the file on disk has been decrypted again and found to hold every file. `old` is the version that
 * this one was made from: if the disk has another by now, nothing is written.
 */
export async function saveSuite(root: string, suite: Suite, identity: string, old?: OpenedSuite): Promise<void> {
  const sealed = await sealSuite(suite, identity);
  requireOpenableSize(suite.name, sealed.length);
  replaceAtomically(fileOf(root, suite.name), old?.sealed, sealed);
  if (holdsAll(await loadSuite(root, suite.name, { identities: [identity], source: 'use' }), suite)) return;
  throw new GateError(`${suiteFile(suite.name)} does not read back as it was written. No file was removed.`);
}
