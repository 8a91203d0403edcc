// A copy of the Action in the user's repository, for a gate that does not know where it is hosted.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import manifest from '../../../action.yml?raw';
import { version } from '../../../package.json';
import { sha256 } from '../../model/digest.ts';
import type { DoctorResult } from '../../model/doctor-result.ts';
import { GATE_FOLDER } from '../../model/layout.ts';
import { listSome } from '../../model/text.ts';
import { namesIn, readText } from '../../system/files.ts';
import type { Managed } from '../files/managed.ts';
import { wholeFile } from '../files/stamped.ts';
import { PACKAGE_FOLDER } from './home.ts';

export const ACTION_FOLDER = `${GATE_FOLDER}/action`;
/** A common commit hook refuses files over 500 KB. */
export const PARTS = Array.from({ length: 10 }, (_, index) => `bundle-${index}`);

/** The loaders have no extension, so the project's linters leave them alone. They run as either kind of module. */
const UNPACK = `const [fs, path, zlib, modules] = ['fs', 'path', 'zlib', 'module'].map(process.getBuiltinModule);
const part = (index) => fs.readFileSync(path.join(process.argv[1], '../bundle-' + index), 'utf8');
function unpack(parent) {
  const decode = (text) => zlib.brotliDecompressSync(Buffer.from(text.replace(/^#.*/gm, ''), 'base64url'));
  const archive = Buffer.concat(Array.from({ length: ${PARTS.length} }, (_, index) => decode(part(index))));
  const folder = fs.mkdtempSync(path.join(parent, 'agent-gate-'));
  let at = archive.indexOf('\\n') + 1;
  for (const [name, size] of JSON.parse(archive.subarray(0, at))) {
    fs.mkdirSync(path.join(folder, name, '..'), { recursive: true });
    fs.writeFileSync(path.join(folder, name), archive.subarray(at, (at += size)));
  }
  return folder;
}
`;

const ACTION_LOADER = `// Unpacks the gate's bundle from the files beside this one, and starts the Action in it.
${UNPACK}modules.createRequire(process.argv[1])(path.join(unpack(process.env.RUNNER_TEMP), 'action.cjs'));
`;

const COMMAND_LOADER = `// For hooks that find no installed gate. The first argument is the folder in which the unpacked bundle is kept.
${UNPACK}const parent = path.resolve(process.argv[2]);
const folder = path.join(parent, 'copy-' + /SHA-256 (\\w{16})/.exec(part(0))[1]);
if (!fs.existsSync(folder)) {
  fs.mkdirSync(parent, { recursive: true });
  const draft = unpack(parent);
  try {
    fs.renameSync(draft, folder);
  } catch {
    // Another hook was faster.
    fs.rmSync(draft, { recursive: true });
  }
}
process.argv.splice(1, 2, path.join(folder, 'cli.cjs'));
modules.createRequire(process.argv[1])(process.argv[1]);
`;

/** A grammar shrinks about this many times more than other files do. */
const GRAMMAR_COMPRESSES_BETTER = 4;

interface Archive {
  /** A line of JSON with the files' names and sizes, then their bytes. */
  readonly bytes: Buffer;
  /** Where each part starts in `bytes`, and where the last one ends. */
  readonly cuts: readonly number[];
}

/** Cuts that give the parts about the same size once they are compressed. They depend on no compressor's version. */
function cutsFor(pieces: readonly { readonly size: number; readonly isGrammar: boolean }[]): number[] {
  const weightPerByte = (isGrammar: boolean): number => (isGrammar ? 1 : GRAMMAR_COMPRESSES_BETTER);
  const total = pieces.reduce((sum, { size, isGrammar }) => sum + size * weightPerByte(isGrammar), 0);
  const offsetAt = (weight: number): number => {
    let [offset, left] = [0, weight];
    for (const { size, isGrammar } of pieces) {
      const taken = Math.min(size, Math.ceil(left / weightPerByte(isGrammar)));
      offset += taken;
      left = Math.max(0, left - taken * weightPerByte(isGrammar));
    }
    return offset;
  };
  return [0, ...PARTS.map((_, index) => offsetAt((total * (index + 1)) / PARTS.length))];
}

/** The running bundle. */
function archive(): Archive {
  const dist = join(import.meta.dirname, '..');
  const names = readdirSync(dist, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
  const files = names.filter((name) => statSync(join(dist, name)).isFile()).sort();
  const contents = files.map((name) => readFileSync(join(dist, name)));
  const index = JSON.stringify(files.map((name, at) => [name, contents[at]?.length]));
  const pieces = [Buffer.from(`${index}\n`), ...contents];
  const isGrammar = [false, ...files.map((name) => name.endsWith('.wasm'))];
  const cuts = cutsFor(pieces.map(({ length }, at) => ({ size: length, isGrammar: isGrammar[at] === true })));
  return { bytes: Buffer.concat(pieces), cuts };
}

/** Whether a part unpacks to exactly `bytes`. Another version of Node may compress the same bytes differently. */
function holds(part: string, bytes: Buffer): boolean {
  const packed = Buffer.from(part.replace(/^#.*/gm, ''), 'base64url');
  try {
    return brotliDecompressSync(packed, { maxOutputLength: bytes.length }).equals(bytes);
  } catch {
    return false;
  }
}

type Common = Pick<Managed, 'purpose' | 'wanted' | 'isAddedByUpgrade'>;

/** Each part has the digest of the whole, so `upgrade` mends a set that an interrupted run left mixed. */
function bundleParts(common: Common): Managed[] {
  let whole: (Archive & { heading: string }) | undefined;
  const readWhole = ({ bytes, cuts } = archive()) => ({
    bytes,
    cuts,
    heading: `# agent-gate ${version}, format 1, SHA-256 ${sha256(bytes)}\n`,
  });
  return PARTS.map((name, index) => {
    const stamped = (content: string): Managed => wholeFile({ ...common, path: `${ACTION_FOLDER}/${name}`, content });
    const file = stamped('');
    const install = (current: string | undefined): string => {
      whole ??= readWhole();
      const { bytes, cuts, heading } = whole;
      const share = bytes.subarray(cuts[index], cuts[index + 1]);
      if (current?.includes(heading) && file.standing(current) === 'intact' && holds(current, share)) return current;
      const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
      // In this alphabet the line is one word, which no spelling checker corrects.
      return stamped(`${heading}${brotliCompressSync(share, { params }).toString('base64url')}\n`).install(current);
    };
    return { ...file, install };
  });
}

/** With `isInUse`, `upgrade` adds the files that an earlier release did not have. */
export function actionCopy(wanted: boolean, isInUse = false): Managed[] {
  const common = { purpose: 'the Action, which the workflow runs', wanted, isAddedByUpgrade: isInUse };
  const content = manifest.replace('dist/action.cjs', 'main').replace(/^(?=inputs:|outputs:)/gm, '# prettier-ignore\n');
  return [
    ...bundleParts(common),
    // Neither a diff nor a search should print the bundle's lines.
    wholeFile({ ...common, path: `${ACTION_FOLDER}/.gitattributes`, content: 'bundle-* binary linguist-generated\n' }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/.rgignore`, content: 'bundle-*\n' }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/cli`, content: COMMAND_LOADER, comment: ['//'] }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/main`, content: ACTION_LOADER, comment: ['//'] }),
    wholeFile({ ...common, path: `${ACTION_FOLDER}/action.yml`, content }),
  ];
}

/** Nobody can review the packed files, so this shows that they hold the installed release and nothing else. */
export function proveCopy(root: string): DoctorResult[] {
  const id = 'action-copy';
  const present = namesIn(join(root, ACTION_FOLDER)).map((name) => `${ACTION_FOLDER}/${name}`);
  if (present.length === 0) return [];
  if (!existsSync(join(PACKAGE_FOLDER, 'package.json'))) {
    const message = 'This gate is itself the copy, so there is no release to compare it with.';
    return [{ id, status: 'skipped', message, remedy: 'Install agent-gate, and run its `doctor`.' }];
  }
  const files = actionCopy(true);
  const textOf = (path: string): string | undefined => readText(join(root, path))?.replaceAll('\r\n', '\n');
  const differing = [
    ...files.filter(({ path, install }) => install(textOf(path)) !== textOf(path)).map(({ path }) => path),
    ...present.filter((path) => !files.some((file) => file.path === path)),
  ];
  if (differing.length === 0)
    return [{ id, status: 'ok', message: `${ACTION_FOLDER} holds the installed release, ${version}, byte for byte.` }];
  const claimsThisRelease = textOf(`${ACTION_FOLDER}/${PARTS[0]}`)?.includes(sha256(archive().bytes));
  return [
    {
      id,
      status: claimsThisRelease ? 'failed' : 'warning',
      message: claimsThisRelease
        ? `${listSome(differing, 3)} of the Action's copy differs from the installed release, which the copy claims to be.`
        : `${ACTION_FOLDER} is not the installed release, so its content could not be confirmed.`,
      remedy: 'Run `agent-gate upgrade --force`, and delete any other file in that folder.',
    },
  ];
}
