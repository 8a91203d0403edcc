import { type Checkout, checkOut, ignoredPaths } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import type { Snapshot } from '../model/change.ts';
import type { Policy } from '../model/policy.ts';
import type { Progress } from '../model/progress.ts';
import { type Run, succeeded } from '../model/run.ts';
import { borrowDependencies } from '../runners/dependencies.ts';
import { commandEnvironment } from '../system/environment.ts';
import { type Argv, runCommand, shellArgv } from '../system/spawn.ts';

export interface RunOptions {
  /** The policy's, if left out. */
  readonly timeoutMs?: number;
  /** Patterns of the JUnit XML files that the command writes. */
  readonly report?: readonly string[];
  /** Added to the environment. `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  /** Puts a sandbox around the shell. It must pass the environment on, and leave `root` and `aside` writable in place. */
  readonly wrap?: (shell: Argv) => Argv;
  /** Shown as progress in place of the command. */
  readonly label?: string;
}

/** A throwaway checkout of one tree, with the installed dependencies at hand. */
export interface Workbench extends Checkout {
  /** How the policy's `setup` went, if it has one. */
  readonly setup?: Run;
  /** Runs a shell line as it stands, and watches the test runners in it. */
  run(command: string, options?: RunOptions): Promise<Run>;
}

export interface WorkbenchOptions {
  /** The commit that the tree is, or sits on top of. */
  readonly parent?: string;
  readonly policy: Pick<Policy, 'setup' | 'timeoutMs'>;
  readonly progress: Progress;
}

export async function openWorkbench(
  repository: Repository,
  tree: Snapshot,
  { parent, policy, progress }: WorkbenchOptions,
): Promise<Workbench> {
  const checkout = await checkOut(repository, tree, parent);
  borrowDependencies(repository.root, checkout.root, await ignoredPaths(repository));
  const run = async (command: string, options: RunOptions = {}): Promise<Run> => {
    const { timeoutMs = policy.timeoutMs, wrap, label = command } = options;
    const finish = progress(label);
    const env = { ...commandEnvironment(checkout.root), ...options.env };
    const ending = await runCommand(wrap ? wrap(shellArgv(command)) : command, { cwd: checkout.root, env, timeoutMs });
    const result = { command, ...ending, tests: [], runners: [], unfinished: [] };
    finish(succeeded(result));
    return result;
  };
  return { ...checkout, run, setup: policy.setup ? await run(policy.setup) : undefined };
}
