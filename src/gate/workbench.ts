import { type Checkout, checkOut, ignoredPaths } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import type { Snapshot } from '../model/change.ts';
import type { Progress } from '../model/progress.ts';
import { borrowDependencies } from '../runners/dependencies.ts';
import { commandEnvironment } from '../system/environment.ts';
import { type CommandResult, runCommand } from '../system/spawn.ts';

/** A throwaway checkout of one tree, with the installed dependencies at hand. */
export interface Workbench extends Checkout {
  run(command: string, timeoutMs: number): Promise<CommandResult>;
}

export async function openWorkbench(
  repository: Repository,
  tree: Snapshot,
  parent: string | undefined,
  progress: Progress,
): Promise<Workbench> {
  const checkout = await checkOut(repository, tree, parent);
  borrowDependencies(repository.root, checkout.root, await ignoredPaths(repository));
  const run = async (command: string, timeoutMs: number): Promise<CommandResult> => {
    const finish = progress(command);
    const result = await runCommand(command, { cwd: checkout.root, env: commandEnvironment(checkout.root), timeoutMs });
    finish(result.exitCode === 0);
    return result;
  };
  return { ...checkout, run };
}
