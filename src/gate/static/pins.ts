import type { Change } from '../../git/change.ts';
import { applyEdit } from '../../git/diff.ts';
import type { ActiveContract, Pin } from '../../model/contract.ts';
import { sha256 } from '../../model/digest.ts';
import type { Observation } from '../../model/finding.ts';
import { globs } from '../../model/glob.ts';
import { lockFile } from '../../model/layout.ts';
import { type PinState, testFrozen } from '../../rules/pins.ts';

/** Takes the base's edits since the freeze back out of head's version, and looks whether the pinned one remains. */
async function onlyBaseChanged({ repository, fork, tip, head }: Change, path: string, pin: Pin): Promise<boolean> {
  const then = pin.base && (await repository.objects.find(pin.base))?.content;
  if (!then) return false;
  const content = await head.bytes(path);
  for (const now of await Promise.all([fork.bytes(path), tip.bytes(path)])) {
    const followsBase = content && now ? content.equals(now) : content === now;
    const undone = followsBase ? then : content && now && (await applyEdit(repository, content, now, then));
    if (undone && sha256(undone) === pin.sha256) return true;
  }
  return false;
}

async function stateOf(change: Change, active: ActiveContract, path: string, pin: Pin): Promise<PinState | undefined> {
  const [entry, content] = await Promise.all([change.head.entry(path), change.head.bytes(path)]);
  const changed = change.files.find((file) => file.path === path);
  // A link whose target is spelt like the file's content has the same hash.
  const relinked = entry?.kind === 'symlink' && changed?.before !== undefined && changed.before.kind !== 'symlink';
  if (content && !relinked && sha256(content) === pin.sha256) return undefined;

  const lock = lockFile(active.name);
  const [ours, forks] = await Promise.all([change.authority.entry(lock), change.fork.entry(lock)]);
  if (active.trust === 'base' && !changed) {
    const current = entry?.id === (await change.authority.entry(path))?.id;
    return current || ours?.id === forks?.id ? undefined : 'behind';
  }
  if (!relinked && (await onlyBaseChanged(change, path, pin))) return undefined;
  return entry ? 'changed' : 'gone';
}

/** Without a lock, `tests.frozen` pins the files as the base has them. */
export async function brokenPins(change: Change, active: ActiveContract): Promise<Observation[]> {
  const { name, contract, lock } = active;
  if (!lock) {
    const frozen = globs(contract.frozen);
    const broken = change.files.filter(({ path, before }) => before && frozen(path));
    return broken.map(({ path, after }) => testFrozen(name, path, after ? 'changed' : 'gone'));
  }
  const observations: Observation[] = [];
  // One at a time, since pinned fixtures can be large.
  for (const [path, pin] of Object.entries(lock.tests)) {
    const state = await stateOf(change, active, path, pin);
    if (state) observations.push(testFrozen(name, path, state));
  }
  return observations;
}
