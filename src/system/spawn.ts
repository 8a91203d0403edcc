import {
  type ChildProcess,
  type ChildProcessByStdio,
  type ChildProcessWithoutNullStreams,
  spawn,
  spawnSync,
} from 'node:child_process';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { GateError } from '../model/error.ts';
import { explain, SYSTEM_REMEDIES } from '../model/system-error.ts';
import { atExit } from './cleanup.ts';
import { ifKilled } from './watchdog.ts';

export interface SpawnOptions {
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string | Uint8Array;
}

export interface Captured {
  readonly exitCode: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export interface CommandOptions extends SpawnOptions {
  readonly timeoutMs: number;
  /** Kills the command early. */
  readonly signal?: AbortSignal;
  /** Sees all of the output, of which the result keeps only the end. */
  readonly onOutput?: (text: string, stream: 'stdout' | 'stderr') => void;
}

export interface CommandResult {
  /** Null when it was killed. */
  readonly exitCode: number | null;
  readonly timedOut: boolean;
  readonly durationMs: number;
  /** The end of both streams, in the order that they arrived. */
  readonly output: string;
}

export type Argv = readonly [string, ...string[]];

const WINDOWS = process.platform === 'win32';
const KEPT_OUTPUT = 1 << 20;
/** How long to wait for output once a command is over: a daemon that left its group may hold the pipes open. */
const DRAIN_MS = 1000;

export function startError(program: string, error: NodeJS.ErrnoException): GateError {
  const cause = error.code === 'ENOENT' ? 'it was not found. Install it, or add it to PATH.' : explain(error);
  return new GateError(`Could not start ${program}: ${cause}`);
}

/** When no file can be opened, Node gives a child that has no pipes, and reports the error only later. */
function requirePipes(program: string, child: ChildProcess): void {
  if (child.stdout) return;
  child.on('error', () => {});
  throw new GateError(`Could not start ${program}: too many files are open (EMFILE). ${SYSTEM_REMEDIES.EMFILE}`);
}

/** Starts a helper program that the caller talks to. */
export function start([program, ...args]: Argv, { cwd, env }: SpawnOptions): ChildProcessWithoutNullStreams {
  const child = spawn(program, args, { cwd, env, windowsHide: true });
  requirePipes(program, child);
  // A program that exits without reading its input says what went wrong in its exit code.
  child.stdin.on('error', () => {});
  return child;
}

/** Each pipe costs a hook time, so a program that is given no input gets none for it. */
function startWithoutInput(
  [program, ...args]: Argv,
  { cwd, env }: SpawnOptions,
): ChildProcessByStdio<null, Readable, Readable> {
  const child = spawn(program, args, { cwd, env, windowsHide: true, stdio: ['ignore', 'pipe', 'pipe'] });
  requirePipes(program, child);
  return child;
}

/** Runs a helper program, such as git, and keeps all that it prints. */
export function capture(argv: Argv, options: SpawnOptions): Promise<Captured> {
  return new Promise((resolve, reject) => {
    const child = options.input === undefined ? startWithoutInput(argv, options) : start(argv, options);
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    child.on('error', (error) => reject(startError(argv[0], error)));
    child.on('close', (exitCode) =>
      resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() }),
    );
    child.stdin?.end(options.input);
  });
}

/**
 * As `capture`, with the output passing through a new file at `path`. A pipe holds only a little, so a program that
 * prints much would have to wait whenever this process is busy.
 */
export async function captureThroughFile(
  [program, ...args]: Argv,
  { cwd, env }: SpawnOptions,
  path: string,
): Promise<Captured> {
  const descriptor = openSync(path, 'wx');
  try {
    const child = spawn(program, args, { cwd, env, windowsHide: true, stdio: ['ignore', descriptor, 'pipe'] });
    const stderr: Buffer[] = [];
    child.stderr?.on('data', (chunk: Buffer) => stderr.push(chunk));
    const exitCode = await new Promise<number | null>((resolve, reject) => {
      child.on('error', (error) => reject(startError(program, error))).on('close', resolve);
    });
    return { exitCode, stdout: readFileSync(path), stderr: Buffer.concat(stderr).toString().trim() };
  } finally {
    closeSync(descriptor);
    rmSync(path, { force: true });
  }
}

/** As `capture`, for a caller that cannot wait. */
export function captureSync([program, ...args]: Argv, options: SpawnOptions): Captured {
  const unlimited = { maxBuffer: Number.POSITIVE_INFINITY, windowsHide: true };
  const { error, status, stdout, stderr } = spawnSync(program, args, { ...options, ...unlimited });
  if (error) throw startError(program, error);
  return { exitCode: status, stdout, stderr: stderr.toString().trim() };
}

/** What runs a shell line on a POSIX system, for a sandbox to wrap. */
export function shellArgv(line: string): Argv {
  return ['/bin/sh', '-c', line];
}

function killGroup(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of the group is left.
  }
}

/** Runs a user's shell line, or a program, in a process group of its own. Nothing in that group outlives it. */
export function runCommand(command: string | Argv, options: CommandOptions): Promise<CommandResult> {
  const [program, ...args] = typeof command === 'string' ? [command] : command;
  const { cwd, env, signal } = options;
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const shell = typeof command === 'string';
    const child = spawn(program, args, { cwd, env, shell, detached: !WINDOWS, windowsHide: true });
    requirePipes(program, child);
    const cancelWatchdog = child.pid === undefined ? undefined : ifKilled('kill -s KILL -- "-$1"', [`${child.pid}`]);
    const kill = atExit(() => {
      killGroup(child.pid);
      cancelWatchdog?.();
    });
    let timedOut = false;
    let output = '';
    let timer = setTimeout(() => {
      timedOut = true;
      kill();
    }, options.timeoutMs);
    signal?.addEventListener('abort', kill);
    if (signal?.aborted) kill();

    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        options.onOutput?.(text, stream);
        output += text;
        if (output.length > 2 * KEPT_OUTPUT) output = output.slice(-KEPT_OUTPUT);
      });
    }
    child.stdin.on('error', () => {}).end(options.input);
    child.on('error', (error) => reject(startError(program, error)));
    child.on('exit', () => {
      kill();
      clearTimeout(timer);
      timer = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, DRAIN_MS);
    });
    child.on('close', (exitCode) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', kill);
      const durationMs = Math.round(performance.now() - started);
      resolve({ exitCode, timedOut, durationMs, output: output.slice(-KEPT_OUTPUT) });
    });
  });
}
