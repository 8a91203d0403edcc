// The files in agents-1/ are as a release wrote them. They are never edited: every later release must open them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/agents.ts';
import { settingsFile } from '../../src/setup/agent-settings.ts';
import { FIX, script, supervise } from '../agents/scripted.ts';
import { contract, library } from '../support/library.ts';

const stored = (name) => readFileSync(new URL(`agents-1/${name}`, import.meta.url), 'utf8');

test('a run of version 1 is resumed', () => {
  const repo = script(library().freeze(contract()), FIX).write('.git/agent-gate/run.json', stored('run.json'));
  expect(supervise(repo, '--resume').outcomes).toEqual(['stopped-early', 'done']);
});

test("an agent's settings of version 1 are known as ours", () => {
  const file = settingsFile('claude', 'Claude Code', AGENTS.claude.settings, false);
  expect(file.standing(stored('claude-settings.json'))).toBe('intact');
});
