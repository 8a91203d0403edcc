// Programs that only start another program, such as `npx jest`, `uv run pytest` and `timeout 60 make test`.

export interface Launcher {
  /** The ways to call it: a program, or a program and its subcommand. */
  readonly commands: readonly string[];
  /** The options that take a value. Without this list, the value would be taken for the program. */
  readonly valueOptions?: readonly string[];
  /** How many operands come before the program, as the duration does in `timeout 60 jest`. */
  readonly operands?: number;
  /** The options whose value is a shell script to run, as in `npx -c 'jest --ci'`. */
  readonly scriptOptions?: readonly string[];
  /** The options with which it starts nothing, as in `command -v jest`. */
  readonly queryOptions?: readonly string[];
  /** The option or the word that comes right before the program, as in `python -m pytest`. */
  readonly programAfter?: string;
  /** It also starts a program that does not follow `programAfter`. */
  readonly isMarkerOptional?: true;
  /** It joins its operands into a shell script, as `eval` does. */
  readonly runsShell?: true;
  /** It does not pass on a `--` among the program's arguments. */
  readonly removesDashes?: true;
  /** The name may also be that of one of the project's scripts, as in `yarn run test`. */
  readonly prefersScripts?: true;
  /** It reads the standard input itself, so the program is not fed from the pipe. */
  readonly readsInput?: true;
}

const PACKAGE_OPTIONS = ['-p', '--package'];
const NPM_OPTIONS = [...PACKAGE_OPTIONS, '-w', '--workspace', '-C', '--prefix', '--registry', '--cache', '--loglevel'];
const PNPM_OPTIONS = ['--package', '-C', '--dir', '-F', '--filter', '--reporter', '--workspace-concurrency'];
const UV_OPTIONS = [
  ...['-w', '--with', '--with-editable', '--with-requirements', '--from', '--package', '-p', '--python'],
  ...['--group', '--only-group', '--no-group', '--extra', '--no-extra', '--directory', '--project', '--env-file'],
  ...['--index', '--index-url', '--resolution', '--prerelease', '--exclude-newer', '--config-file', '--cache-dir'],
];
const ISTANBUL_OPTIONS = [
  ...['-r', '--reporter', '--report', '-n', '--include', '-x', '--exclude', '-e', '--extension', '-i', '--require'],
  ...['--lines', '--branches', '--functions', '--statements', '-c', '--config', '--nycrc-path', '--src', '--cwd'],
  ...['-o', '--reports-dir', '--report-dir', '--dir', '-t', '--temp-dir', '--temp-directory'],
];

export const LAUNCHERS: readonly Launcher[] = [
  // The shell and the system.
  { commands: ['builtin', 'nohup', 'setsid', 'chronic', 'unbuffer'] },
  { commands: ['command'], queryOptions: ['-v', '-V'] },
  { commands: ['dbus-run-session'], valueOptions: ['--config-file', '--dbus-daemon'] },
  { commands: ['doas'], valueOptions: ['-u'] },
  { commands: ['env'], valueOptions: ['-u', '--unset', '-C', '--chdir'] },
  { commands: ['eval'], runsShell: true },
  { commands: ['exec'], valueOptions: ['-a'] },
  { commands: ['ionice'], valueOptions: ['-c', '--class', '-n', '--classdata'] },
  { commands: ['nice'], valueOptions: ['-n', '--adjustment'] },
  { commands: ['retry'], valueOptions: ['-t', '--times', '-n', '--retries', '-d', '--delay', '-u', '--until'] },
  { commands: ['stdbuf'], valueOptions: ['-i', '--input', '-o', '--output', '-e', '--error'] },
  { commands: ['sudo'], valueOptions: ['-u', '--user', '-g', '--group', '-C', '-D', '--chdir', '-p', '--prompt'] },
  { commands: ['taskset'], operands: 1 },
  { commands: ['time'], valueOptions: ['-f', '--format', '-o', '--output'] },
  { commands: ['timeout', 'gtimeout'], valueOptions: ['-s', '--signal', '-k', '--kill-after'], operands: 1 },
  {
    commands: ['xargs'],
    valueOptions: ['-I', '-n', '--max-args', '-P', '--max-procs', '-L', '-d', '--delimiter', '-a', '-s', '-E'],
    readsInput: true,
  },
  {
    commands: ['xvfb-run'],
    valueOptions: ['-s', '--server-args', '-n', '--server-num', '-e', '--error-file', '-f', '--auth-file', '-p', '-w'],
  },

  // Environments.
  { commands: ['bundle exec'], valueOptions: ['--gemfile'] },
  { commands: ['conda run', 'mamba run', 'micromamba run'], valueOptions: ['-n', '--name', '-p', '--prefix', '--cwd'] },
  { commands: ['cross-env'] },
  { commands: ['cross-env-shell'], runsShell: true },
  { commands: ['direnv exec'], operands: 1 },
  {
    commands: ['dotenv', 'dotenv run', 'dotenvx run'],
    valueOptions: ['-e', '--env', '-f', '--file', '--env-file', '-v'],
  },
  { commands: ['go tool'], valueOptions: ['-modfile'] },
  { commands: ['mise exec', 'mise x'], scriptOptions: ['-c', '--command'], programAfter: '--' },
  { commands: ['rustup run'], operands: 1 },

  // JavaScript.
  { commands: ['npx'], valueOptions: NPM_OPTIONS, scriptOptions: ['-c', '--call'] },
  { commands: ['npm exec', 'npm x'], valueOptions: NPM_OPTIONS, scriptOptions: ['-c', '--call'], removesDashes: true },
  { commands: ['pnpx', 'pnpm exec', 'pnpm dlx'], valueOptions: PNPM_OPTIONS },
  { commands: ['bunx', 'bun x', 'yarn exec', 'yarn dlx'], valueOptions: [...PACKAGE_OPTIONS, '--cwd'] },
  { commands: ['pnpm run', 'yarn run', 'bun run'], valueOptions: [...PNPM_OPTIONS, '--cwd'], prefersScripts: true },
  { commands: ['c8', 'nyc', 'istanbul cover'], valueOptions: ISTANBUL_OPTIONS },

  // Python.
  { commands: ['python', 'py', 'pypy'], valueOptions: ['-X', '-W'], programAfter: '-m' },
  {
    commands: ['coverage run'],
    valueOptions: ['--source', '--include', '--omit', '--rcfile', '--data-file', '--context', '--concurrency'],
    programAfter: '-m',
    isMarkerOptional: true,
  },
  { commands: ['uv run', 'uvx'], valueOptions: UV_OPTIONS },
  { commands: ['poetry run'], valueOptions: ['-C', '--directory', '-P', '--project'] },
  { commands: ['pipx run'], valueOptions: ['--spec', '--python', '--index-url'] },
  { commands: ['pipenv run', 'rye run'], valueOptions: ['--python', '--pyproject'] },
  { commands: ['pdm run'], valueOptions: ['-p', '--project', '--venv'] },
  { commands: ['hatch run'], valueOptions: ['-e', '--env', '-p', '--project'] },
  { commands: ['pixi run'], valueOptions: ['-e', '--environment', '--manifest-path'] },
];
