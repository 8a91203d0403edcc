import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { namesIn, readText, readTextWithin, staysWithin } from '../../system/files.ts';
import type { Plan } from './mirror.ts';

const SITE = /^(?:lib(?:64)?\/[^/]+|Lib)\/site-packages\/([^/]+)/;
/** What an editable install leaves in site-packages to name the project's folder. */
const POINTER = /\.(pth|egg-link)$|^__editable__.*\.py$|^_editable_impl_.*\.py$/;

/** Scripts name their interpreter by its full path. With `whole`, an installer may work on the result. */
export function venvPlan(from: string, whole: boolean): Plan {
  return (path) => {
    const [folder, entry] = SITE.exec(path) ?? [];
    if (folder && entry) {
      const origin = entry.endsWith('.dist-info') && readText(join(from, folder, 'direct_url.json'));
      if (POINTER.test(entry) || /"editable": ?true/.test(origin || '')) return 'rewrite';
      return whole ? 'open' : 'link';
    }
    if (/^(bin|Scripts)(\/|$)|^pyvenv\.cfg$/.test(path)) return 'rewrite';
    return whole || /^(lib(64)?(\/[^/]+)?|Lib)(\/site-packages)?$/.test(path) ? 'open' : 'link';
  };
}

function sitesOf(venv: string): string[] {
  const libraries = [...namesIn(join(venv, 'lib')).map((name) => join('lib', name)), 'Lib'];
  return libraries.map((library) => join(venv, library, 'site-packages')).filter((site) => existsSync(site));
}

/** Loads the probe in a virtual environment of ours, whatever a command does to PYTHONPATH. */
export function loadProbeIn(venv: string, probe: string): void {
  const line = `import sys; sys.path.append(${JSON.stringify(probe)}); import agent_gate_imports\n`;
  for (const site of sitesOf(venv).filter((folder) => staysWithin(venv, folder))) {
    const file = join(site, 'zz-agent-gate.pth');
    rmSync(file, { force: true, recursive: true });
    writeFileSync(file, line);
  }
}

/** Editors and agents run hooks without activating the project's environment. One that cannot run pytest is left aside. */
export function activated(venv: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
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
    .filter((file) => !/(^|\/)(tests?|fixtures|testdata|_?vendor|third_party)\//.test(file))
    .flatMap((file) => {
      const text = readTextWithin(checkout, file) ?? '';
      const name = /(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\().*?^\s*name *= *["']?([\w.-]+)/ms.exec(
        text,
      )?.[1];
      return name ? [[name.toLowerCase().replace(/[-.]/g, '_'), dirname(join(checkout, file))]] : [];
    });
}
