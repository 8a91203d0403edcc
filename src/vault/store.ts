// The suites in a working tree.
import { join } from 'node:path';
import { sha256 } from '../model/digest.ts';
import { GateError } from '../model/error.ts';
import { NAME_PATTERN, suiteFile, VAULT_FOLDER } from '../model/layout.ts';
import { didYouMean } from '../model/suggest.ts';
import { writeAtomically } from '../system/atomic-write.ts';
import { namesIn, readBytes, staysWithin } from '../system/files.ts';
import type { Key } from './keys.ts';
import { type Opened, openSuite, type Suite, sealSuite } from './suite.ts';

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
  const sealed = names.includes(name) && readBytes(fileOf(root, name));
  if (sealed) return sealed;
  throw new GateError(
    `There is no hidden suite "${name}".${didYouMean(name, names)} \`agent-gate vault add\` creates one.`,
  );
}

export async function loadSuite(root: string, name: string, key: Key): Promise<Opened> {
  return openSuite(name, readSealed(root, name), key);
}

/**
 * Returns only once the file on disk has been decrypted again and found to hold every file. `old` is the version that
 * this one was made from.
 */
export async function saveSuite(root: string, suite: Suite, identity: string, old?: Opened): Promise<void> {
  const [file, sealed] = [fileOf(root, suite.name), await sealSuite(suite, identity)];
  const present = readBytes(file);
  if ((present && sha256(present)) !== old?.hash) {
    throw new GateError(`Another command has just changed ${suiteFile(suite.name)}. No file was removed; try again.`);
  }
  writeAtomically(file, sealed);
  const { files } = await loadSuite(root, suite.name, { identities: [identity], source: 'use' });
  const stored = new Map(files.map(({ path, content }) => [path, content]));
  if (suite.files.every(({ path, content }) => stored.get(path)?.equals(content))) return;
  throw new GateError(`${suiteFile(suite.name)} does not read back as it was written. No file was removed.`);
}
