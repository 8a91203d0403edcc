// The commands that may run a suite, the most faithful to the task's own first.

import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { detectTestCommand } from '../execution/detect.ts';
import { aim, aimScripts } from '../execution/selection/select-tests.ts';
import { toText } from '../model/decode.ts';
import { shellWord } from '../model/text.ts';
import { readTextWithin } from '../system/files.ts';
import { TOOLCHAINS } from '../toolchains/index.ts';
import { PYTHON, SCRIPT, type Target } from './selectors.ts';
import type { HiddenFile, Suite } from './suite.ts';

export interface Attempt {
  readonly command: string;
  /** The package.json files above the hidden tests, as this attempt needs them. */
  readonly manifests: readonly HiddenFile[];
  /** It may run all of the project's tests. */
  readonly whole?: true;
}

/** Nearest first. */
function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

function scriptRunners(source: string, manifests: string): string[] {
  if (/['"]node:test['"]/.test(source)) return ['node --test'];
  const named = ['vitest', 'jest', 'mocha'].filter((runner) => manifests.includes(`"${runner}`));
  const runners = /from ['"]vitest['"]/.test(source) ? ['vitest'] : named;
  return runners.map((runner) => `npx --no -- ${runner}${runner === 'vitest' ? ' run' : ''}`);
}

function pythonRunner(root: string, source: string): string {
  const own = ['.venv/bin/python', 'venv/bin/python'].map((path) => `${root}/${path}`).find(existsSync);
  const python = own ? shellWord(own) : process.platform === 'win32' ? 'python' : 'python3';
  return `${python} -m ${/\bTestCase\b/.test(source) && !/\bpytest\b|^def test/m.test(source) ? 'unittest' : 'pytest'}`;
}

/** The plain call of the files' own runner, in the nearest folder that is a project. */
function plainCommands(suite: Suite, { root, paths }: Target, manifests: string): string[] {
  const [first = ''] = paths;
  const source = suite.files.map(({ path, content }) => (paths.includes(path) ? toText(content) : '')).join('\n');
  const within = (markers: readonly string[], commands: readonly string[]): string[] => {
    const folder = foldersAbove(first).find((one) => markers.some((marker) => existsSync(join(root, one, marker))));
    return commands.map((command) => (folder && folder !== '.' ? `cd ${shellWord(folder)} && ${command}` : command));
  };
  if (SCRIPT.test(first)) return within(['package.json'], scriptRunners(source, manifests));
  if (PYTHON.test(first)) return within(['pyproject.toml', 'setup.py'], [pythonRunner(root, source)]);
  if (first.endsWith('.go')) return within(['go.mod'], ['go test']);
  return first.endsWith('.rs') ? within(['Cargo.toml'], ['cargo test']) : [];
}

/** `test` is the policy's. Call this before the hidden files are in the checkout. */
export function attemptsFor(suite: Suite, target: Target, verify?: string, test?: string): Attempt[] {
  if (suite.command) return [{ command: suite.command, manifests: [] }];
  const scripts = [...new Set(target.paths.flatMap(foldersAbove))].flatMap((folder) => {
    const path = posix.join(folder, 'package.json');
    const text = suite.files.some((file) => file.path === path) ? undefined : readTextWithin(target.root, path);
    return text === undefined ? [] : [{ path, text, aimed: aimScripts(text, target) }];
  });
  const manifests = (version: 'text' | 'aimed'): HiddenFile[] =>
    scripts.flatMap((one) =>
      one.aimed ? [{ path: one.path, content: Buffer.from(one[version] ?? ''), executable: false }] : [],
    );
  const aimed = (command?: string): Attempt[] => {
    if (command === undefined) return [];
    const line = aim(command, target);
    const viaScript = manifests('aimed').length > 0 && /\b(p?npm|yarn|node --run)\b/.test(command);
    return line !== command || viaScript ? [{ command: line, manifests: manifests('aimed') }] : [];
  };

  const own = aimed(verify);
  const asItIs: Attempt[] =
    verify === undefined ? [] : [{ command: verify, manifests: manifests('text'), whole: true }];
  // Another Python than the task's might import an installed copy of the project, and test that.
  if (own.length > 0 && target.paths.every((path) => PYTHON.test(path))) return [...own, ...asItIs];
  const plain = plainCommands(suite, target, scripts.map(({ text }) => text).join());
  const detected = detectTestCommand(target.root, TOOLCHAINS);
  const usual = [test, ...(PYTHON.test(target.paths[0] ?? '') ? [] : [detected]), ...plain].flatMap(aimed);
  const distinct = new Map([...own, ...usual].map((attempt) => [attempt.command, attempt]));
  return [...own, ...asItIs, ...[...distinct.values()].slice(own.length)];
}
