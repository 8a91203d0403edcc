// Agents start commands in sessions of their own, which outlive the kill of a process group. Such processes can still
// be found by an environment variable that they inherit.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { namesIn } from './files.ts';

const LINUX = process.platform === 'linux';
/** A process may start another while it is being looked for. */
const SWEEPS = 5;

/** Returns an empty text for a process that has ended, or is another user's. */
function procFile(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

/** Returns false for a process that has ended, or is another user's. */
function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

interface ProcessEnvironment {
  readonly pid: number;
  /** Each as `NAME=VALUE`. */
  readonly variables: readonly string[];
}

function environments(): ProcessEnvironment[] {
  if (LINUX) {
    const pids = namesIn('/proc').filter((name) => /^\d+$/.test(name));
    return pids.map((pid) => ({ pid: Number(pid), variables: procFile(pid, 'environ').split('\0') }));
  }
  if (process.platform !== 'darwin') return [];
  const { stdout } = spawnSync('ps', ['-xEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: 1 << 28 });
  const lines = (stdout ?? '').split('\n');
  return lines.map((line) => ({ pid: Number.parseInt(line, 10), variables: line.split(' ') }));
}

/**
 * Kills every process whose environment holds `mark`, given as `NAME=VALUE` with a value that is ours alone. A process
 * that has another value for the variable `owner` is spared. Neither value may hold a space.
 */
export function killMarked(mark: string, owner?: { readonly name: string; readonly value: string }): void {
  const isForeign = (variable: string): boolean =>
    owner !== undefined && variable.startsWith(`${owner.name}=`) && variable !== `${owner.name}=${owner.value}`;
  const isOurs = ({ pid, variables }: ProcessEnvironment): boolean =>
    pid !== process.pid && variables.includes(mark) && !variables.some(isForeign);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const killed = environments().filter((found) => isOurs(found) && signal(found.pid, 'SIGKILL'));
    if (killed.length === 0) return;
  }
}

/** A text that tells a process from a later one with the same id. Undefined where the system does not give one. */
export function startTimeOf(pid: number): string | undefined {
  if (LINUX) {
    // The fields follow the program's name, which is in brackets and may hold spaces. The start time is the 22nd.
    const stat = procFile(pid, 'stat');
    return stat.slice(stat.lastIndexOf(') ') + 2).split(' ')[19];
  }
  if (process.platform !== 'darwin') return undefined;
  const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
  return spawnSync('ps', ['-o', 'lstart=', '-p', `${pid}`], { encoding: 'utf8', env }).stdout?.trim() || undefined;
}

export function isRunning(pid: number): boolean {
  // A killed process that its parent has not yet collected still answers signals.
  return signal(pid, 0) && !(LINUX && /\) Z /.test(procFile(pid, 'stat')));
}
