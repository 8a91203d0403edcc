// Lets a checkout use what is installed in the user's folder, without ever reaching the user's version of the code.

import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import type { DependencySharing, Prepared, SharingContext, WorkingTree } from './dependency-sharing.ts';
import { fileAbove, freeIgnoredPaths } from './dependency-sharing.ts';
import { pathInCheckout } from './mirror.ts';
import type { ExecutionTools } from './tools.ts';

interface SharedDependencies {
  readonly env: NodeJS.ProcessEnv;
  /** What must change in `env` for the policy's `setup`. */
  readonly setupEnv: NodeJS.ProcessEnv;
  /** Build output that the project's own packages need, and that only the user's folder has. */
  missingBuildOutput(): string[];
  /** Removes what tools have written about the checkout in the user's caches. */
  cleanUp(): void;
}

function sharersOf(tools: ExecutionTools): DependencySharing[] {
  return tools.flatMap(({ dependencies }) => dependencies ?? []);
}

export function hasInstalled(tools: ExecutionTools, tree: WorkingTree): boolean {
  return sharersOf(tools).some((sharer) => sharer.isInstalledIn?.(tree));
}

function copyIfFile(from: string | undefined, to: string): void {
  if (from && statSync(from, { throwIfNoEntry: false })?.isFile() && !existsSync(to)) copyFileSync(from, to);
}

function copySettings({ checkout, current }: SharingContext, sharers: readonly DependencySharing[]): void {
  const isLocalFile = (path: string): boolean => sharers.some(({ localFiles }) => localFiles?.test(basename(path)));
  for (const path of freeIgnoredPaths({ checkout, ...current }, isLocalFile)) {
    copyIfFile(join(current.sourceRoot, path), join(checkout, path));
  }
  // The folder that holds the checkout stands for all the folders above the user's.
  for (const name of sharers.flatMap(({ inheritedFiles = [] }) => inheritedFiles)) {
    copyIfFile(fileAbove(current.sourceRoot, name), join(dirname(checkout), name));
  }
}

/** Search paths that lead into the user's folder lead to the checkout instead. */
function movedPaths(context: SharingContext, env: NodeJS.ProcessEnv, variables: readonly string[]): NodeJS.ProcessEnv {
  const move = (entry: string): string => {
    const moved = isAbsolute(entry) && existsSync(entry) && pathInCheckout(context, entry);
    return moved && existsSync(moved) ? moved : entry;
  };
  const names = Object.keys(env).filter((name) => variables.includes(name.toUpperCase()));
  return Object.fromEntries(names.map((name) => [name, env[name]?.split(delimiter).map(move).join(delimiter)]));
}

export async function shareDependencies(
  tools: ExecutionTools,
  context: SharingContext,
  inherited: NodeJS.ProcessEnv,
): Promise<SharedDependencies> {
  const sharers = sharersOf(tools);
  copySettings(context, sharers);
  const prepared: Prepared[] = [];
  for (const sharer of sharers) prepared.push((await sharer.prepare?.(context, inherited)) ?? {});

  const searchPaths = ['PATH', ...sharers.flatMap(({ searchPathVariables = [] }) => searchPathVariables)];
  const env = { ...inherited, ...movedPaths(context, inherited, searchPaths) };
  for (const one of prepared) Object.assign(env, one.env);
  const environments = prepared.flatMap((one) => one.environments ?? []);
  for (const sharer of sharers) Object.assign(env, sharer.activate?.(context, environments, env));

  const notForSetup = sharers.flatMap(({ variablesNotForSetup = [] }) => variablesNotForSetup);
  const buildOutput = prepared.flatMap((one) => one.buildOutput ?? []);
  const leftovers = prepared.flatMap((one) => one.leftovers ?? []);
  return {
    env,
    setupEnv: Object.fromEntries(notForSetup.map((name) => [name, inherited[name]])),
    missingBuildOutput: () => buildOutput.filter((path) => !existsSync(join(context.checkout, path))),
    cleanUp() {
      for (const path of leftovers.filter(existsSync)) rmSync(path, { recursive: true, force: true });
    },
  };
}
