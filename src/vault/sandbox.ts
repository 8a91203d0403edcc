// Runs a command under bubblewrap: the machine read-only, no network but its own loopback, and no other process.
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { GateError } from '../model/error.ts';
import type { Policy } from '../model/policy.ts';
import { commandEnvironment } from '../system/environment.ts';
import { namesIn, pathWithin, readText } from '../system/files.ts';
import { type Argv, capture } from '../system/spawn.ts';
import { keyFile } from './key-file.ts';
import { wakerRoots } from './waker-roots.ts';

/** The program, or why it cannot be used. */
export type Sandbox = { readonly program: string } | { readonly program?: undefined; readonly reason: string };

interface Mounts {
  /** The folders that the command may write to. */
  readonly writable: readonly string[];
  /** Files in those folders that it may not change. */
  readonly sealed: readonly string[];
  /** Paths that must stay in sight, wherever they are. */
  readonly needed: readonly string[];
  /** The command shares the machine's network, and does not get a loopback of its own. */
  readonly hasNetwork: boolean;
}

export const GET_A_SANDBOX = 'Install bubblewrap on Linux, and allow it user namespaces.';

// Without --cap-drop, root could mount the machine writable again.
const APART = ['--unshare-all', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'];
const MACHINE = ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'];
const IDLE = ['/bin/sh', '-c', ':'] as const;
/** Replaced by empty folders: tests expect to write there, and other programs listen there. */
const SHARED = ['/tmp', '/var/tmp', '/run'];

function real(paths: readonly string[]): string[] {
  return [...new Set(paths.filter((path) => isAbsolute(path) && existsSync(path)).map((path) => realpathSync(path)))];
}

const isBelow = (folder: string, path: string): boolean => Boolean(pathWithin(folder, path));

async function faultOf(argv: Argv): Promise<string | undefined> {
  const { exitCode, stderr } = await capture(argv, { cwd: '/', env: commandEnvironment('/') });
  return exitCode === 0 ? undefined : stderr.replace(/\n.*/s, '');
}

export async function findSandbox(): Promise<Sandbox> {
  if (process.platform !== 'linux') return { reason: 'bubblewrap runs only on Linux' };
  // `npx` puts the project's node_modules/.bin first, and a change can write there.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'));
  const [program] = real(folders.map((folder) => join(folder, 'bwrap')));
  if (!program) return { reason: 'bubblewrap is not installed' };
  const fault = await faultOf([program, ...APART, ...MACHINE, ...IDLE]);
  return fault === undefined ? { program } : { reason: `bubblewrap cannot start here (${fault})` };
}

export async function sandboxFor(isolate: Policy['isolate']): Promise<Sandbox> {
  const sandbox = isolate === 'off' ? { reason: 'the policy says `isolate: off`' } : await findSandbox();
  if (sandbox.program !== undefined || isolate !== 'required') return sandbox;
  throw new GateError(
    `The policy says \`isolate: required\`, but ${sandbox.reason}, so no hidden test was run. ${GET_A_SANDBOX}`,
  );
}

function show(path: string): string[] {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind-try', path, path];
}

function hide(path: string): string[] {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? ['--tmpfs', path]
    : ['--ro-bind', '/dev/null', path];
}

/** A read-only mount does not stop a connection to a socket, and a daemon such as Docker's would reach outside. */
function socketFiles(): string[] {
  return real(readText('/proc/net/unix')?.match(/(?<= )\/.*/g) ?? []);
}

/** Toolchains may be installed in a shared folder. The environment tells where. */
function foldersInEnvironment(): string[] {
  const { XDG_RUNTIME_DIR, PWD, OLDPWD, ...rest } = process.env;
  const paths = Object.values(rest).flatMap((value = '') => value.split(delimiter));
  return paths.filter((path) => isAbsolute(path) && existsSync(path) && statSync(path).isDirectory());
}

function mountArguments({ writable, sealed, needed }: Mounts): string[] {
  const shared = real(SHARED);
  const wanted = [...needed, ...foldersInEnvironment(), process.execPath, tmpdir()];
  const kept = new Set(
    [...wanted, ...real(wanted)].flatMap((path) =>
      shared.flatMap((folder) =>
        isBelow(folder, path) ? join(folder, pathWithin(folder, path)?.split('/')[0] ?? '') : [],
      ),
    ),
  );
  const inSight = (path: string): boolean =>
    !shared.some((folder) => isBelow(folder, path)) || [...kept].some((folder) => isBelow(folder, path));
  // The home folder keeps its content, read-only, and takes new files that last as long as the command.
  const hiddenFile = real([homedir()]).filter((folder) => folder !== '/' && !shared.includes(folder));
  const secret = real([dirname(keyFile()), keyFile(), ...wakerRoots(), ...socketFiles()]).filter(inSight);
  return [
    ...shared.flatMap(hide),
    ...[...kept].flatMap(show),
    ...hiddenFile.flatMap((folder) => [
      ...hide(folder),
      ...namesIn(folder).flatMap((name) => show(join(folder, name))),
    ]),
    ...secret.filter((path) => !secret.some((other) => isBelow(other, path))).flatMap(hide),
    ...writable.flatMap((folder) => ['--bind', folder, folder]),
    ...sealed.flatMap((file) => ['--ro-bind', file, file]),
  ];
}

export function confine(program: string, mounts: Mounts, argv: Argv): Argv {
  const network = mounts.hasNetwork ? ['--share-net'] : [];
  return [program, ...APART, ...network, ...MACHINE, ...mountArguments(mounts), '--', ...argv];
}

/** Throws if these walls cannot be put up. No code under test runs, so the cause is safe to quote. */
export async function requireSandbox(program: string, mounts: Mounts): Promise<void> {
  const fault = await faultOf(confine(program, { ...mounts, sealed: [] }, IDLE));
  if (fault === undefined) return;
  throw new GateError(`The sandbox for hidden tests cannot be set up (${fault}). \`isolate: off\` does without it.`);
}
