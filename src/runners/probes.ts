// Probes are small programs that sit in a command's processes and write down what its test runners do.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cargoSets } from './borrow/cargo.ts';
import binary from './probes/binary.sh?raw';
import jest from './probes/jest.cjs?raw';
import mocha from './probes/mocha.cjs?raw';
import nodeTest from './probes/node-test.cjs?raw';
import preload from './probes/preload.cjs?raw';
import imports from './probes/python/agent_gate_imports.py?raw';
import pytest from './probes/python/agent_gate_pytest.py?raw';
import pythonRecord from './probes/python/agent_gate_record.py?raw';
import unittest from './probes/python/agent_gate_unittest.py?raw';
import sitecustomize from './probes/python/sitecustomize.py?raw';
import record from './probes/record.cjs?raw';
import shim from './probes/shim.sh?raw';
import vitest from './probes/vitest.cjs?raw';
import vitestReporter from './probes/vitest-reporter.mjs?raw';

const FILES = {
  'preload.cjs': preload,
  'record.cjs': record,
  'node-test.cjs': nodeTest,
  'jest.cjs': jest,
  'mocha.cjs': mocha,
  'vitest.cjs': vitest,
  'vitest-reporter.mjs': vitestReporter,
  'binary.sh': binary,
  'python/sitecustomize.py': sitecustomize,
  'python/agent_gate_imports.py': imports,
  'python/agent_gate_record.py': pythonRecord,
  'python/agent_gate_pytest.py': pytest,
  'python/agent_gate_unittest.py': unittest,
};
const SHIMS = { 'node-shim': ['node'], 'python-shim': ['python', 'python3', 'pytest'], 'go-shim': ['go'] };
const POSIX = process.platform !== 'win32';

interface Probes {
  /** The folder of the Python probe. */
  readonly python: string;
  /** `env`, with what makes the runners in `command` write to the folder `results`. */
  attach(env: NodeJS.ProcessEnv, command: string, results: string): NodeJS.ProcessEnv;
}

function write(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: 0o755 });
}

/** Cargo's setting for the program that starts test binaries, unless the user has a use for it. */
function cargoRunner(env: NodeJS.ProcessEnv, root: string, script: string): NodeJS.ProcessEnv {
  if (/\s/.test(script) || cargoSets('runner', root, env)) return {};
  const processor = process.arch === 'arm64' ? 'AARCH64' : 'X86_64';
  const systems = ['UNKNOWN_LINUX_GNU', 'UNKNOWN_LINUX_MUSL', 'APPLE_DARWIN'];
  return Object.fromEntries(systems.map((system) => [`CARGO_TARGET_${processor}_${system}_RUNNER`, `${script} cargo`]));
}

/** Under a name in brackets, the code stays out of the user's coverage report. */
function unmeasured(code: string): string {
  return `exec(compile(${JSON.stringify(code)}, "<agent-gate>", "exec"))\n`;
}

/** Writes the probes to `folder`. Python imports from `originals`, or from a copy of one of `projects`, will come from `root`. */
export function installProbes(
  folder: string,
  root: string,
  originals: readonly string[],
  projects: readonly (readonly string[])[],
): Probes {
  for (const [name, content] of Object.entries(FILES)) {
    write(join(folder, name), name.endsWith('.py') ? unmeasured(content) : content);
  }
  const python = join(folder, 'python');
  write(join(python, 'folders'), [root, ...originals].join('\0'));
  write(join(python, 'projects'), projects.flat().join('\0'));
  const script = join(folder, 'binary.sh');

  /** A shim for a program that is not installed would make it seem to be. */
  const shimmed = (path: string): string => {
    const folders = Object.entries(SHIMS).map(([name, programs]) => {
      const installed = programs.filter((program) => path.split(':').some((one) => existsSync(join(one, program))));
      for (const program of installed) write(join(folder, name, program), shim);
      return join(folder, name);
    });
    return [...folders, path].join(':');
  };
  return {
    python,
    attach: (env, command, results) => ({
      ...(POSIX && cargoRunner(env, root, script)),
      ...env,
      ...(POSIX && { PATH: shimmed(env.PATH ?? '/usr/bin:/bin') }),
      // Called by its path, go passes the shim by.
      ...(POSIX && /\/go['"]? +test\b/.test(command) && { GOFLAGS: `${env.GOFLAGS ?? ''} '-exec="${script}" go'` }),
      AGENT_GATE_RESULTS: results,
      // Under the permission model Node may not read the probe. The shim adds it for the command's other processes.
      ...(!/-permission\b/.test(command) && {
        NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'preload.cjs'))} ${env.NODE_OPTIONS ?? ''}`.trim(),
      }),
      PYTHONPATH: [python, env.PYTHONPATH || []].flat().join(delimiter),
    }),
  };
}
