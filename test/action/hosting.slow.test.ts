// What GitHub's runner and a repository's storage do to the check.
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseResult, resultOf } from '../../src/action/result.ts';
import { makeReport } from '../../src/model/report.ts';
import { wholeFile } from '../../src/setup/files/stamped.ts';
import { CONFIG, fix, library } from '../support/library.ts';
import { PROJECT, scratch } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { checkOut, NO_SPECS, openPull, pullEvent, runAction } from './github.ts';

test('the result holds nothing that the runner would mask, and is still plain JSON', () => {
  const secrets = ['Bearer a1', 'postgres://u:p@host', 'Pwd=x', `ghp_${'aB3'.repeat(12)}`, 'hunter2', '"é😀\\":'];
  const notes = [0, 1, 2, 3].map((shift) => ' '.repeat(shift) + secrets.join(' '));
  const result = resultOf(makeReport({ verdict: 'pass', extent: 'full', next: 'Merge it.', notes }));
  expect(result).not.toMatch(/Bearer\s|Pwd=|:\/\/\w+:|ghp_|hunter2/);
  expect([JSON.parse(result).notes, parseResult(result).notes]).toEqual([notes, notes]);
});

describe.skipIf(NO_SPECS || lacks('git lfs version'))('with Git LFS', () => {
  function withLargeFile() {
    const reads =
      "require('node:test')('reads it', () => require('node:assert').equal(`${require('node:fs').readFileSync('rates.bin')}`, '25'));\n";
    const repo = fix(
      library({ [CONFIG]: { test: 'node --test', mutate: 'off' }, 'test/rates.test.js': reads }),
    ).commit();
    repo.sh("git lfs install --skip-repo && git lfs track '*.bin'");
    repo.write('rates.bin', '25').commit().sh('git branch -f main HEAD');
    const event = pullEvent(openPull(repo.write('README.md', 'Read me.\n')));
    const ci = checkOut(Object.assign(repo, { env: { ...repo.env, GIT_LFS_SKIP_SMUDGE: '1' } }));
    return { repo, run: () => runAction(ci, event, { env: { GIT_LFS_SKIP_SMUDGE: undefined } }) };
  }

  test('the tests get the content', async () => {
    const { report } = await withLargeFile().run();
    expect([report.verdict, report.findings]).toEqual(['pass', []]);
  });

  test('content that cannot be had excuses no test that needs it', async () => {
    const { repo, run } = withLargeFile();
    repo.sh('rm -r .git/lfs/objects');
    const { report } = await run();
    expect(report.findings).toMatchObject([
      { rule: 'verify.failed', remedy: expect.stringContaining('pointer of rates.bin') },
    ]);
  });
});

test("doctor proves the Action's copy, and is not taken in by a new stamp", () => {
  const repo = library();
  repo.sh('agent-gate init --yes');
  const proof = () =>
    JSON.parse(repo.run('agent-gate doctor --format json').stdout).proofs.find(({ id }) => id === 'action-copy');
  expect(proof().status).toBe('ok');

  const path = '.agent-gate/action/bundle-3';
  const [, heading, packed] = repo.read(path).split('\n');
  const bytes = brotliDecompressSync(Buffer.from(packed, 'base64url'));
  bytes[9] ^= 1;
  const content = `${heading}\n${brotliCompressSync(bytes, { params: { 1: 1 } }).toString('base64url')}\n`;
  repo.write(path, wholeFile({ path, content }).install());
  expect(proof()).toMatchObject({ status: 'failed', message: expect.stringContaining('bundle-3') });
  repo.sh('rm .agent-gate/action/cli && agent-gate upgrade');
  expect(proof().status).toBe('ok');
});

test.skipIf(lacks('actionlint --version'))("actionlint passes this project's own workflows", () => {
  expect(scratch().at(PROJECT).run('actionlint')).toMatchObject({ status: 0, output: '' });
});
