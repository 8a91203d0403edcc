// Python's virtual environments, whichever tool has made them.

import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import {
  type DependencySharing,
  foldersWith,
  freeIgnoredPaths,
  type ProjectEnvironment,
  type SharingContext,
  type WorkingTree,
} from '../../execution/dependency-sharing.ts';
import { type MirrorPlan, mirror } from '../../execution/mirror.ts';
import { isFixture, isInFolderNamed } from '../../model/fixtures.ts';
import { hasOnlyFoldersOnWay, isFreePath, namesIn, readText, readTextWithin, staysWithin } from '../../system/files.ts';

const SITE = /^(?:lib(?:64)?\/[^/]+|Lib)\/site-packages\/([^/]+)/;
/** What an editable install leaves in site-packages to name the project's folder. */
const POINTER = /\.(pth|egg-link)$|^__editable__.*\.py$|^_editable_impl_.*\.py$/;
const CREATES_VENV = /\s-m\s*venv\b|\b(virtualenv|uv\s+venv)\b/;
const INSTALLS_IN_VENV = /\b(pip3?|uv|poetry|pdm|pipenv|maturin|setup\.py)\b.*\b(install|sync|develop)\b/;
/** Small files that an install writes beside the sources. */
const GENERATED = /(\.egg-info|\/_version\.py)$/;
const EXTENSION = /\.(cpython-[^/]*|abi3)\.so$|\.pyd$/;
const OTHER_PROJECTS = new Set(['test', 'tests', 'vendor', '_vendor', 'third_party']);
const USUAL_NAMES = ['.venv', 'venv'];

/** Scripts name their interpreter by its full path. `packages` is what becomes of the installed packages. */
function venvPlan(from: string, packages: 'link' | 'link-files' | 'open'): MirrorPlan {
  return (path) => {
    const [folder, entry] = SITE.exec(path) ?? [];
    if (folder && entry) {
      const origin = entry.endsWith('.dist-info') && readText(join(from, folder, 'direct_url.json'));
      return POINTER.test(entry) || /"editable": ?true/.test(origin || '') ? 'rewrite' : packages;
    }
    if (/^(bin|Scripts)(\/|$)|^pyvenv\.cfg$/.test(path)) return 'rewrite';
    return /^(lib(64)?(\/[^/]+)?|Lib)(\/site-packages)?$/.test(path) ? 'open' : packages;
  };
}

function sitesOf(venv: string): string[] {
  const libraries = [...namesIn(join(venv, 'lib')).map((name) => join('lib', name)), 'Lib'];
  return libraries.map((library) => join(venv, library, 'site-packages')).filter((site) => existsSync(site));
}

/** Loads the probe in a virtual environment of ours, whatever a command does to PYTHONPATH. */
function loadProbeIn(venv: string, probe: string): void {
  const line = `import sys; sys.path.append(${JSON.stringify(probe)}); import agent_gate_imports\n`;
  for (const site of sitesOf(venv).filter((folder) => staysWithin(venv, folder))) {
    const file = join(site, 'zz-agent-gate.pth');
    rmSync(file, { force: true, recursive: true });
    writeFileSync(file, line);
  }
}

export function isVenv(folder: string): boolean {
  return existsSync(join(folder, 'pyvenv.cfg'));
}

/** The virtual environments among the ignored paths. */
export function venvsOf({ sourceRoot, ignored }: WorkingTree): string[] {
  // One that ignores itself is listed by its entries.
  const candidates = new Set(ignored.map((path) => path.replace(/\/pyvenv\.cfg$/, '')));
  return [...candidates].filter((path) => isVenv(join(sourceRoot, path)));
}

/**
 * Makes `to` a virtual environment with the packages of the user's in `from`. Package managers may install at any time, so
 * theirs link each file. Linking whole packages is quicker.
 */
export function shareVenv(
  sharing: SharingContext,
  from: string,
  to: string,
  links: 'link' | 'link-files' = 'link-files',
): void {
  if (!isVenv(from)) return;
  const packages = INSTALLS_IN_VENV.test(sharing.setup ?? '') ? 'open' : links;
  mirror(from, to, venvPlan(from, packages), { ...sharing, relocated: { from, to } });
  loadProbeIn(to, join(sharing.probeFolder, 'python'));
}

/** Shares each environment in a folder of the project, such as .direnv. */
export function shareVenvsIn(sharing: SharingContext, folder: string): void {
  const original = sharing.originals.find((root) => existsSync(join(root, folder)));
  if (!original) return;
  const paths = namesIn(join(original, folder)).map((name) => join(folder, name));
  for (const path of paths.filter((one) => isFreePath(sharing.checkout, one))) {
    shareVenv(sharing, join(original, path), join(sharing.checkout, path));
  }
}

/** The environments that lie in the project itself. */
export const projectVenvs: DependencySharing = {
  searchPathVariables: ['PYTHONPATH', 'VIRTUAL_ENV'],
  isInstalledIn: (tree) => venvsOf(tree).length > 0,
  activate: activation,
  prepare(sharing) {
    const { checkout, sourceRoot, ignored, setup = '' } = sharing;
    const paths = CREATES_VENV.test(setup)
      ? []
      : venvsOf(sharing).filter((path) => hasOnlyFoldersOnWay(checkout, path));
    for (const path of paths) shareVenv(sharing, join(sourceRoot, path), join(checkout, path), 'link');
    for (const path of freeIgnoredPaths(sharing, (one) => GENERATED.test(one))) {
      cpSync(join(sourceRoot, path), join(checkout, path), { recursive: true });
    }
    const usual = USUAL_NAMES.flatMap((name) => paths.filter((path) => posix.basename(path) === name));
    return {
      environments: usual.map((path) => ({ path: join(checkout, path), project: posix.dirname(path) })),
      buildOutput: ignored.filter((path) => EXTENSION.test(path)),
    };
  },
};

/** The environment that a bare `python` or `pytest` is surely meant to use: one at the root, or the only one. */
function mainVenv({ checkout, files }: SharingContext, venvs: readonly ProjectEnvironment[]): string | undefined {
  const atRoot = venvs.find(({ path }) => dirname(path) === checkout);
  if (atRoot) return atRoot.path;
  const [only, ...others] = venvs;
  if (!only || others.length > 0) return undefined;
  // Poetry and Pipenv would take an active environment for every project's.
  const projects = foldersWith({ files }, 'pyproject.toml', 'Pipfile');
  return projects.every((project) => project === only.project) ? only.path : undefined;
}

/** Editors and agents run hooks without activating the project's environment. One that cannot run pytest is left aside. */
function activation(
  sharing: SharingContext,
  venvs: readonly ProjectEnvironment[],
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const venv = mainVenv(sharing, venvs);
  if (!venv) return {};
  const sharesPackages = /^include-system-site-packages *= *true/m.test(readTextWithin(venv, 'pyvenv.cfg') ?? '');
  const canTest = sharesPackages || sitesOf(venv).some((site) => existsSync(join(site, 'pytest')));
  if (!canTest || env.VIRTUAL_ENV || (env.CONDA_DEFAULT_ENV ?? 'base') !== 'base') return {};
  const name = Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const programs = join(venv, process.platform === 'win32' ? 'Scripts' : 'bin');
  return { VIRTUAL_ENV: venv, [name]: programs + delimiter + env[name] };
}

/** The project's own distributions: each one's name, as installers spell it, and its folder in the checkout. */
export function pythonProjects(checkout: string, files: readonly string[]): [name: string, folder: string][] {
  const manifests = files.filter((file) => /(^|\/)(pyproject\.toml|setup\.(cfg|py))$/.test(file));
  return manifests
    .filter((file) => !isFixture(file) && !isInFolderNamed(file, OTHER_PROJECTS))
    .flatMap((file) => {
      const text = readTextWithin(checkout, file) ?? '';
      const name = /(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\().*?^\s*name *= *["']?([\w.-]+)/ms.exec(
        text,
      )?.[1];
      return name ? [[name.toLowerCase().replace(/[-.]/g, '_'), dirname(join(checkout, file))]] : [];
    });
}
