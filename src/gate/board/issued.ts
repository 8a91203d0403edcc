// Contracts that are issued on the base, and that no branch is working on.

import { firstSource } from '../../contract/source.ts';
import { issuedTo, readVersion } from '../../contract/version.ts';
import { linesOf } from '../../git/client.ts';
import { changedFiles } from '../../git/diff.ts';
import type { Repository } from '../../git/repository.ts';
import type { BoardRow } from '../../model/board.ts';
import type { Contract } from '../../model/contract.ts';
import { CONTRACTS_FOLDER, contractFiles, contractNameOf } from '../../model/layout.ts';
import { listSome, titleOfGoal } from '../../model/text.ts';

export interface IssuedContract {
  readonly name: string;
  readonly contract: Contract;
  /** The base has changed in the scope of each task since the contract was last edited. */
  readonly looksMerged: boolean;
}

async function looksMerged(repository: Repository, base: string, path: string, { tasks }: Contract): Promise<boolean> {
  const [issuedIn = base] = linesOf(await repository.git(['rev-list', '-1', base, '--', `:(literal)${path}`]));
  const [then, now] = await Promise.all([repository.treeOf(issuedIn), repository.treeOf(base)]);
  const changed = await changedFiles(repository, then, now);
  return tasks.every((task) => changed.some((file) => task.inScope(file.path)));
}

/** `base` is a commit. */
export async function issuedContracts(repository: Repository, base: string): Promise<IssuedContract[]> {
  const tree = await repository.treeOf(base);
  const names = new Set((await tree.list(CONTRACTS_FOLDER)).flatMap(({ path }) => contractNameOf(path) ?? []));
  const found: IssuedContract[] = [];
  for (const name of names) {
    const source = await firstSource(tree, contractFiles(name));
    if (!source || issuedTo(source) === 'nobody') continue;
    const { path, contract } = await readVersion(tree, name);
    if (contract) found.push({ name, contract, looksMerged: await looksMerged(repository, base, path, contract) });
  }
  return found;
}

export function untakenRow({ name, contract }: IssuedContract): BoardRow {
  const tasks = contract.tasks.map(({ id, desc, dependsOn }) => ({
    id,
    column: dependsOn.length > 0 ? ('waiting' as const) : ('todo' as const),
    contract: name,
    summary: titleOfGoal(desc || contract.goal),
  }));
  return {
    contract: name,
    goal: titleOfGoal(contract.goal),
    state: 'not-started',
    waitingFor: 'agent',
    detail: `It is issued to ${listSome(contract.branches)}, and no such branch has work on it.`,
    tasks,
    handoffs: [],
  };
}
