// A suite at rest: JSON, encrypted with age, in ASCII armour so that git's line-end conversions cannot harm it.
import { armor, Decrypter, Encrypter, identityToRecipient } from 'age-encryption';
import validate from '../../schemas/suite.json?validator';
import { toText } from '../model/decode.ts';
import { GateError } from '../model/error.ts';
import { GATE_FOLDER, suiteFile } from '../model/layout.ts';
import { refuseNewer } from '../model/schema.ts';
import { type Key, KeyError } from './keys.ts';

export interface HiddenFile {
  /** From the repository's root. */
  readonly path: string;
  readonly content: Buffer;
  readonly executable: boolean;
}

export interface Suite {
  readonly name: string;
  /** Sorted by path. */
  readonly files: readonly HiddenFile[];
  readonly command?: string;
  readonly origin?: 'waker';
}

/** A suite, and the identity that opened it. */
export interface OpenedSuite extends Suite {
  readonly identity: string;
  /** Its name when it was encrypted, which a copy of the file keeps. */
  readonly sealedAs: string;
  /** The encrypted file. */
  readonly sealed: Buffer;
}

interface Stored extends Pick<Suite, 'name' | 'command' | 'origin'> {
  readonly files: readonly { path: string; content: string; executable?: boolean }[];
}

/** The file is not a suite that any key could open. */
export class DamagedSuite extends GateError {}

const MAX_FILES = 1000;
const MAX_BYTES = 16 << 20;

export function requireWithinLimits(files: number, bytes: number): void {
  if (files <= MAX_FILES && bytes <= MAX_BYTES) return;
  throw new GateError(`A suite holds at most ${MAX_FILES} files and ${MAX_BYTES >> 20} MiB. Split it into several.`);
}

export function requireOpenableSize(name: string, bytes: number): void {
  // Base64 twice over, and the paths.
  const limit = 2 * MAX_BYTES;
  if (bytes <= limit) return;
  throw new DamagedSuite(`${suiteFile(name)} is larger than ${limit >> 20} MiB, which no hidden suite may be.`);
}

/** Whether a path stays in the working tree and out of git's and the gate's folders, on every platform. */
export function isSafePath(path: string): boolean {
  const steps = path.toLowerCase().split('/');
  const reserved = (step: string): boolean => /^(\.git|git~1)?[. ]*$/.test(step);
  return !/[\\:\0]/.test(path) && !steps.some(reserved) && steps[0] !== GATE_FOLDER;
}

export async function sealSuite({ name, files, command, origin }: Suite, identity: string): Promise<string> {
  requireWithinLimits(
    files.length,
    files.reduce((sum, { content }) => sum + content.length, 0),
  );
  const stored = files
    .map(({ path, content, executable }) => ({ path, content: content.toString('base64'), executable }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(identity));
  return armor.encode(await encrypter.encrypt(JSON.stringify({ version: 1, name, command, origin, files: stored })));
}

async function decrypt(text: string, { identities }: Key): Promise<{ identity: string; data: unknown } | undefined> {
  const sealed = armor.decode(text);
  for (const identity of identities) {
    const decrypter = new Decrypter();
    decrypter.addIdentity(identity);
    try {
      return { identity, data: JSON.parse(await decrypter.decrypt(sealed, 'text')) };
    } catch (error) {
      if (!/no identity matched/.test(`${error}`)) throw error;
    }
  }
  return undefined;
}

/** No error from here quotes the suite's content. */
export async function openSuite(name: string, sealed: Buffer, key: Key): Promise<OpenedSuite> {
  const damaged = new DamagedSuite(`${suiteFile(name)} is damaged, or is not a hidden suite.`);
  requireOpenableSize(name, sealed.length);
  // The library's own message may quote what it decrypted.
  const opened = await decrypt(toText(sealed), key).catch(() => Promise.reject(damaged));
  if (!opened) throw new KeyError(`The key in ${key.source} is the wrong key for the hidden suite "${name}".`);
  refuseNewer(suiteFile(name), opened.data);
  if (!validate(opened.data)) throw damaged;
  const { name: sealedAs, command, origin, files } = opened.data as Stored;
  if (files.length > MAX_FILES || !files.every(({ path }) => isSafePath(path))) throw damaged;
  return {
    name,
    identity: opened.identity,
    sealedAs,
    sealed,
    command,
    origin,
    files: files.map(({ path, content, executable = false }) => ({
      path,
      content: Buffer.from(content, 'base64'),
      executable,
    })),
  };
}
