// Reads a waker vault: ID/manifest.json, and plain files in ID/suites/SUITE/.
import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isMapping, sha256 } from '../model/digest.ts';
import { GateError, messageOf } from '../model/error.ts';
import { NAME_PATTERN } from '../model/layout.ts';
import { didYouMean } from '../model/suggest.ts';
import { namesIn, readText, realLocation, staysWithin } from '../system/files.ts';
import { readPlain } from './plain-files.ts';
import { type HiddenFile, isSafePath, requireWithinLimits, type Suite } from './suite.ts';
import { wakerRoots } from './waker-roots.ts';

const MANIFEST = 'manifest.json';

export interface WakerSuite extends Suite {
  /** Where its plain text is. */
  readonly folder: string;
  readonly task?: string;
  /** The manifest's settings, which here belong in the contract. */
  readonly blind: Readonly<Record<string, unknown>>;
  /** Files in its folder that the manifest does not vouch for. */
  readonly unlisted: readonly string[];
}

function readManifest(vault: string): { repo?: unknown; suites: Record<string, unknown> } {
  const path = join(vault, MANIFEST);
  let data: unknown;
  try {
    data = JSON.parse(readText(path) ?? '');
  } catch (error) {
    throw new GateError(`${path} is not valid JSON: ${messageOf(error)}`);
  }
  if (isMapping(data) && isMapping(data.suites)) return { repo: data.repo, suites: data.suites };
  throw new GateError(`${path} is not a waker manifest: it lacks \`suites\`.`);
}

/** `from` is a vault, its manifest, the folder of all vaults, or a vault's id. */
function findVault(root: string, from: string): string {
  const isVault = (folder: string): boolean => existsSync(join(folder, MANIFEST));
  if (basename(from) === MANIFEST && existsSync(from)) return dirname(from);
  const direct = [from, ...wakerRoots().map((folder) => join(folder, basename(from)))].find(isVault);
  if (direct) return direct;
  const vaults = namesIn(from)
    .map((name) => join(from, name))
    .filter(isVault);
  const ours = vaults.filter((vault) => realLocation(`${readManifest(vault).repo}`) === root);
  const [only, ...others] = ours.length > 0 ? ours : vaults;
  if (!only) throw new GateError(`${from} is not a waker vault: there is no ${MANIFEST} in it.`);
  if (others.length === 0) return only;
  throw new GateError(`${from} holds several vaults. Name one: ${[only, ...others].join(', ')}.`);
}

function listedFile(vault: string, folder: string, entry: unknown): HiddenFile {
  const { name, sha256: hash } = isMapping(entry) ? entry : ({} as Record<string, unknown>);
  if (typeof name !== 'string' || name.includes('/') || Buffer.byteLength(name) > 255 || !isSafePath(name)) {
    throw new GateError(`${join(vault, MANIFEST)} lists ${JSON.stringify(name)}, which is not a file's name.`);
  }
  const path = join(folder, name);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || !staysWithin(vault, path)) {
    throw new GateError(`${path} is in waker's manifest, but is missing or is a link. Restore it.`);
  }
  requireWithinLimits(1, stats.size);
  const file = readPlain(folder, name);
  if (sha256(file.content) === hash) return file;
  throw new GateError(
    `${path} no longer has the hash in waker's manifest. Read it, and if it is right, copy it into the repository and add it from there.`,
  );
}

function readSuite(vault: string, name: string, entry: unknown): WakerSuite {
  if (!NAME_PATTERN.test(name) || !isMapping(entry) || !Array.isArray(entry.files) || entry.files.length === 0) {
    throw new GateError(`${join(vault, MANIFEST)}: suite ${JSON.stringify(name)} has an unusable name, or no files.`);
  }
  const folder = join(vault, 'suites', name);
  const files = entry.files.map((file) => listedFile(vault, folder, file));
  const { baseline = 'red', leak = 'message', timeout = 120, task } = entry;
  return {
    name,
    origin: 'waker',
    // Waker runs a suite apart from the project's tests and their conftest.py.
    files: files.map((file) => ({ ...file, path: `waker_${name.replace(/\W/g, '_')}/${file.path}` })),
    folder,
    task: typeof task === 'string' ? task : undefined,
    blind: { suite: name, baseline, leak, timeout },
    unlisted: namesIn(folder).filter((one) => one !== '__pycache__' && !files.some(({ path }) => path === one)),
  };
}

/** Every suite of a vault, or the one named. */
export function readWakerVault(root: string, from: string, only?: string): WakerSuite[] {
  const vault = findVault(root, from);
  const { suites } = readManifest(vault);
  const names = Object.keys(suites);
  const chosen = names.filter((name) => only === undefined || name === only);
  if (chosen.length > 0) return chosen.map((name) => readSuite(vault, name, suites[name]));
  throw new GateError(`${vault} has no suite${only === undefined ? '.' : ` "${only}".${didYouMean(only, names)}`}`);
}
