// A copy of the Action in the user's repository, so that the workflow depends on nobody else's.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import manifest from '../../../action.yml?raw';
import { version } from '../../../package.json';
import { sha256 } from '../../model/digest.ts';
import { GATE_FOLDER } from '../../model/layout.ts';
import type { Managed } from '../files/managed.ts';
import { wholeFile } from '../files/stamped.ts';

export const ACTION_FOLDER = `${GATE_FOLDER}/action`;
/** A common commit hook refuses files over 500 KB. */
export const PARTS = Array.from({ length: 10 }, (_, index) => `bundle-${index}`);

/** It has no extension, so the project's linters leave it alone, and runs as either kind of module. */
const LOADER = `// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const parts = Array.from({ length: ${PARTS.length} }, (_, index) => {
  const text = fs.readFileSync(path.join(process.argv[1], '../bundle-' + index), 'utf8');
  return zlib.brotliDecompressSync(Buffer.from(text.replace(/^#.*/gm, ''), 'base64url'));
});
const archive = Buffer.concat(parts);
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

/** Each part has the digest of the whole, so `upgrade` mends a set that an interrupted run left mixed. */
function bundleParts(common: Pick<Managed, 'purpose' | 'wanted'>): Managed[] {
  let bytes: Buffer | undefined;
  return PARTS.map((name, index) => {
    const stamped = (content: string): Managed => wholeFile({ ...common, path: `${ACTION_FOLDER}/${name}`, content });
    const file = stamped('');
    const install = (current: string | undefined): string => {
      bytes ??= archive();
      const heading = `# agent-gate ${version}, format 1, SHA-256 ${sha256(bytes)}\n`;
      // Another version of Node may compress the same bytes differently, so each part is compressed by itself.
      if (current?.includes(heading) && file.standing(current) === 'intact') return current;
      const size = Math.ceil(bytes.length / PARTS.length);
      const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
      const packed = brotliCompressSync(bytes.subarray(index * size, (index + 1) * size), { params });
      // In this alphabet the line is one word, which no spelling checker corrects.
      return stamped(`${heading}${packed.toString('base64url')}\n`).install(current);
    };
    return { ...file, install };
  });
}

export function actionCopy(wanted: boolean): Managed[] {
  const common = { purpose: 'the Action, which the workflow runs', wanted };
  const content = manifest.replace('dist/action.cjs', 'main').replace(/^(?=inputs:|outputs:)/gm, '# prettier-ignore\n');
  return [
    ...bundleParts(common),
    // Neither a diff nor a search should print the bundle's lines.
    wholeFile({ ...common, path: `${ACTION_FOLDER}/.gitattributes`, content: 'bundle-* binary linguist-generated\n' }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/.rgignore`, content: 'bundle-*\n' }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/main`, content: LOADER, comment: ['//'] }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/action.yml`, content }),
  ];
}
