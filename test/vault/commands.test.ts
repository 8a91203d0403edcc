import { statSync, symlinkSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import listSchema from '../../schemas/vault-list.json';
import { library, SPEC } from '../support/library.ts';
import { killedAt, lacks } from '../support/tools.ts';
import { blind, guarded, HIDDEN, hide, KEY_FILE, leftovers, NO_KEY, SECRETS, SUITE, TESTS } from './support.ts';

const revealed = (repo) => JSON.parse(repo.sh('agent-gate vault list --reveal --format json')).suites[0].revealed;
const edit = (repo, editor, files = '') =>
  repo.run(`agent-gate vault edit fines ${files}`, { env: { EDITOR: editor } });

describe('vault init', () => {
  test('writes a private key, never prints it and never replaces it', () => {
    const repo = library();
    const outputs = repo.sh('agent-gate vault init & agent-gate vault init & wait');
    const key = repo.read(KEY_FILE);
    expect(outputs.match(/Wrote a new key/g)).toHaveLength(1);
    expect(outputs + repo.sh('agent-gate vault init')).not.toContain('AGE-SECRET');
    expect(repo.read(KEY_FILE)).toBe(key);
    expect(statSync(repo.path(KEY_FILE)).mode & 0o777).toBe(0o600);
    expect(repo.sh(`git status --porcelain; ls -A $(dirname ${KEY_FILE})`)).toBe('vault.key');
  });

  test('leaves a file that it cannot read as a key', () => {
    const repo = library().write(KEY_FILE, 'my notes\n');
    expect(repo.run('agent-gate vault init')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no age key'),
    });
    expect(repo.read(KEY_FILE)).toBe('my notes\n');
  });

  test('puts no key in the repository', () => {
    const repo = library();
    const result = repo.run('agent-gate vault init', { env: { XDG_DATA_HOME: repo.path('data') } });
    expect(result.stderr).toContain('inside the repository');
    expect(repo.has('data')).toBe(false);
  });
});

describe('vault add', () => {
  test('takes folders from any subfolder, adds to a suite and leaves no plain text', () => {
    const repo = hide(library());
    repo.write({
      'test/más/a b.py': '# canary\n',
      'test/más/__pycache__/a b.cpython-312.pyc': 'canary',
      [HIDDEN]: TESTS,
    });
    repo.at('test').sh('agent-gate vault add fines más ./secret.test.js');
    expect(revealed(repo).files).toEqual(['test/más/a b.py', HIDDEN]);
    expect(repo.has('test/más')).toBe(false);
    expect(leftovers(repo)).toBe('');
    expect(repo.commit().sh('git cat-file --batch-all-objects --batch')).not.toMatch(SECRETS);
  });

  test('refuses what it cannot hide, and then removes nothing', () => {
    const repo = library().write({ [HIDDEN]: TESTS, '../outside.js': 'x', 'big.bin': Buffer.alloc(17 << 20) });
    const refusal = (args) => repo.run(`agent-gate vault add ${args}`);
    expect(refusal(`fines ${HIDDEN}`).stderr).toContain('vault init');
    repo.sh('agent-gate vault init');
    symlinkSync('..', repo.path('up'));
    symlinkSync(HIDDEN, repo.path('link.js'));
    for (const [file, cause] of [
      ['missing.js', 'no file missing.js'],
      ['up/outside.js', 'outside the repository'],
      ['link.js', 'not a regular file'],
      ['.git/config', 'cannot be hidden'],
      [SPEC, 'already tracks'],
      ['big.bin', '16 MiB'],
    ]) {
      expect(refusal(`fines ${HIDDEN} ${file}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    }
    expect(refusal(`../fines ${HIDDEN}`).stderr).toContain('cannot name a suite');
    repo.write('.gitignore', '*.age\n');
    expect(refusal(`fines ${HIDDEN}`).stderr).toContain('Git ignores');
    expect([repo.read(HIDDEN), repo.has(SUITE)]).toEqual([TESTS, false]);
  });

  test('warns when git has already stored the text', () => {
    const repo = library().write(HIDDEN, TESTS);
    repo.sh('git add -A && git reset -q && agent-gate vault init');
    expect(repo.sh(`agent-gate vault add fines ${HIDDEN}`)).toContain('git already holds');
  });

  test('with a wrong key, says so and keeps both the suite and the file', () => {
    const repo = hide(library()).write('test/more.test.js', TESTS);
    const [sealed, env] = [repo.read(SUITE), { XDG_DATA_HOME: repo.path('../other') }];
    const result = repo.run('agent-gate vault init && agent-gate vault add fines test/more.test.js', { env });
    expect(result.stderr).toContain('wrong key');
    expect([repo.read(SUITE), repo.has('test/more.test.js')]).toEqual([sealed, true]);
  });

  test('loses no test, wherever it is killed', () => {
    const repo = hide(library());
    const sealed = repo.read(SUITE);
    const added = 'test/more.test.js';
    let step = 0;
    let status = null;
    while (status !== 0) {
      repo.write({ [added]: TESTS, [SUITE]: sealed });
      status = repo.run(`agent-gate vault add fines ${added}`, { env: killedAt(++step) }).status;
      // The next run would otherwise wait a few seconds for the dead one's lock.
      expect(repo.sh('git status --porcelain -uall; rm -rf .agent-gate.lock')).not.toMatch(/\.(tmp|lock)/);
      const { files } = revealed(repo);
      expect(files).toContain(HIDDEN);
      expect(files.includes(added) || repo.read(added) === TESTS).toBe(true);
      expect(step).toBeLessThan(30);
    }
    expect(step).toBeGreaterThan(3);
  });

  test.skipIf(lacks('age --version'))('writes what the age program reads', () => {
    const { files } = JSON.parse(hide(library()).sh(`age -d -i ${KEY_FILE} ${SUITE}`));
    expect(Buffer.from(files[0].content, 'base64').toString()).toBe(TESTS);
  });
});

test('vault list shows the state of the lock, and titles only on request', () => {
  const repo = guarded();
  expect(repo.sh('agent-gate vault list')).toBe('fines  2 tests in 1 file\n  for T1 of contract task, frozen');
  expect(repo.sh('agent-gate vault list --reveal')).toContain('hidden://fines/2  canary of a long delay');
  expect(repo.sh('agent-gate vault list --reveal', NO_KEY)).toMatch(/^fines {2}There is no vault key here/);
  hide(repo);
  const listed = JSON.parse(repo.sh('agent-gate vault list --reveal --format json'));
  expect(new Ajv().validate(listSchema, listed)).toBe(true);
  expect(listed.suites[0].tasks).toEqual([{ contract: 'task', id: 'T1', lock: 'differs' }]);
  expect(repo.run('agent-gate vault list fine').stderr).toContain('Did you mean "fines"?');
});

test('vault edit saves only a change that the editor finished', () => {
  const repo = hide(library(), { [HIDDEN]: TESTS, 'test/data.json': '[]' }).freeze(blind());
  const sealed = repo.read(SUITE);
  repo.write('../rename', `#!/bin/sh\nfor file; do perl -pi -e 's/title/name/' "$file"; done\n`, 0o755);
  expect(edit(repo, 'true').stdout).toContain('Nothing changed');
  expect(edit(repo, `f() { ../rename "$@"; false; }; f`).status).toBe(2);
  expect(edit(repo, 'rm').stderr).toContain('would empty the suite');
  expect(repo.read(SUITE)).toBe(sealed);
  expect(edit(repo, '../rename').status).toBe(0);
  const meanwhile = 'echo {} > test/more.json && agent-gate vault add fines test/more.json && rm';
  expect(edit(repo, meanwhile, 'test/data.json').status).toBe(0);
  expect(revealed(repo)).toMatchObject({ files: ['test/more.json', HIDDEN], tests: [{ title: 'canary name' }, {}] });
  expect(leftovers(repo)).toBe('');
});
