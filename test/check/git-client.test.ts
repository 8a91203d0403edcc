import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { directGitClient, gitClient, linesOf } from '../../src/git/client.ts';

const folder = mkdtempSync(join(tmpdir(), 'git-client-'));
const env = { PATH: process.env.PATH, HOME: folder, EDITOR: 'vi', GIT_SSH_COMMAND: 'ssh', GIT_PAGER: undefined };

beforeAll(() => gitClient(folder, env)(['init', '--quiet', '--template=']));
afterAll(() => rmSync(folder, { recursive: true }));

describe.each([
  ['through simple-git', gitClient],
  ['spawned directly', directGitClient],
])('git %s', (_, makeClient) => {
  const git = makeClient(folder, env);

  test('takes and gives exact bytes', async () => {
    const input = Buffer.from([0, 0xff, 0xe9, 13, 10]);
    const [id] = linesOf(await git(['hash-object', '-w', '--stdin'], { input }));
    expect((await git(['cat-file', 'blob', id])).stdout).toEqual(input);
  });

  test('fails on a silent exit code, unless that is an answer', async () => {
    await expect(git(['config', '--get', 'no.such'])).rejects.toThrow('`git config` failed: exit code 1');
    expect((await git(['config', '--get', 'no.such'], { answers: [1] })).exitCode).toBe(1);
    expect((await git(['cat-file', '-p', 'nothing'], { answers: [128] })).stderr).toMatch(/^fatal: /);
  });

  test("is given git's own variables and settings", async () => {
    const setting = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'core.hooksPath', GIT_CONFIG_VALUE_0: 'ours' };
    expect(linesOf(await git(['config', '--get', 'core.hooksPath'], { env: setting }))).toEqual(['ours']);
    expect(linesOf(await git(['-c', 'core.hooksPath=none', 'config', 'core.hooksPath']))).toEqual(['none']);
  });

  test('is named when it is not installed', async () => {
    await expect(git(['status'], { env: { PATH: folder } })).rejects.toThrow('Could not start git: it was not found.');
  });
});

test('a git that stays silent for too long is stopped', async () => {
  const waiting = gitClient(folder, env, 200)(['-c', 'alias.wait=!exec sleep 2', 'wait']);
  await expect(waiting).rejects.toThrow(/timeout/);
});
