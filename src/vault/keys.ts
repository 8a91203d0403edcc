import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { GateError } from '../model/error.ts';
import { createAtomically } from '../system/atomic-write.ts';
import { readText } from '../system/files.ts';
import { KEY_VARIABLE, keyFile } from './key-file.ts';

/** One or more age identities. A new suite is encrypted to the first. */
export interface Key {
  readonly identities: readonly [string, ...string[]];
  /** Where it came from, in words. */
  readonly source: string;
}

/** There is no key here, or not the one that a suite needs. The message never quotes a key. */
export class KeyError extends GateError {}
export class NoKey extends KeyError {}

export const GET_THE_KEY = `Set ${KEY_VARIABLE} (in the Action, the vault-key input) to the key that the suite was added with.`;

/** Takes a bare identity or a whole key file, with whatever quotes, comments and line ends it was pasted with. */
export async function parseKey(text: string, source: string): Promise<Key> {
  const [first, ...rest] = text.replace(/^\s*#.*\n/gm, '').match(/AGE-SECRET-KEY-[0-9A-Z-]+/gi) ?? [];
  if (!first) {
    const found = /\bage1\w+/.test(text) ? 'holds a public key' : 'holds no age key';
    throw new KeyError(`${source} ${found}. The vault key is the line that starts with AGE-SECRET-KEY-.`);
  }
  const identities = [first.toUpperCase(), ...rest.map((one) => one.toUpperCase())] as const;
  try {
    await Promise.all(identities.map((identity) => identityToRecipient(identity)));
  } catch {
    throw new KeyError(`The key in ${source} is mistyped or cut short. Copy the whole AGE-SECRET-KEY- line again.`);
  }
  return { identities, source };
}

/** `given` is the Action's input. A secret that a workflow may not read arrives as empty text. */
export async function findKey(given?: string): Promise<Key> {
  if (given?.trim()) return parseKey(given, 'the vault-key input');
  const variable = process.env[KEY_VARIABLE];
  if (variable?.trim()) return parseKey(variable, KEY_VARIABLE);
  const stored = readText(keyFile());
  if (stored === undefined) throw new NoKey('There is no vault key here.');
  return parseKey(stored, keyFile());
}

/** Writes a new key file unless there is one, even one that another process is writing now. Returns whether it did. */
export async function createKey(): Promise<boolean> {
  const path = keyFile();
  const identity = await generateX25519Identity();
  const text = `# public key: ${await identityToRecipient(identity)}\n${identity}\n`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return createAtomically(path, text, 0o600);
}
