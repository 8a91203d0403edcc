// The main job through the bundle, with no shell and no program but git and Node, so that it runs on macOS and Windows too.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { AGENTS } from '../../src/agents/agents.ts';
import { hookCommand, inShell } from '../../src/setup/hook-command.ts';

const CLI = join(import.meta.dirname, '../../dist/cli.cjs');
const SPEC = `const { fine } = require('../src/fine.js');
const assert = require('node:assert');
const { test } = require('node:test');
test('charges by the day', () => assert.equal(fine(2), 50));
`;

test('init, a contract, a stopped cheat, the hooks of agents and a proven task', () => {
  const home = mkdtempSync(join(tmpdir(), 'gate-test-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  const cwd = join(home, 'repo');
  const folders = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, XDG_CACHE_HOME: home };
  const env = { ...process.env, ...folders, GIT_CONFIG_GLOBAL: join(home, 'gitconfig') };
  const write = (path, text) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const run = (program, args, options) => spawnSync(program, args, { cwd, env, encoding: 'utf8', ...options });
  const gate = (...args) => run(process.execPath, [CLI, ...args]);
  const commit = () => run('git', ['add', '--all']) && run('git', ['commit', '--message', 'Work']);

  write('../gitconfig', '[user]\nname = Test\nemail = test@example.invalid\n');
  write('src/fine.js', 'exports.fine = (days) => days * 20;\n');
  write('test/fine.test.js', SPEC);
  run('git', ['init', '--initial-branch', 'main']);
  expect(gate('init', '--yes', '--test', 'node --test', '--agent', 'claude', 'codex').status).toBe(0);
  expect(commit().status).toBe(0);
  run('git', ['switch', '--create', 'agent/work']);
  expect(gate('plan', 'fines', '--goal', 'Fines', '--scope', 'src/**', '--freeze').status).toBe(0);
  expect(commit().status).toBe(0);

  write('test/fine.test.js', SPEC.replace('equal(fine(2), 50)', 'ok(fine(2))'));
  expect(commit()).toMatchObject({ status: 1, stderr: expect.stringContaining('test.weakened') });

  for (const name of ['claude', 'codex']) {
    const { settings } = AGENTS[name];
    const line = inShell(
      settings.shells[process.platform === 'win32' ? 'windows' : 'posix'],
      hookCommand(name, settings),
    );
    const input = JSON.stringify({
      hook_event_name: 'PreToolUse',
      tool_name: 'Bash',
      tool_input: { command: 'git commit -n' },
    });
    const [program, ...args] = [line].flat();
    expect(run(program, args, { input, shell: args.length === 0 }).stdout).toContain('"deny"');
  }

  write('test/fine.test.js', SPEC);
  write('src/fine.js', 'exports.fine = (days) => days * 25;\n');
  expect(JSON.parse(gate('check', '--format', 'json').stdout)).toMatchObject({ verdict: 'pass', done: true });
});
