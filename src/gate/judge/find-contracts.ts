// Looks for contracts that could govern a change. Most changes have none, and then no parser is loaded.
import { type GoverningFile, readSource } from '../../contract/source.ts';
import type { Change } from '../../git/change.ts';
import type { Snapshot } from '../../model/change.ts';
import type { ActiveContract } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { CONTRACTS_FOLDER, contractNameOf } from '../../model/layout.ts';

export interface ResolvedContract {
  /** Missing when no valid version of the contract exists, or it is only being issued. */
  readonly active?: ActiveContract;
  /** Its YAML and its lock, which are neither out of scope nor `gate.modified`. */
  readonly files: readonly string[];
  readonly observations: readonly Observation[];
  /** The change deletes it, which only the change that completes it may do. */
  readonly retired?: boolean;
}

export interface Candidates {
  /** Contracts that the change adds, or once added, each with the commits that hold a new version of it. */
  readonly added: ReadonlyMap<string, readonly string[]>;
  readonly onBase: readonly string[];
  /** Those on the base that may have a `branch` key. */
  readonly issued: readonly string[];
}

/** For each contract in a tree, a value that changes when its YAML or its lock does. */
async function contractsIn(tree: Snapshot): Promise<Map<string, string>> {
  const contracts = new Map<string, string>();
  for (const { path, id } of await tree.list(CONTRACTS_FOLDER)) {
    const name = contractNameOf(path);
    if (name !== undefined) contracts.set(name, `${contracts.get(name) ?? ''}${path}:${id} `);
  }
  return contracts;
}

async function addedContracts(change: Change): Promise<Candidates['added']> {
  const ids = [...new Set(change.commits.flatMap(({ id, parents }) => [id, ...parents]))];
  const read = async (id: string) => [id, await contractsIn(await change.repository.treeOf(id))] as const;
  const byCommit = new Map(await Promise.all(ids.map(read)));
  const [head, fork, tip, authority] = await Promise.all([
    contractsIn(change.head),
    contractsIn(change.fork),
    contractsIn(change.tip),
    contractsIn(change.authority),
  ]);

  const added = new Map<string, string[]>([...head.keys()].map((name) => [name, []]));
  const states = new Set(head.values());
  for (const { id, parents } of change.commits) {
    for (const [name, state] of byCommit.get(id) ?? []) {
      // What a merge takes over from the base is not the branch's own.
      if (parents.some((parent) => byCommit.get(parent)?.get(name) === state)) continue;
      added.set(name, [...(added.get(name) ?? []), id]);
      states.add(state);
    }
  }
  // A squash merge lands a contract without making it part of the merge base.
  const landed = (name: string): boolean => [tip, authority].some((contracts) => states.has(contracts.get(name) ?? ''));
  return new Map([...added].filter(([name]) => !fork.has(name) && !landed(name)));
}

function mayBeIssued({ text, fault }: GoverningFile): boolean {
  return fault === 'too-large' || /branch["']?\s*:/.test(text);
}

async function issuedContracts({ authority }: Change): Promise<string[]> {
  const files = (await authority.list(CONTRACTS_FOLDER)).filter(({ path }) => /\.ya?ml$/.test(path));
  const sources = await Promise.all(files.map(({ path }) => readSource(authority, path)));
  return sources.flatMap((source) => (source && mayBeIssued(source) && contractNameOf(source.path)) || []);
}

export async function findContracts(change: Change, cwd: string, named?: string): Promise<ResolvedContract[]> {
  const [added, issued, onBase] = await Promise.all([
    addedContracts(change),
    issuedContracts(change),
    contractsIn(change.authority),
  ]);
  if (added.size === 0 && issued.length === 0 && named === undefined) return [];
  const { resolvedContracts } = await import('./resolve-contracts.ts');
  return resolvedContracts(change, { added, issued, onBase: [...onBase.keys()] }, cwd, named);
}
