import type { Change } from '../../git/change.ts';
import { toText } from '../../model/decode.ts';
import type { Observation } from '../../model/finding.ts';
import { recordNotSearched, recordSecret } from '../../rules/records.ts';
import { MAX_READ_MEBIBYTES, readBounded, treeStore } from '../storage/file-store.ts';
import { findSecrets } from '../validation/secrets.ts';
import type { RecordEdit } from './edits.ts';

/** One is enough to stop the change. The others are reported once these are gone. */
const MOST_A_FILE = 20;

/** Adds `record.secret` to `others`, and keeps those from quoting a credential. */
export async function withSecrets(
  { fork }: Change,
  edits: readonly RecordEdit[],
  others: readonly Observation[],
): Promise<Observation[]> {
  const found: Observation[] = [];
  const leaking = new Set<string | undefined>();
  for (const { path, bytes, unread } of edits.flatMap(({ file }) => file ?? [])) {
    if (unread) found.push(recordNotSearched(path, MAX_READ_MEBIBYTES));
    const text = toText(bytes);
    const secrets = findSecrets(text).filter(({ certain }) => certain);
    if (secrets.length === 0) continue;
    const onBase = await readBounded(treeStore(fork), path);
    const earlier = onBase ? toText(onBase.bytes) : '';
    const fresh = secrets.filter(({ start, end }) => !earlier.includes(text.slice(start, end))).slice(0, MOST_A_FILE);
    const lines = new Set(fresh.map(({ start }) => text.slice(0, start).split('\n').length));
    found.push(...[...lines].map((line) => recordSecret(path, line)));
    leaking.add(path);
  }
  const message = 'Something is wrong on this line. It is not quoted, since the record holds a credential.';
  return [...found, ...others.map((one) => (leaking.has(one.path) && one.line !== 1 ? { ...one, message } : one))];
}
