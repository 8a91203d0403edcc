// A copy of the Action in the user's repository, so that the workflow depends on nobody else's.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import manifest from '../../action.yml?raw';
import { version } from '../../package.json';
import { sha256 } from '../model/digest.ts';
import { GATE_FOLDER } from '../model/layout.ts';
import type { Managed } from './managed.ts';
import { wholeFile } from './stamped.ts';

export const ACTION_FOLDER = `${GATE_FOLDER}/action`;

/** It has no extension, so the project's linters leave it alone, and runs as either kind of module. */
const LOADER = `// Unpacks the gate's bundle from the file beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const text = fs.readFileSync(path.join(process.argv[1], '../bundle'), 'utf8');
const archive = zlib.brotliDecompressSync(Buffer.from(text.replace(/^#.*/gm, ''), 'base64'));
const folder = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP, 'agent-gate-'));
let at = archive.indexOf('\\n') + 1;
for (const [name, size] of JSON.parse(archive.subarray(0, at))) {
  fs.mkdirSync(path.join(folder, name, '..'), { recursive: true });
  fs.writeFileSync(path.join(folder, name), archive.subarray(at, (at += size)));
}
modules.createRequire(process.argv[1])(path.join(folder, 'action.cjs'));
`;

/** The running bundle: a line of JSON with its files' names and sizes, then their bytes. */
function archive(): Buffer {
  const dist = join(import.meta.dirname, '..');
  const names = readdirSync(dist, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
  const files = names.filter((name) => statSync(join(dist, name)).isFile()).sort();
  const contents = files.map((name) => readFileSync(join(dist, name)));
  const index = JSON.stringify(files.map((name, at) => [name, contents[at]?.length]));
  return Buffer.concat([Buffer.from(`${index}\n`), ...contents]);
}

function bundleFile(common: Pick<Managed, 'purpose' | 'wanted'>): Managed {
  const stamped = (content: string): Managed => wholeFile({ ...common, path: `${ACTION_FOLDER}/bundle`, content });
  const file = stamped('');
  return {
    ...file,
    install(current) {
      const bytes = archive();
      const heading = `# agent-gate ${version}, format 1, SHA-256 ${sha256(bytes)}\n`;
      // Another version of Node may compress the same bytes differently.
      if (current?.includes(heading) && file.standing(current) === 'intact') return current;
      const params = { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 24 };
      return stamped(`${heading}${brotliCompressSync(bytes, { params }).toString('base64')}\n`).install(current);
    },
  };
}

export function actionCopy(wanted: boolean): Managed[] {
  const common = { purpose: 'the Action, which the workflow runs', wanted };
  return [
    bundleFile(common),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/main`, content: LOADER, comment: ['//'] }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/action.yml`, content: manifest.replace('dist/action.cjs', 'main') }),
  ];
}
