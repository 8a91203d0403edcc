// `plan` and `freeze` settle the base of a branch, so that the hooks and every later command use the same one.
import { Branches } from '../git/branches.ts';
import { readChange } from '../git/change.ts';
import { cutFrom, setBase, settingCommand } from '../git/parent-branch.ts';
import type { Repository } from '../git/repository.ts';
import { contractFiles } from '../model/layout.ts';

/** Returns what to tell the user. */
export async function rememberBase(repository: Repository, typed: string): Promise<string[]> {
  const name = await setBase(repository, typed);
  return name ? [`The base of this branch is now ${name}, for the hooks and every command.`] : [];
}

/**
 * When a contract is first frozen, the commits of the branch that this one was cut from are not its work. So that
 * branch becomes the base, unless the user has chosen one. Returns what to tell the user.
 */
export async function adoptParentAsBase(repository: Repository, contract: string): Promise<string[]> {
  const change = await readChange(repository, {});
  const { branch, base } = change;
  const parent = change.commits.length > 0 ? await cutFrom(change) : undefined;
  if (!parent || !branch || (await (await Branches.read(repository)).chosenBaseOf(branch))) return [];
  // A contract that the base has would govern nothing.
  const tree = await repository.treeOf(parent.commit);
  if ((await Promise.all(contractFiles(contract).map((path) => tree.entry(path)))).some(Boolean)) return [];
  if (!parent.isCertain) {
    const command = settingCommand(branch, parent.name);
    return [
      `The commits of ${parent.name} count as this branch's work. If it goes into that, run \`${command}\` and freeze again.`,
    ];
  }
  await setBase(repository, parent.name);
  return [
    `This branch was cut from ${parent.name}, so that is now its base, for the hooks and every command. ` +
      `If it goes into ${base.name}, freeze again with \`--base ${base.name}\`.`,
  ];
}
