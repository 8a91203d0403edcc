import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, readText } from '../../system/files.ts';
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

/** Loads the probe in a virtual environment of ours, whatever a command does to PYTHONPATH. */
export function loadProbeIn(venv: string, probe: string): void {
  const libraries = [...namesIn(join(venv, 'lib')).map((name) => join('lib', name)), 'Lib'];
  for (const site of libraries
    .map((library) => join(venv, library, 'site-packages'))
    .filter((one) => existsSync(one))) {
    const line = `import sys; sys.path.append(${JSON.stringify(probe)}); import agent_gate_imports\n`;
    writeFileSync(join(site, 'zz-agent-gate.pth'), line);
  }
}
