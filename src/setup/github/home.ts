// The GitHub repository that the running gate was released from, if it knows that. No owner is ever guessed: a `uses:`
// that named an unclaimed account would run the code of whoever claims it.
import { basename, dirname, join, sep } from 'node:path';
import { version } from '../../../package.json';
import { objectIn, parseObject, textIn } from '../../agents/payload.ts';
import { readText } from '../../system/files.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';

export interface Home {
  /** OWNER/NAME. */
  readonly repository: string;
  /** A commit, or the tag of this release. */
  readonly ref: string;
  readonly version: string;
}

const ON_GITHUB =
  /^(?:github:|(?:git\+)?(?:(?:https|ssh|git):\/\/)?(?:git@)?(?:codeload\.)?github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?(?:(?:#(?:commit=)?|\/tar\.gz\/)([0-9a-f]{40}))?\/?$/;

export const PACKAGE_FOLDER = join(import.meta.dirname, '../..');

/** The address that the package manager's lock file has for the gate. */
function lockedAddress(packageFolder: string): string | undefined {
  const [project, ...inside] = packageFolder.split(`${sep}node_modules${sep}`);
  if (!project || inside.length === 0 || basename(dirname(packageFolder)) !== 'node_modules') return undefined;
  const name = basename(packageFolder);
  return TOOLCHAINS.map((tool) => tool.lockedAddress?.(project, name)).find(Boolean);
}

export function homeOfGate(packageFolder: string = PACKAGE_FOLDER): Home | undefined {
  const [, installedFrom, commit] = ON_GITHUB.exec(lockedAddress(packageFolder) ?? '') ?? [];
  if (installedFrom && commit) return { repository: installedFrom, ref: commit, version };
  const manifest = parseObject(readText(join(packageFolder, 'package.json')));
  // The copy of the Action has no manifest, and may lie beside another project's.
  if (!manifest || !Object.values(objectIn(manifest.bin)).includes('dist/cli.cjs')) return undefined;
  const repository = ON_GITHUB.exec(textIn(manifest.repository, objectIn(manifest.repository).url) ?? '')?.[1];
  const released = /^[0-9a-f]{40}$/.exec(textIn(manifest.gitHead) ?? '')?.[0];
  return repository ? { repository, ref: released ?? `v${version}`, version } : undefined;
}

/** The value of `uses:`. Dependabot keeps the comment behind a commit up to date. */
export function pinOf({ repository, ref, version: release }: Home): string {
  return ref.startsWith('v') ? `${repository}@${ref}` : `${repository}@${ref} # v${release}`;
}

/** Whether `uses` pins this or an earlier release from the gate's home. A ref such as `v1` is the user's own choice. */
export function isEarlierPin(uses: string, home: Home): boolean {
  const [, repository, pinned] = /^([^@]+)@(?:[0-9a-f]{40} # )?v(\d+\.\d+\.\d+)$/.exec(uses) ?? [];
  return repository === home.repository && (pinned ?? '').localeCompare(home.version, 'en', { numeric: true }) <= 0;
}
