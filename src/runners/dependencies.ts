// Lets a checkout use what is installed in the user's folder, without ever reaching the user's version of the code.
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, posix } from 'node:path';
import { isClearWay, isVacant, pathWithin } from '../system/files.ts';
import { borrowCrates } from './borrow/cargo.ts';
import { type Folders, inCheckout, mirror, type Plan } from './borrow/mirror.ts';
import { nodeModulesPlan, ownPackages, readManifest } from './borrow/node-modules.ts';
import { activated, loadProbeIn, venvPlan } from './borrow/venv.ts';
import { movedMap, PNP_MAP } from './borrow/yarn.ts';

/** A working tree, and the paths that git ignores in it. */
export interface Lender {
  readonly lender: string;
  readonly ignored: readonly string[];
}

export interface Loan extends Folders, Lender {
  /** The paths of the judged tree. */
  readonly files: readonly string[];
  readonly setup?: string;
  /** The folder of the Python probe. */
  readonly probe: string;
}

interface Borrowed {
  readonly env: NodeJS.ProcessEnv;
  /** Build output that the project's own packages need, and that only the user's folder has. */
  unbuilt(): string[];
}

/** These would write through the links into the user's folder, and need nothing from it. */
const INSTALLS_PACKAGES =
  /\b(npm|pnpm|yarn|bun)\s+(-\S+\s+)*(ci|clean-install|i|install)\b|\byarn\s*($|[;&|]|--(frozen|immutable))/m;
const CREATES_VENV = /\s-m\s*venv\b|\b(virtualenv|uv\s+venv)\b/;
const INSTALLS_IN_VENV = /\b(pip3?|uv|poetry|pdm|pipenv|maturin|setup\.py)\b.*\b(install|sync|develop)\b/;
/** Small files that an install writes beside the sources. */
const GENERATED = /(\.egg-info|\/_version\.py|\.pnp\.loader\.mjs|\.yarn\/install-state\.gz|\bCargo\.lock)$/;
const EXTENSION = /\.(cpython-[^/]*|abi3)\.so$|\.pyd$/;
const YARN_FOLDER = /(^|\/)\.yarn(\/(cache|unplugged))?$/;
const SEARCH_PATHS = ['PATH', 'PYTHONPATH', 'NODE_PATH', 'VIRTUAL_ENV'];

/** Composer's autoloader finds the project's classes from its own place. */
const vendorPlan: Plan = (path) => (/^(autoload\.php|bin|composer)(\/|$)/.test(path) ? 'open' : 'link');
/** Yarn rewrites its state whenever it runs a script. */
const yarnPlan: Plan = (path) => (/^(install-state\.gz|cache|unplugged)$/.test(path) ? 'open' : 'link');

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Node looks in parent folders too, which is how a worktree inside another gets its packages. */
function nodeModulesAbove(folder: string): string | undefined {
  const candidate = join(folder, 'node_modules');
  if (isFolder(candidate)) return candidate;
  return dirname(folder) === folder ? undefined : nodeModulesAbove(dirname(folder));
}

function venvsOf({ lender, ignored }: Lender): string[] {
  // One that ignores itself is listed by its entries.
  const candidates = new Set(ignored.map((path) => path.replace(/\/pyvenv\.cfg$/, '')));
  return [...candidates].filter((path) => existsSync(join(lender, path, 'pyvenv.cfg')));
}

export function hasInstalled(lender: Lender): boolean {
  return lender.ignored.some((path) => /(^|\/)(node_modules|vendor)(\/|$)/.test(path)) || venvsOf(lender).length > 0;
}

/** Returns the folders of the checkout that packages link to. */
function borrowPackages(loan: Loan): string[] {
  const { checkout, lender, ignored, files, setup = '' } = loan;
  if (INSTALLS_PACKAGES.test(setup)) return [];
  // Where some of its files are committed, git lists the rest of a folder one by one.
  const inner = new Set(ignored.flatMap((path) => /^(?:.*?\/)?node_modules(?=\/|$)/.exec(path)?.[0] ?? []));
  const folders = new Map([...inner].map((path) => [path, join(lender, path)]));
  const above = !existsSync(join(lender, 'node_modules')) && nodeModulesAbove(lender);
  if (above) folders.set('node_modules', above);
  const own = ownPackages(checkout, folders.size > 0 ? files : []);
  return [...folders].flatMap(([path, from]) => {
    const to = join(checkout, path);
    if (!isFolder(from) || !isClearWay(checkout, path) || !isFolder(dirname(to))) return [];
    return mirror(from, to, nodeModulesPlan(from, dirname(to), own), loan);
  });
}

function borrowVenvs(loan: Loan): string[] {
  const { checkout, lender, setup = '', probe } = loan;
  const venvs = venvsOf(loan).filter((path) => isClearWay(checkout, path));
  if (CREATES_VENV.test(setup)) return [];
  for (const path of venvs) {
    const from = join(lender, path);
    mirror(from, join(checkout, path), venvPlan(from, INSTALLS_IN_VENV.test(setup)), loan);
    loadProbeIn(join(checkout, path), probe);
  }
  return venvs;
}

/** Search paths that lead into the user's folder lead to the checkout instead. */
function movedPaths(loan: Loan, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const move = (entry: string): string => {
    const moved = isAbsolute(entry) && existsSync(entry) && inCheckout(loan, entry);
    return moved && existsSync(moved) ? moved : entry;
  };
  const names = Object.keys(env).filter((name) => SEARCH_PATHS.includes(name.toUpperCase()));
  return Object.fromEntries(names.map((name) => [name, env[name]?.split(delimiter).map(move).join(delimiter)]));
}

/** The ignored paths that a linked package names as its entry points. */
function buildOutput({ checkout, ignored }: Loan, linked: readonly string[]): string[] {
  const folders = new Set(linked.flatMap((path) => pathWithin(checkout, path) ?? []));
  return [...folders]
    .filter((folder) => !folder.includes('node_modules'))
    .flatMap((folder) => {
      const { main, exports } = readManifest(join(checkout, folder));
      const entries = JSON.stringify([main, exports]).match(/(?<=")[^",:]+(?=")/g) ?? [];
      const needed = [folder, ...entries.map((entry) => posix.join(folder, entry))];
      return ignored.filter((path) => needed.some((entry) => `${entry}/`.startsWith(`${path}/`)));
    });
}

/** What else an install leaves in the project. */
function borrowFiles(loan: Loan): void {
  const { checkout, lender, ignored, setup = '' } = loan;
  for (const path of ignored.filter((one) => isVacant(checkout, one))) {
    const [from, to] = [join(lender, path), join(checkout, path)];
    if (!isFolder(dirname(to))) continue;
    if (PNP_MAP.test(path)) writeFileSync(to, movedMap(readFileSync(from, 'utf8'), dirname(from), dirname(to)));
    else if (GENERATED.test(path)) cpSync(from, to, { recursive: true });
    else if (basename(path) === 'vendor' && isFolder(from)) mirror(from, to, vendorPlan, loan);
    else if (YARN_FOLDER.test(path) && isFolder(from) && !INSTALLS_PACKAGES.test(setup)) {
      mirror(from, to, yarnPlan, loan);
    }
  }
}

export function borrowDependencies(loan: Loan, env: NodeJS.ProcessEnv): Borrowed {
  const { checkout, ignored } = loan;
  const linked = borrowPackages(loan);
  const venvs = borrowVenvs(loan);
  borrowFiles(loan);
  const moved = { ...env, ...movedPaths(loan, env) };
  const venv = ['.venv', 'venv'].find((name) => venvs.includes(name));
  return {
    // `uv run` would install into the links.
    env: {
      ...(venvs.length > 0 && { UV_NO_SYNC: '1' }),
      ...moved,
      ...borrowCrates(loan, env),
      ...(venv && activated(join(checkout, venv), moved)),
    },
    unbuilt: () =>
      [...buildOutput(loan, linked), ...ignored.filter((path) => EXTENSION.test(path))].filter(
        (path) => !existsSync(join(checkout, path)),
      ),
  };
}
