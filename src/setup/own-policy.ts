// The policy is there to be edited, so it carries no stamp. `init` notes its digest in the clone's git settings, and
// `uninstall` deletes it only while it is known to be as `init` wrote it.

import { join } from 'node:path';
import { detectTestCommand } from '../execution/detect.ts';
import { linesOf } from '../git/client.ts';
import { sha256 } from '../model/digest.ts';
import { CONFIG_FILE } from '../model/layout.ts';
import { readText } from '../system/files.ts';
import { TOOLCHAINS } from '../toolchains/index.ts';
import { detectAlwaysInScope } from './always-in-scope.ts';
import { isAsInitWrote } from './config.ts';
import type { Survey } from './installation.ts';

const DIGEST_KEY = 'agent-gate.policy';

export async function notePolicy({ git }: Survey, text: string): Promise<void> {
  await git(['config', '--local', '--replace-all', DIGEST_KEY, sha256(text)]);
}

export async function forgetPolicy({ git }: Survey): Promise<void> {
  await git(['config', '--local', '--unset-all', DIGEST_KEY], { answers: [5] });
}

export async function isPolicyUnedited({ site, git }: Survey): Promise<boolean> {
  const text = readText(join(site.root, CONFIG_FILE));
  if (text === undefined) return false;
  const [noted] = linesOf(await git(['config', '--local', '--get', DIGEST_KEY], { answers: [1] }));
  if (noted !== undefined) return sha256(text) === noted;
  // Another clone wrote it. It holds nothing of the user's if `init` would write it again without being told anything.
  const test = detectTestCommand(site.root, TOOLCHAINS);
  return [detectAlwaysInScope(site.root), []].some((alwaysInScope) =>
    isAsInitWrote(text, { mode: 'enforce', test, alwaysInScope }),
  );
}
