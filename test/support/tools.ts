// Real programs that some tests drive. `.ci/run` installs them all, some of them below `.tools/`.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';

const TOOLS = resolve(import.meta.dirname, '../../.tools');

/** npm puts this project's own tools on PATH, and a user's repository has none of them. */
export const PATH = [
  ...process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules')),
  join(TOOLS, 'programs/bin'),
].join(':');
export const NODE_24 = join(TOOLS, 'node24/bin/node');

/** For `test.skipIf(lacks('go version'))`. Under CI nothing may be skipped, so a missing program is an error there. */
export function lacks(probe) {
  const missing = spawnSync('sh', ['-c', probe], { env: { ...process.env, PATH }, stdio: 'ignore' }).status !== 0;
  if (missing && process.env.CI) throw new Error(`\`${probe}\` fails, and CI must run every test.`);
  return missing;
}

/** An environment in which the gate dies at its `step`-th change to a file, counted from 1. */
export const killedAt = (step) => ({
  NODE_OPTIONS: `--require "${join(import.meta.dirname, 'kill.cjs')}"`,
  KILL_AT: `${step}`,
});
