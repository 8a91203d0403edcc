// Times commands in turn, round after round, so that a slow moment of the machine falls on all of them alike.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const PEAK_MEMORY = join(import.meta.dirname, 'peak-memory.cjs');

/** A command says where Node runs and with what. `status` and `says` show that it did its job. */
export function run({ repo: { dir, env }, args, input = '', status = 0, says = /^/, prepare }, before = []) {
  prepare?.();
  const started = performance.now();
  const options = { cwd: dir, env, input, encoding: 'utf8', maxBuffer: 1 << 28 };
  const result = spawnSync(process.execPath, [...before, ...args], options);
  const milliseconds = performance.now() - started;
  const output = result.stdout + result.stderr;
  if (result.status !== status || !says.test(output)) {
    throw new Error(`${args.join(' ')} exited with ${result.status}:\n${output.slice(0, 2000)}`);
  }
  return { milliseconds, output };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

export const fastest = (values) => Math.min(...values);

/** The time of each command and of `node -e 0`, which comes first. A round of warming up is left out. */
export function race(commands, rounds, summarise = median, time = (command) => run(command).milliseconds) {
  const all = [{ repo: commands[0].repo, args: ['-e', '0'] }, ...commands];
  const times = Array.from({ length: rounds + 1 }, () => all.map((command) => time(command)));
  return all.map((_, index) => summarise(times.slice(1).map((round) => round[index])));
}

export function peakMegabytes(command) {
  return Number(/peak-memory (\d+)/.exec(run(command, ['--require', PEAK_MEMORY]).output)[1]) / 1024;
}

/** The processor time of a command and of all that it starts. Node cannot tell that of a child, and Bash can. */
export function cpuMilliseconds({ repo: { dir, env }, args, input = '', says = /^/, prepare }) {
  prepare?.();
  const script = 'TIMEFORMAT="cpu %3U %3S"; time "$@"';
  const options = { cwd: dir, env: { ...env, LC_NUMERIC: 'C' }, input, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', process.execPath, ...args], options);
  if (status !== 0 || !says.test(stdout)) throw new Error(`${args.join(' ')} < ${input} gave:\n${stdout}${stderr}`);
  const [, user, system] = /cpu (\S+) (\S+)\s*$/.exec(stderr);
  return (Number(user) + Number(system)) * 1000;
}
