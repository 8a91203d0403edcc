// What the runners on Python have in common.

import { existsSync } from 'node:fs';
import type { InlineTests } from '../../execution/inline-tests.ts';
import type { Probe } from '../../execution/probe.ts';
import type { DirectCommand } from '../../execution/select-tests.ts';
import { shellWord } from '../../model/text.ts';

export const VENV_INTERPRETERS = ['.venv/bin/python', 'venv/bin/python'];

/** Examples in docstrings and in text files. */
export const DOCTESTS: InlineTests = { files: /\.(py|rst|txt|md)$/, enabling: />>> /g };

interface PythonRunner {
  /** Its id, which is also the module that `python -m` runs. */
  readonly id: string;
  /** The code of each of the probe's modules, by name. */
  readonly modules: Readonly<Record<string, string>>;
  /** The one of `modules` whose `attach(module)` is called once the runner's module has been imported. */
  readonly entryModule: string;
  /** When Python has found one of these modules, and before it runs it, the entry module's `found(name)` is called. */
  readonly watchedModules?: readonly string[];
  /** The runner's own programs, which get Python's shim too. */
  readonly programs?: readonly string[];
}

/** Under a name in brackets, the code stays out of the user's coverage report. */
export function probeModules(modules: Readonly<Record<string, string>>): Record<string, string> {
  const wrapped = (code: string): string => `exec(compile(${JSON.stringify(code)}, "<agent-gate>", "exec"))\n`;
  return Object.fromEntries(Object.entries(modules).map(([name, code]) => [`python/${name}.py`, wrapped(code)]));
}

export function pythonProbe({ id, modules, entryModule, watchedModules = [], programs = [] }: PythonRunner): Probe {
  const lines = [`attach ${id} ${entryModule}`, ...watchedModules.map((name) => `found ${name} ${entryModule}`)];
  return {
    files: () => probeModules(modules),
    manifest: { file: 'python/runners', lines },
    shim: { name: 'python', programs, script: `record_if_isolated ${id} "$@"` },
  };
}

/** `python -m MODULE`, with the project's own interpreter if it has one. `fits` gets the text of the test files. */
export function moduleCommand(module: string, fits: (source: string) => boolean): DirectCommand {
  return {
    projectFiles: ['pyproject.toml', 'setup.py'],
    commandFor({ root, source }) {
      if (!fits(source)) return undefined;
      const own = VENV_INTERPRETERS.map((path) => `${root}/${path}`).find(existsSync);
      return { command: `${own ? shellWord(own) : 'python3'} -m ${module}` };
    },
  };
}

/** Whether tests are written for unittest alone. */
export function usesOnlyUnittest(source: string): boolean {
  return /\bTestCase\b/.test(source) && !/\bpytest\b|^def test/m.test(source);
}
