// The environment of a run of hidden tests, in which nothing of them is saved outside a throwaway folder.

import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { ExecutionTools } from '../execution/tools.ts';
import type { Key } from './keys.ts';
import type { Suite } from './suite.ts';

const CACHE_VARIABLES = ['XDG_CACHE_HOME', 'CACHE_DIR'];

function variablesHoldingKey({ identities }: Key): string[] {
  const holdsKey = (value = ''): boolean => identities.some((identity) => value.toUpperCase().includes(identity));
  return Object.keys(process.env).filter((name) => holdsKey(process.env[name]));
}

/** Fills `folder`, and returns what must change in a command's environment for this suite to run in `root`. */
export function isolateCaches(
  tools: ExecutionTools,
  folder: string,
  root: string,
  suite: Suite,
  key: Key,
): NodeJS.ProcessEnv {
  const isolations = tools.flatMap(({ isolation }) => isolation ?? []);
  const env: NodeJS.ProcessEnv = {};
  for (const name of [...variablesHoldingKey(key), ...isolations.flatMap(({ removed = [] }) => removed)]) {
    env[name] = undefined;
  }
  const redirect = (name: string, subfolder: string): void => {
    mkdirSync(join(folder, subfolder), { recursive: true });
    env[name] = join(folder, subfolder);
  };
  for (const name of ['TMPDIR', 'TMP', 'TEMP']) redirect(name, 'tmp');
  for (const name of [...CACHE_VARIABLES, ...isolations.flatMap(({ redirected = [] }) => redirected)]) {
    redirect(name, name.toLowerCase());
  }
  const paths = suite.files.map(({ path }) => path);
  for (const isolation of isolations) Object.assign(env, isolation.prepare?.({ root, folder, paths }));
  // Outside CI, some runners write a missing snapshot and pass.
  env.CI = 'true';
  return suite.origin === 'waker' ? { ...env, ...wakerEnvironment(root) } : env;
}

/** What the tests of a suite that was imported from Waker expect to find. */
function wakerEnvironment(root: string): NodeJS.ProcessEnv {
  return { WAKER_REPO: root, PYTHONPATH: [root, process.env.PYTHONPATH].filter(Boolean).join(delimiter) };
}
