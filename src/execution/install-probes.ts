// Probes are small programs that sit in a command's processes and write down what its test runners do.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cargoRunner } from '../runners/cargo-test/runner-setting.ts';
import jest from '../runners/jest/probe/jest.cjs?raw';
import jestReporter from '../runners/jest/probe/jest-reporter.cjs?raw';
import mocha from '../runners/mocha/probe/mocha.cjs?raw';
import nodeTest from '../runners/node-test/probe/node-test.cjs?raw';
import pytest from '../runners/pytest/probe/agent_gate_pytest.py?raw';
import pytestStart from '../runners/pytest/probe/agent_gate_pytest_start.py?raw';
import unittest from '../runners/unittest/probe/agent_gate_unittest.py?raw';
import viteHooks from '../runners/vitest/probe/vite-hooks.cjs?raw';
import vitest from '../runners/vitest/probe/vitest.cjs?raw';
import vitestReporter from '../runners/vitest/probe/vitest-reporter.mjs?raw';
import attach from '../toolchains/node/probe/attach.cjs?raw';
import preload from '../toolchains/node/probe/preload.cjs?raw';
import record from '../toolchains/node/probe/record.cjs?raw';
import imports from '../toolchains/python/probe/agent_gate_imports.py?raw';
import pythonRecord from '../toolchains/python/probe/agent_gate_record.py?raw';
import sitecustomize from '../toolchains/python/probe/sitecustomize.py?raw';
import binary from './probe/binary-wrapper.sh?raw';
import shim from './probe/shim.sh?raw';

const FILES = {
  'preload.cjs': preload,
  'attach.cjs': attach,
  'record.cjs': record,
  'node-test.cjs': nodeTest,
  'jest.cjs': jest,
  'jest-reporter.cjs': jestReporter,
  'mocha.cjs': mocha,
  'vitest.cjs': vitest,
  'vitest-reporter.mjs': vitestReporter,
  'vite-hooks.cjs': viteHooks,
  'go-test': binary,
  'cargo-test': binary,
  'python/sitecustomize.py': sitecustomize,
  'python/agent_gate_imports.py': imports,
  'python/agent_gate_record.py': pythonRecord,
  'python/agent_gate_pytest.py': pytest,
  'python/agent_gate_pytest_start.py': pytestStart,
  'python/agent_gate_unittest.py': unittest,
};
const SHIMS = {
  'node-shim': ['node'],
  'python-shim': ['python', 'python3', 'pytest'],
  'go-shim': ['go'],
  'cargo-shim': ['cargo'],
};
const PERMISSION_MODEL = /--(experimental-)?permission(?![\w-])/;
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

/** Called by its path, go passes the shim by. Old versions know no quotes in GOFLAGS. */
function goFlags({ GOFLAGS = '' }: NodeJS.ProcessEnv, command: string, script: string): NodeJS.ProcessEnv {
  if (!/\/go['"]? +test\b/.test(command) || GOFLAGS.includes('-exec=')) return {};
  return { GOFLAGS: `${GOFLAGS} ${/\s/.test(script) ? `'-exec="${script}"'` : `-exec=${script}`}` };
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
      ...(POSIX && cargoRunner(env, root, join(folder, 'cargo-test'))),
      ...env,
      ...(POSIX && { PATH: shimmed(env.PATH ?? '/usr/bin:/bin') }),
      ...(POSIX && goFlags(env, command, join(folder, 'go-test'))),
      AGENT_GATE_RESULTS: results,
      // Under the permission model Node may not read the probe. The shim adds it for the command's other processes.
      ...(!PERMISSION_MODEL.test(`${command} ${env.NODE_OPTIONS}`) && {
        NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'preload.cjs'))} ${env.NODE_OPTIONS ?? ''}`.trim(),
      }),
      PYTHONPATH: [python, env.PYTHONPATH || []].flat().join(delimiter),
    }),
  };
}
