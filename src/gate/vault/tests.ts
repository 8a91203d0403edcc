import type { Change } from '../../git/change.ts';
import { type ActiveContract, suitesOf, type Task } from '../../model/contract.ts';
import { sha256 } from '../../model/digest.ts';
import type { Observation } from '../../model/finding.ts';
import { suiteFile } from '../../model/layout.ts';
import { type Tampering, vaultTampered } from '../../rules/vault.ts';
import type { CheckContext, HiddenEvidence } from '../judge/context.ts';
import type { Work } from '../proof/work.ts';

/** The encrypted suite that a contract means. Without a lock, that is the base's, or else the one that head adds. */
async function sealedFor(
  change: Change,
  { path, lock, kind }: ActiveContract,
  suite: string,
): Promise<Buffer | Tampering> {
  const file = suiteFile(suite);
  const [ours, bases] = await Promise.all([change.head.bytes(file), change.authority.bytes(file)]);
  // The change that completes an issued contract may delete it, with its suites.
  const retired = kind === 'issued' && !ours && !(await change.head.entry(path));
  const touched = !retired && change.files.some((changed) => changed.path === file);
  // A branch may have left the base before the suite was added there.
  const versions = (touched ? [ours] : [bases, ours]).filter((sealed) => sealed !== undefined);
  const reference = bases ?? ours;
  const expected = lock ? lock.vaults[suite] : reference && sha256(reference);
  if (versions.length === 0) return 'gone';
  if (typeof expected !== 'string') return 'unlocked';
  return versions.find((sealed) => sha256(sealed) === expected) ?? 'changed';
}

function namedSuites({ change, contracts }: CheckContext) {
  return Promise.all(
    contracts.flatMap((governing) =>
      suitesOf(governing.contract).map(async (name) => ({
        name,
        contract: governing.name,
        trusted: governing.trust !== 'branch',
        tasks: governing.contract.tasks.filter(({ blind }) => blind?.suite === name),
        sealed: await sealedFor(change, governing, name),
      })),
    ),
  );
}

/** `vault.tampered`, which needs no key. */
export async function vaultObservations(context: CheckContext): Promise<Observation[]> {
  return (await namedSuites(context)).flatMap(({ name, contract, tasks, sealed }) =>
    typeof sealed === 'string' ? [vaultTampered(contract, name, sealed, tasks)] : [],
  );
}

/**
 * Runs the hidden suites of `tasks`. `unproven` has the work of those that no visible test proves. `key` is the
 * Action's input; without it the usual places are tried.
 */
export async function runHiddenTests(
  context: CheckContext,
  tasks: readonly Task[],
  unproven: ReadonlyMap<Task, Work>,
  key?: string,
): Promise<HiddenEvidence> {
  const suites = (await namedSuites(context)).flatMap(({ sealed, ...suite }) => {
    const started = suite.tasks.filter((task) => tasks.includes(task));
    return typeof sealed === 'string' || started.length === 0 ? [] : [{ ...suite, sealed, tasks: started, unproven }];
  });
  const { judgeSuites } = await import('./verdict.ts');
  return judgeSuites(context, suites, key);
}
