// Lets a checkout use what is installed in the user's folder, without ever reaching the user's version of the code.
import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { cargo } from '../toolchains/cargo/dependencies.ts';
import { deno } from '../toolchains/deno/dependencies.ts';
import { direnv } from '../toolchains/direnv/dependencies.ts';
import { hatch } from '../toolchains/hatch/dependencies.ts';
import { mise } from '../toolchains/mise/dependencies.ts';
import { nodeModules } from '../toolchains/node/dependencies.ts';
import { pdm } from '../toolchains/pdm/dependencies.ts';
import { pipenv } from '../toolchains/pipenv/dependencies.ts';
import { pixi } from '../toolchains/pixi/dependencies.ts';
import { poetry } from '../toolchains/poetry/dependencies.ts';
import { activation, projectVenvs, venvsOf } from '../toolchains/python/venv.ts';
import { fileAbove } from '../toolchains/user-settings.ts';
import { uv } from '../toolchains/uv/dependencies.ts';
import { vendor } from '../toolchains/vendor-folder/dependencies.ts';
import { versionFiles } from '../toolchains/version-files/dependencies.ts';
import { yarn } from '../toolchains/yarn/dependencies.ts';
import { type DependencySharing, type Lender, type Loan, type Prepared, vacantPaths } from './dependency-sharing.ts';
import { pathInCheckout } from './mirror.ts';

/** In order: Python's package managers look at what `projectVenvs` has put in the checkout. */
const TOOLCHAINS: readonly DependencySharing[] = [
  nodeModules,
  yarn,
  deno,
  vendor,
  cargo,
  projectVenvs,
  poetry,
  pipenv,
  hatch,
  pdm,
  uv,
  pixi,
  versionFiles,
  direnv,
  mise,
];

const SEARCH_PATHS = ['PATH', 'PYTHONPATH', 'NODE_PATH', 'VIRTUAL_ENV'];

interface Borrowed {
  readonly env: NodeJS.ProcessEnv;
  /** Build output that the project's own packages need, and that only the user's folder has. */
  unbuilt(): string[];
  /** Removes what tools have written about the checkout in the user's caches. */
  cleanUp(): void;
}

export function hasInstalled(lender: Lender): boolean {
  return lender.ignored.some((path) => /(^|\/)(node_modules|vendor)(\/|$)/.test(path)) || venvsOf(lender).length > 0;
}

function copyIfFile(from: string | undefined, to: string): void {
  if (from && statSync(from, { throwIfNoEntry: false })?.isFile() && !existsSync(to)) copyFileSync(from, to);
}

function copySettings({ checkout, current }: Loan): void {
  const isLocalFile = (path: string): boolean => TOOLCHAINS.some(({ localFiles }) => localFiles?.test(basename(path)));
  for (const path of vacantPaths({ checkout, ...current }, isLocalFile)) {
    copyIfFile(join(current.lender, path), join(checkout, path));
  }
  // The folder that holds the checkout stands for all the folders above the user's.
  for (const name of TOOLCHAINS.flatMap(({ inheritedFiles = [] }) => inheritedFiles)) {
    copyIfFile(fileAbove(current.lender, name), join(dirname(checkout), name));
  }
}

/** Search paths that lead into the user's folder lead to the checkout instead. */
function movedPaths(loan: Loan, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const move = (entry: string): string => {
    const moved = isAbsolute(entry) && existsSync(entry) && pathInCheckout(loan, entry);
    return moved && existsSync(moved) ? moved : entry;
  };
  const names = Object.keys(env).filter((name) => SEARCH_PATHS.includes(name.toUpperCase()));
  return Object.fromEntries(names.map((name) => [name, env[name]?.split(delimiter).map(move).join(delimiter)]));
}

export async function borrowDependencies(loan: Loan, env: NodeJS.ProcessEnv): Promise<Borrowed> {
  copySettings(loan);
  const prepared: Prepared[] = [];
  for (const toolchain of TOOLCHAINS) prepared.push((await toolchain.prepare?.(loan, env)) ?? {});

  const changed = { ...env, ...movedPaths(loan, env) };
  for (const one of prepared) Object.assign(changed, one.env);
  const venvs = prepared.flatMap((one) => one.venvs ?? []);
  const buildOutput = prepared.flatMap((one) => one.buildOutput ?? []);
  const leftovers = prepared.flatMap((one) => one.leftovers ?? []);
  return {
    env: { ...changed, ...activation(loan, venvs, changed) },
    unbuilt: () => buildOutput.filter((path) => !existsSync(join(loan.checkout, path))),
    cleanUp() {
      for (const path of leftovers.filter(existsSync)) rmSync(path, { recursive: true, force: true });
    },
  };
}
