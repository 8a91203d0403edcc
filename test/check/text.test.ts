import { expect, test } from 'vitest';
import { contract, library, stray } from '../support/library.ts';

test('a finding says where, what and what to do', () => {
  const { stdout } = stray(library().freeze(contract())).run('agent-gate check --static');
  expect(stdout).toMatch(/^✗ scope\.outside {2}src\/shelf\/label\.js\n {2}This file was changed.*\n {2}Restore it\./);
  expect(stdout).toMatch(/\nFAIL {2}1 error, 3 changed files against main\n/);
});

test("users' text reaches neither the terminal nor a CI runner as a command", () => {
  const repo = library().freeze(contract({ goal: '\u001b[2J##[error]goal' }));
  const { stdout } = repo.write('a\n::error::forged', '').run('agent-gate check --static');
  expect(stdout).toContain('forged');
  expect(stdout).not.toContain('\u001b');
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
});

test('colour follows the terminal and NO_COLOR', () => {
  const repo = library();
  const coloured = (command, env) => repo.sh(command, { env }).includes('\u001b[32m');
  const onTerminal = "script -qec 'agent-gate check' /dev/null";
  expect([coloured('agent-gate check'), coloured(onTerminal), coloured(onTerminal, { NO_COLOR: '1' })]).toEqual([
    false,
    true,
    false,
  ]);
});
