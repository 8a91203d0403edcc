// Programs that only start another program.
import { basename } from 'node:path';
import { hasAny, readOptions, valuesOf } from '../../shell/options.ts';

/** Each with its options that take a value. */
const WRAPPERS = new Map<string, readonly string[]>([
  ['builtin', []],
  ['bunx', ['-p', '--package']],
  ['command', []],
  ['cross-env', []],
  ['env', ['-u', '--unset', '-C', '--chdir']],
  ['exec', ['-a']],
  ['nice', ['-n']],
  ['nohup', []],
  ['npx', ['-p', '--package', '-c', '--call']],
  ['setsid', []],
  ['stdbuf', ['-i', '-o', '-e']],
  ['sudo', ['-u', '-g', '-C', '-D', '-p']],
  ['time', ['-f', '-o']],
  ['timeout', ['-s', '-k', '--signal', '--kill-after']],
  ['xargs', ['-I', '-n', '-P', '-L', '-d', '-a', '-s', '-E']],
]);
const PACKAGE_MANAGERS = /^(npm|pnpm|yarn|bun)$/;
const ENVIRONMENT_RUNNERS = /^((uv|poetry|pipenv|pdm|hatch) run|(bundle|mise) exec)$/;
const GATE_PROGRAM = /(^|\/)agent-gate(@[^/]*)?(\/dist\/cli\.cjs)?$|(\.|\/)agent-gate\/hooks\/run\.sh$/;

const isGate = (path: string): boolean => GATE_PROGRAM.test(path) || path === process.argv[1];

function inner([path = '', ...args]: readonly string[]): readonly string[] | undefined {
  const program = basename(path);
  const valued = WRAPPERS.get(program);
  const options = readOptions(args, valued ?? ['-C', '--dir', '--prefix', '--filter', '--cwd'], true);
  const [first = '', ...rest] = options.operands;
  if (program === 'command' && hasAny(options, '-v', '-V')) return undefined;
  if (program === 'npx' && hasAny(options, '-c', '--call')) return ['sh', '-c', ...valuesOf(options, '-c', '--call')];
  if (valued) return program === 'timeout' ? rest : options.operands;
  if (ENVIRONMENT_RUNNERS.test(`${program} ${first}`)) return readOptions(rest, ['--with', '--python'], true).operands;
  if (PACKAGE_MANAGERS.test(program) && /^(exec|x|dlx|run)$/.test(first) && (program !== 'npm' || first !== 'run'))
    return ['npx', ...rest.filter((word) => word !== '--')];
  // `yarn rm` and its like are the manager's own commands, so only tools that matter here count as started by it.
  const started = isGate(first) || /^(lefthook|husky)$/.test(first);
  return (PACKAGE_MANAGERS.test(program) || /^(node|sh|bash)$/.test(program)) && started ? options.operands : undefined;
}

/** The program that `words` start in the end, and its arguments. Variables that are set on the way go to `env`. */
export function unwrapped(words: readonly string[], env: Record<string, string>): readonly string[] {
  let current = words;
  for (let next = inner(current); next; next = inner(current)) {
    const start = next.findIndex((word) => !/^\w+=/.test(word));
    const assignments = start < 0 ? next : next.slice(0, start);
    for (const word of assignments) env[word.slice(0, word.indexOf('='))] = word.slice(word.indexOf('=') + 1);
    current = next.slice(assignments.length);
  }
  return isGate(current[0] ?? '') ? ['agent-gate', ...current.slice(1)] : current;
}
