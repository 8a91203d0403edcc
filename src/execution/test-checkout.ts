import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { type Checkout, checkOut, ignoredPaths, workingTreesOf } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import type { Snapshot } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import type { Policy } from '../model/policy.ts';
import type { Progress } from '../model/progress.ts';
import { type CommandRun, succeeded } from '../model/run.ts';
import { atExit } from '../system/cleanup.ts';
import { commandEnvironment } from '../system/environment.ts';
import { killMarked } from '../system/processes.ts';
import { type Argv, runCommand, shellArgv } from '../system/spawn.ts';
import { pythonProjects } from '../toolchains/python/venv.ts';
import { borrowDependencies, hasInstalled } from './dependencies.ts';
import type { Lender } from './dependency-sharing.ts';
import { installProbes } from './install-probes.ts';
import { pathInCheckout } from './mirror.ts';
import { pathsNotFoundBy } from './missing-files.ts';
import { readReports, removeReports } from './reports.ts';
import { merged, plainText, probeResults } from './results.ts';
import { mergeWatchedAttempts } from './retries.ts';
import type { RunnerForExecution, ToolchainForExecution } from './tools.ts';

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
  /** Asks the runners to run the other test files when one fails to load. */
  readonly runsPastLoadErrors?: boolean;
}

/** A throwaway checkout of one tree, with the installed dependencies at hand. */
export interface TestCheckout extends Checkout {
  /** How the policy's `setup` went, if it has one. */
  readonly setup?: CommandRun;
  /** Runs a shell line as it stands, and watches the test runners in it. */
  run(command: string, options?: RunOptions): Promise<CommandRun>;
  /** Whether a command has changed or removed a file of the tree since `setup`. */
  hasChangedFiles(): boolean;
  /** Build output that the project's own packages need, and that only the user's folder has. */
  missingBuildOutput(): string[];
  /** The ignored files and folders of the user's that the checkout lacks, and that `run` could not find. */
  missingIgnoredPaths(run: CommandRun): string[];
}

interface TestCheckoutOptions {
  /** The commit that the tree is, or sits on top of. */
  readonly parent?: string;
  readonly policy: Pick<Policy, 'setup' | 'timeoutMs'>;
  readonly progress: Progress;
  readonly runners: readonly RunnerForExecution[];
  readonly toolchains: readonly ToolchainForExecution[];
}

/** A new worktree has nothing installed yet, and borrows from the main one. */
async function lendersOf(repository: Repository): Promise<Lender & { current: Lender }> {
  const [, main] = workingTreesOf(repository);
  const current = { lender: repository.root, ignored: await ignoredPaths(repository, repository.root) };
  if (main === undefined || hasInstalled(current)) return { ...current, current };
  const other = { lender: main, ignored: await ignoredPaths(repository, main) };
  return { ...(hasInstalled(other) ? other : current), current };
}

function stampOf(root: string, files: readonly string[]): string {
  const stamp = (file: string): string => {
    try {
      const { ctimeMs, size } = lstatSync(join(root, file));
      return `${ctimeMs} ${size}`;
    } catch {
      // Whatever keeps the file from being seen, the next command needs a new checkout.
      return 'gone';
    }
  };
  return files.map(stamp).join();
}

function refuseWrongTree({ command, tests }: CommandRun, originals: readonly string[]): void {
  const stray = tests.find(
    ({ file }) =>
      file &&
      isAbsolute(file) &&
      !/node_modules|site-packages/.test(file) &&
      pathInCheckout({ originals, checkout: '.' }, file),
  );
  if (!stray) return;
  throw new GateError(
    `\`${command}\` ran ${stray.file}, which is in your own folder and not in the checkout of the judged tree. ` +
      'Use relative paths in the command and its settings.',
  );
}

async function furnish(
  repository: Repository,
  tree: Snapshot,
  checkout: Checkout,
  options: TestCheckoutOptions,
): Promise<TestCheckout> {
  const { root, scratchFolder: aside } = checkout;
  const { policy, progress, runners, toolchains } = options;
  // A worktree often shares what is installed in the main one, which then points there.
  const originals = workingTreesOf(repository);
  const [lender, listed] = await Promise.all([lendersOf(repository), tree.list()]);
  const files = listed.map(({ path }) => path);
  // Node's coverage report counts every file that is loaded, unless it lies in a folder of this name.
  const probes = installProbes(join(aside, 'node_modules'), root, originals, pythonProjects(root, files));
  const loan = { ...lender, originals, checkout: root, aside, files, setup: policy.setup, probe: probes.python };
  const {
    env: inherited,
    unbuilt,
    cleanUp,
  } = await borrowDependencies(loan, commandEnvironment(root, [...runners, ...toolchains]));
  // A process that leaves its group, as daemons and `timeout` do, is found by this variable.
  const mark = `AGENT_GATE_BENCH_${randomUUID().replaceAll('-', '')}`;
  const sweep = (): void => killMarked(`${mark}=1`);
  const sweepOnce = atExit(() => {
    sweep();
    cleanUp();
  });
  const remove = (): void => {
    sweepOnce();
    checkout.remove();
  };
  const env = { ...inherited, [mark]: '1' };
  for (const toolchain of toolchains) Object.assign(env, toolchain.commandEnv?.(env));
  mkdirSync(join(aside, 'results'));

  const run = async (command: string, given: RunOptions = {}): Promise<CommandRun> => {
    const { timeoutMs = policy.timeoutMs, report = [], wrap, label = command } = given;
    const finish = progress(label);
    const folder = mkdtempSync(join(aside, 'results', 'run-'));
    removeReports(root, report);
    const ending = await runCommand(wrap ? wrap(shellArgv(command)) : command, {
      cwd: root,
      env: probes.attach(
        Object.assign(
          {},
          env,
          ...runners.map((runner) => given.runsPastLoadErrors && runner.envToRunPastLoadErrors?.(env)),
          given.env,
        ),
        command,
        folder,
      ),
      timeoutMs,
    });
    if (ending.timedOut) sweep();
    const output = plainText(ending.output, root);
    const reports = await readReports(root, report, files, ending.exitCode);
    const results = merged([...probeResults(folder, output), ...reports], root, runners);
    const result = {
      command,
      ...ending,
      output,
      ...(ending.exitCode === 0 ? mergeWatchedAttempts(results, reports) : results),
      unreadReports: reports.flatMap(({ unreadReports = [] }) => unreadReports),
    };
    finish(succeeded(result));
    refuseWrongTree(result, originals);
    return result;
  };
  const setup = policy.setup ? await run(policy.setup, { env: { UV_NO_SYNC: process.env.UV_NO_SYNC } }) : undefined;
  const stamp = stampOf(root, files);
  const withheld = (failed: CommandRun): string[] =>
    pathsNotFoundBy(failed, lender.ignored, toolchains).filter(
      (path) => !existsSync(join(root, path)) && existsSync(dirname(join(root, path))),
    );
  return {
    ...checkout,
    remove,
    run,
    setup,
    missingBuildOutput: unbuilt,
    missingIgnoredPaths: withheld,
    hasChangedFiles: () => stampOf(root, files) !== stamp,
  };
}

export async function openTestCheckout(
  repository: Repository,
  tree: Snapshot,
  options: TestCheckoutOptions,
): Promise<TestCheckout> {
  const checkout = await checkOut(repository, tree, options.parent);
  try {
    return await furnish(repository, tree, checkout, options);
  } catch (error) {
    checkout.remove();
    throw error;
  }
}
