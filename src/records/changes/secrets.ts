// Searches the records that a change writes for credentials.
import { toText } from '../../model/decode.ts';
import { type FileStore, MAX_READ_MEBIBYTES, readBounded } from '../storage/file-store.ts';
import type { BundleFile } from '../storage/record-index.ts';
import { findSecrets } from '../validation/secrets.ts';

/** One is enough to stop the change. The others are reported once these are gone. */
const MAX_SECRETS_PER_FILE = 20;

/** The result for a file that holds a credential, or that could not be searched. */
export type SecretScan =
  | { readonly kind: 'too-large'; readonly path: string; readonly limitMebibytes: number }
  /** `newLines` leaves out the credentials that the base has in this file too. */
  | { readonly kind: 'has-secret'; readonly path: string; readonly newLines: readonly number[] };

export async function scanFiles(files: readonly BundleFile[], base: FileStore): Promise<SecretScan[]> {
  const scans: SecretScan[] = [];
  for (const { path, bytes, unread } of files) {
    if (unread) scans.push({ kind: 'too-large', path, limitMebibytes: MAX_READ_MEBIBYTES });
    const text = toText(bytes);
    const secrets = findSecrets(text).filter(({ certain }) => certain);
    if (secrets.length === 0) continue;

    const baseFile = await readBounded(base, path);
    const baseText = baseFile ? toText(baseFile.bytes) : '';
    const added = secrets.filter(({ start, end }) => !baseText.includes(text.slice(start, end)));
    const lines = added.slice(0, MAX_SECRETS_PER_FILE).map(({ start }) => text.slice(0, start).split('\n').length);
    scans.push({ kind: 'has-secret', path, newLines: [...new Set(lines)] });
  }
  return scans;
}
