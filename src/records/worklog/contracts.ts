// Which contract a new log entry or handoff belongs to. The answer only labels a record, and no verdict rests on it.

import { contractNames, onDisk } from '../../contract/on-disk.ts';
import { type Files, firstSource } from '../../contract/source.ts';
import { issuedTo, readVersion } from '../../contract/version.ts';
import { Branches } from '../../git/branches.ts';
import { linesOf } from '../../git/client.ts';
import type { Repository } from '../../git/repository.ts';
import { contractFiles } from '../../model/layout.ts';

async function taskIds(files: Files, name: string): Promise<string[]> {
  const { contract } = await readVersion(files, name);
  return contract?.tasks.map(({ id }) => id) ?? [];
}

export async function onlyTaskOf(root: string, name: string): Promise<string | undefined> {
  const ids = await taskIds(onDisk(root), name);
  return ids.length === 1 ? ids[0] : undefined;
}

/** The base's tip, and the commit at which the branch left it. */
async function baseTrees(repository: Repository, branch?: string): Promise<Files[]> {
  const { commit } = await (await Branches.read(repository)).defaultBase(branch);
  if (!commit) return [];
  const forks = linesOf(await repository.git(['merge-base', commit, 'HEAD'], { answers: [1, 128] }));
  return Promise.all([commit, ...forks].map((id) => repository.treeOf(id)));
}

/** The contracts that the branch brings, and those that the base has issued to it. */
async function contractsOfBranch(repository: Repository, branch?: string): Promise<string[]> {
  const names = contractNames(repository.root);
  if (names.length === 0) return [];
  const trees = await baseTrees(repository, branch);
  const found: string[] = [];
  for (const name of names) {
    const versions = await Promise.all(trees.map((tree) => firstSource(tree, contractFiles(name))));
    const onBase = versions.find(Boolean);
    const source = onBase ?? (await firstSource(onDisk(repository.root), contractFiles(name)));
    const audience = source && issuedTo(source);
    const isIssuedHere = typeof audience === 'function' && branch !== undefined && audience(branch);
    if (onBase ? isIssuedHere : audience === 'nobody') found.push(name);
  }
  return found;
}

/** The branch's only contract or, of several, the only one that has `task`. */
export async function contractOfWork(
  repository: Repository,
  branch: string | undefined,
  task: string | undefined,
): Promise<string | undefined> {
  const names = await contractsOfBranch(repository, branch);
  if (names.length <= 1) return names[0];
  const tasks = await Promise.all(names.map((name) => taskIds(onDisk(repository.root), name)));
  const owners = names.filter((_, index) => task !== undefined && tasks[index]?.includes(task));
  return owners.length === 1 ? owners[0] : undefined;
}
