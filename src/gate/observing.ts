import { onDisk } from '../contract/on-disk.ts';
import { readPolicy } from '../contract/policy.ts';
import { Branches } from '../git/branches.ts';
import { withRepository } from '../git/repository.ts';
import { projectRoot } from '../system/project-root.ts';

/** For a change that could not be judged. The cause may be that there is no base, and then the policy on disk tells. */
export async function isObserving(cwd: string): Promise<boolean> {
  const onBase = withRepository(cwd, async (repository) => {
    const branches = await Branches.read(repository);
    const { commit } = await branches.defaultBase(branches.current);
    return readPolicy(commit ? await repository.treeOf(commit) : repository.emptyTree);
  });
  const { value } = await onBase.catch(() => readPolicy(onDisk(projectRoot(cwd))));
  return value?.mode === 'observe';
}
