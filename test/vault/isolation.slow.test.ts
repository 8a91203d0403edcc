import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CONFIG, fix, library } from '../support/library.ts';
import { CLI } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { blind, guarded, HIDDEN, hide, KEY_FILE, leftovers, messages, withPreamble } from './support.ts';

const noSandbox = lacks('bwrap --unshare-all --ro-bind / / true');

async function listen(...address) {
  const server = createServer((socket) => socket.destroy()).listen(...address);
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return server.address();
}

/** Six hidden tests, each of which passes only behind one of the sandbox's walls. */
async function walled(isolate) {
  const repo = library({ [CONFIG]: { isolate } });
  const { port } = await listen(0, '127.0.0.1');
  const socket = await listen(repo.path('../home/daemon.sock'));
  const [home, original, key] = ['../home', '.', KEY_FILE].map((path) => JSON.stringify(repo.path(path)));
  const tests = `const fs = require('node:fs');
const net = require('node:net');
const reach = (...to) => new Promise((yes, no) => net.connect(...to, yes).on('error', no).unref());
test('no server outside', () => assert.rejects(reach(${port}, '127.0.0.1')));
test('no socket outside', () => assert.rejects(reach(${JSON.stringify(socket)})));
test('no process outside', () => assert.equal(fs.existsSync('/proc/${process.pid}/cmdline') && /vitest/.test(fs.readFileSync('/proc/${process.pid}/cmdline', 'utf8')), false));
test('no key file', () => assert.throws(() => fs.readFileSync(${key})));
test('no writing to the original', () => assert.throws(() => fs.writeFileSync(${original} + '/../written', '')));
test('no rewriting of the tests', () => assert.throws(() => fs.appendFileSync(__filename, '')));
test('no key in the environment', () => assert.doesNotMatch(JSON.stringify(process.env), /AGE-SECRET/));
test('a home to write to', () => fs.writeFileSync(${home} + '/note', ''));
test('a loopback of its own', async () => {
  const server = net.createServer((one) => one.destroy()).unref();
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  await reach(server.address().port, '127.0.0.1');
});`;
  fix(hide(repo, { [HIDDEN]: withPreamble(tests) }).freeze(blind()));
  const secret = repo.read(KEY_FILE);
  return { repo, report: repo.check('', { env: { AGENT_GATE_VAULT_KEY: secret, UNDER_ANOTHER_NAME: secret } }) };
}

describe.skipIf(noSandbox)('a suite that needs a local service', () => {
  async function withService() {
    const { port } = await listen(0, '127.0.0.1');
    const tests = `test('stores a fine', async () => {
  await new Promise((yes, no) => require('node:net').connect(${port}, '127.0.0.1', yes).on('error', no).unref());
  assert.equal(fine(4099), 102475);
});`;
    return hide(library(), { [HIDDEN]: withPreamble(tests) });
  }

  test('is told from one that is red before the work, and can have the network, visibly', async () => {
    const repo = (await withService()).write('.agent-gate/contracts/task.yaml', blind());
    expect(messages(repo.report('vault validate --runs 1'))).toEqual([expect.stringContaining('cannot connect')]);
    expect(repo.freeze(blind({ network: true })).report('vault validate --runs 1').verdict).toBe('pass');
    const { done, commands, notes } = fix(repo).check();
    expect([done, commands.at(-1).network, notes.join()]).toEqual([
      true,
      true,
      expect.stringContaining('network open'),
    ]);
  });

  test('on the base stays closed to a contract that nobody has approved', async () => {
    const repo = (await withService()).commit();
    repo.sh('git branch -f main HEAD');
    const { rules, notes } = fix(repo.freeze(blind({ network: true }))).check();
    expect([rules, notes.join()]).toEqual([['vault.failed'], expect.stringContaining('stays closed')]);
  });
});

test.skipIf(noSandbox)('in bubblewrap, hidden tests reach nothing outside and leave nothing', async () => {
  const { repo, report } = await walled('required');
  expect(messages(report)).toEqual([]);
  expect(report.commands.at(-1)).toMatchObject({ isolation: 'bubblewrap', tests: { passed: 9 } });
  expect(repo.has('../home/note')).toBe(false);
});

test.skipIf(process.platform !== 'linux')(
  'without it each of those walls is missing, and the report says so',
  async () => {
    const { repo, report } = await walled('off');
    expect(messages(report)).toEqual([1, 2, 3, 4, 5, 6].map((number) => `hidden://fines/${number} failed`));
    expect(report.commands.at(-1).isolation).toBe('none');
    expect(report.notes.join()).toContain('without a sandbox');
    expect(repo.has('../home/note')).toBe(true);
  },
);

describe.skipIf(process.platform !== 'linux')('where bubblewrap does not work', () => {
  const broken = (isolate) =>
    fix(guarded(blind(), { [CONFIG]: { isolate } })).write(
      '../bin/bwrap',
      '#!/bin/sh\necho No namespaces >&2; exit 1\n',
      0o755,
    );

  test('auto goes on without it', () => {
    const report = broken('auto').check();
    expect([report.done, report.commands.at(-1).isolation]).toEqual([true, 'none']);
    expect(report.notes.join()).toContain('No namespaces');
  });

  test('a sandbox that cannot be set up is not blamed on the code', () => {
    const script = '#!/bin/sh\ncase "$*" in *--bind*) echo "bwrap: No room" >&2; exit 1; esac\n';
    expect(broken('auto').write('../bin/bwrap', script).check().error.message).toContain('bwrap: No room');
  });

  test('required refuses, as it does when the program is missing', () => {
    const repo = broken('required');
    expect(repo.check().error.message).toContain('`isolate: required`, but bubblewrap cannot start');
    repo.sh('rm ../bin/bwrap && ln -s "$(command -v git)" /bin/sh ../bin');
    symlinkSync(process.execPath, repo.path('../bin/node'));
    expect(repo.check('', { env: { PATH: repo.path('../bin') } }).error.message).toContain('is not installed');
  });
});

test.each([
  ['SIGINT', 'auto'],
  ['SIGINT', 'off'],
  ['SIGKILL', 'auto'],
  ['SIGKILL', 'off'],
])('%s during a hidden test leaves no plain text (isolate: %s)', async (signal, isolate) => {
  const waiting = `test('canary', async () => {
  require('node:fs').writeFileSync(require('node:os').tmpdir() + '/started', 'canary');
  await new Promise((done) => setTimeout(done, 300_000));
});`;
  const repo = fix(hide(library({ [CONFIG]: { isolate } }), { [HIDDEN]: withPreamble(waiting) }).freeze(blind()));
  const gate = spawn(process.execPath, [CLI, 'check'], { cwd: repo.dir, env: repo.env, stdio: 'ignore' });
  onTestFinished(() => gate.kill());
  const patience = { timeout: 60_000, interval: 200 };
  await vi.waitFor(() => expect(leftovers(repo)).toContain('/started'), patience);
  gate.kill(signal);
  expect(await once(gate, 'exit')).toEqual([null, signal]);
  if (signal === 'SIGKILL') await vi.waitFor(() => expect(leftovers(repo)).toBe(''), patience);
  else expect(repo.sh('ls -A ../tmp') + leftovers(repo)).not.toMatch(/agent-gate|\//);
});
