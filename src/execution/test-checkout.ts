// A throwaway checkout of one tree, in which commands run with the installed dependencies and with probes attached.

import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Checkout } from '../git/checkout.ts';
import { checkOut, ignoredPaths, workingTreesOf } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import type { Snapshot } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import type { Policy } from '../model/policy.ts';
import type { Progress } from '../model/progress.ts';
import { NO_PROGRESS } from '../model/progress.ts';
import type { CommandRun } from '../model/run.ts';
import { succeeded } from '../model/run.ts';
import { atExit } from '../system/cleanup.ts';
import { commandEnvironment } from '../system/environment.ts';
import { pathWithin } from '../system/files.ts';
import { killMarked } from '../system/processes.ts';
import type { Argv } from '../system/spawn.ts';
import { runCommand, shellArgv } from '../system/spawn.ts';
import { hasInstalled, shareDependencies } from './dependencies.ts';
import type { SharingContext, WorkingTree } from './dependency-sharing.ts';
import { watchForFailure } from './first-failure.ts';
import { copyIgnoredFiles, uncopiedPaths } from './ignored-files.ts';
import type { InstalledProbes } from './install-probes.ts';
import { installProbes } from './install-probes.ts';
import { pathsNotFoundBy } from './missing-files.ts';
import type { ProbedCheckout } from './probe.ts';
import { readProbes, readRunnerReports } from './read-probes.ts';
import { readReports, removeReports } from './reports.ts';
import { mergeResults, plainText } from './results.ts';
import { mergeWatchedAttempts } from './retries.ts';
import type { ExecutionTools } from './tools.ts';
import { isInstalledPath } from './tools.ts';
import { spelledForWindows } from './windows-command.ts';

export interface RunOptions {
  /** The policy's, if left out. */
  readonly timeoutMs?: number;
  /** Patterns of the JUnit XML files that the command writes. */
  readonly report?: readonly string[];
  /** Added to the environment. `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  /** Puts a sandbox around the shell. It must pass the environment on, and keep `root` and `scratchFolder` writable. */
  readonly wrap?: (shellArgv: Argv) => Argv;
  /** Shown as progress in place of the command. */
  readonly label?: string;
  /** Asks the runners to run the other test files when one fails to load. */
  readonly runsPastLoadErrors?: boolean;
  readonly stopsAtFirstFailure?: boolean;
  /** No progress is shown. */
  readonly isQuiet?: boolean;
}

export interface TestCheckout extends Checkout {
  /** How the policy's `setup` went, if it has one. */
  readonly setup?: CommandRun;
  /** Runs a shell line as it stands, and watches the test runners in it. */
  run(command: string, options?: RunOptions): Promise<CommandRun>;
  /** Runs the policy's `setup` again, if it has one. */
  runSetup(options?: RunOptions): Promise<CommandRun | undefined>;
  /** Whether a command has changed or removed a file of the tree since `setup`. */
  hasChangedFiles(): boolean;
  /** Build output that the project's own packages need, and that only the user's folder has. */
  missingBuildOutput(): string[];
  /** The ignored files and folders of the user's that the checkout lacks, and that `run` could not find. */
  missingIgnoredPaths(run: CommandRun): string[];
  /** The small ignored files and folders of the user's that the checkout lacks. */
  uncopiedPaths(): string[];
}

interface TestCheckoutOptions {
  /** The commit that the tree is, or sits on top of. */
  readonly parent?: string;
  readonly policy: Pick<Policy, 'setup' | 'copy' | 'timeoutMs'>;
  readonly progress: Progress;
  readonly tools: ExecutionTools;
}

/** All that a run of a command needs. */
interface RunContext extends TestCheckoutOptions, ProbedCheckout {
  readonly resultsFolder: string;
  readonly env: NodeJS.ProcessEnv;
  readonly probes: InstalledProbes;
  killLeftoverProcesses(): void;
}

/** A new worktree has nothing installed yet, and uses the dependencies of the main one. */
async function findDependencies(
  repository: Repository,
  tools: ExecutionTools,
): Promise<WorkingTree & { current: WorkingTree }> {
  const [, main] = workingTreesOf(repository);
  const current = { sourceRoot: repository.root, ignored: await ignoredPaths(repository, repository.root) };
  if (main === undefined || hasInstalled(tools, current)) return { ...current, current };
  const other = { sourceRoot: main, ignored: await ignoredPaths(repository, main) };
  return { ...(hasInstalled(tools, other) ? other : current), current };
}

/** A text that changes when one of the files does. */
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

function refuseWrongTree({ command, tests }: CommandRun, { userRoots, tools }: RunContext): void {
  const isInUserFolder = (file: string): boolean =>
    isAbsolute(file) && !isInstalledPath(file, tools) && userRoots.some((root) => pathWithin(root, file) !== undefined);
  const stray = tests.find(({ file }) => file && isInUserFolder(file));
  if (!stray) return;
  throw new GateError(
    `\`${command}\` ran ${stray.file}, which is in your own folder and not in the checkout of the judged tree. ` +
      'Use relative paths in the command and its settings.',
  );
}

function environmentFor({ env, tools }: RunContext, options: RunOptions): NodeJS.ProcessEnv {
  const pastLoadErrors = options.runsPastLoadErrors ? tools.map((tool) => tool.envToRunPastLoadErrors?.(env)) : [];
  return Object.assign({}, env, ...pastLoadErrors, options.env);
}

async function runIn(context: RunContext, command: string, options: RunOptions = {}): Promise<CommandRun> {
  const { root, files, tools } = context;
  const { timeoutMs = context.policy.timeoutMs, report = [], wrap, label = command } = options;
  const finish = (options.isQuiet ? NO_PROGRESS : context.progress)(label);
  const folder = mkdtempSync(join(context.resultsFolder, 'run-'));
  removeReports(tools, root, report);
  const env = context.probes.attach(environmentFor(context, options), command, folder);
  const watch = options.stopsAtFirstFailure ? watchForFailure(tools, folder) : undefined;
  const line = process.platform === 'win32' ? spelledForWindows(command, tools) : command;
  const running = runCommand(wrap ? wrap(shellArgv(line)) : line, {
    cwd: root,
    env,
    timeoutMs,
    signal: watch?.signal,
  });
  const ending = await running.finally(watch?.stop);
  if (ending.timedOut) context.killLeftoverProcesses();

  const output = plainText(ending.output, root);
  const reports = await readReports(tools, root, report, files, ending.exitCode);
  const watched = [...readProbes(tools, folder, output), ...(await readRunnerReports(tools, folder, context))];
  const results = mergeResults(tools, [...watched, ...reports], root);
  const run = {
    command,
    ...ending,
    output,
    ...(ending.exitCode === 0 ? mergeWatchedAttempts(tools, results, reports) : results),
    unreadReports: reports.flatMap(({ unreadReports = [] }) => unreadReports),
  };
  finish(succeeded(run));
  refuseWrongTree(run, context);
  return run;
}

async function prepareCheckout(
  repository: Repository,
  tree: Snapshot,
  checkout: Checkout,
  options: TestCheckoutOptions,
): Promise<TestCheckout> {
  const { root, scratchFolder } = checkout;
  const { policy, tools } = options;
  // A worktree often shares what is installed in the main one, which then points there.
  const userRoots = workingTreesOf(repository);
  const [installed, listed] = await Promise.all([findDependencies(repository, tools), tree.list()]);
  const files = listed.map(({ path }) => path);
  copyIgnoredFiles([installed.current, installed], policy.copy, root);
  const probes = installProbes(tools, scratchFolder, { root, userRoots, files });
  const folders = { originals: userRoots, checkout: root, scratchFolder, probeFolder: probes.folder };
  const sharing: SharingContext = { ...installed, ...folders, files, setup: policy.setup };
  const dependencies = await shareDependencies(tools, sharing, commandEnvironment(root, tools));

  // A process that leaves its group, as daemons and `timeout` do, is found by this variable.
  const mark = `AGENT_GATE_CHECKOUT_${randomUUID().replaceAll('-', '')}`;
  const killLeftoverProcesses = (): void => killMarked(`${mark}=1`);
  const cleanUp = atExit(() => {
    killLeftoverProcesses();
    dependencies.cleanUp();
  });
  const env = { ...dependencies.env, [mark]: '1' };
  for (const tool of tools) Object.assign(env, tool.commandEnv?.(env));
  const resultsFolder = join(scratchFolder, 'results');
  mkdirSync(resultsFolder);

  const context: RunContext = { ...options, root, userRoots, files, resultsFolder, env, probes, killLeftoverProcesses };
  const runSetup = async (runOptions?: RunOptions): Promise<CommandRun | undefined> =>
    policy.setup ? runIn(context, policy.setup, { ...runOptions, env: dependencies.setupEnv }) : undefined;
  const setup = await runSetup();
  const stamp = stampOf(root, files);
  const isMissing = (path: string): boolean => !existsSync(join(root, path)) && existsSync(dirname(join(root, path)));
  return {
    ...checkout,
    setup,
    runSetup,
    run: (command, runOptions) => runIn(context, command, runOptions),
    missingBuildOutput: dependencies.missingBuildOutput,
    missingIgnoredPaths: (run) => pathsNotFoundBy(run, installed.ignored, tools).filter(isMissing),
    uncopiedPaths: () => uncopiedPaths(tools, installed.current, root),
    hasChangedFiles: () => stampOf(root, files) !== stamp,
    remove() {
      cleanUp();
      checkout.remove();
    },
  };
}

export async function openTestCheckout(
  repository: Repository,
  tree: Snapshot,
  options: TestCheckoutOptions,
): Promise<TestCheckout> {
  const checkout = await checkOut(repository, tree, options.parent);
  try {
    return await prepareCheckout(repository, tree, checkout, options);
  } catch (error) {
    checkout.remove();
    throw error;
  }
}
