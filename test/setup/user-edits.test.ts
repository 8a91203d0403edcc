import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/agents.ts';
import { settingsFile } from '../../src/setup/agent-settings.ts';
import { planEdits } from '../../src/setup/files/edits.ts';
import { block } from '../../src/setup/files/stamped.ts';
import { entry } from '../../src/setup/files/yaml-entry.ts';
import { CONFIG, FILES } from '../support/library.ts';
import { scratch } from '../support/repo.ts';
import { INIT, project } from './support.ts';

test("uninstall keeps a policy whose test was edited, and another tool's hook among husky's stubs", () => {
  const repo = project(FILES, INIT).replace(CONFIG, 'test: npm test', 'test: make check');
  repo.write('.husky/_/post-merge', '#!/bin/sh\ngit lfs post-merge "$@"\n').sh('agent-gate uninstall');
  expect(repo.read(CONFIG)).toContain('test: make check');
  expect(repo.read('.husky/_/post-merge')).toContain('git lfs');
  expect(repo.sh('git config core.hooksPath')).toBe('.husky/_');
  repo.sh('git config --unset agent-gate.policy && agent-gate uninstall');
  expect(repo.has(CONFIG)).toBe(true);
});

function planBlock(folder) {
  const file = block({ path: 'AGENTS.md', purpose: '', wanted: true, content: 'Ours.\n' });
  return planEdits({ root: folder.dir, commonDir: folder.path('.git') }, [file], (_, __, text) => file.install(text));
}

test.each([
  ['Latin-1', Buffer.from('# Notes\ncafé\n', 'latin1'), 2],
  ['UTF-16', Buffer.from('\ufeff# Notes\n', 'utf16le'), 1],
  ['UTF-16 without a byte order mark', Buffer.from('# Notes\n', 'utf16le'), 1],
])('a file in %s is not edited', (_, bytes, line) => {
  const folder = scratch().write('AGENTS.md', bytes);
  expect(() => planBlock(folder)).toThrow(`AGENTS.md:${line}: The file is not UTF-8 text.`);
  expect(readFileSync(folder.path('AGENTS.md'))).toEqual(bytes);
});

test('a file that is saved between the plan and the write is left as it is', () => {
  const folder = scratch().write('AGENTS.md', 'First.\n');
  const [step] = planBlock(folder);
  folder.append('AGENTS.md', 'Second.\n');
  expect(step.take).toThrow('Another program changed');
  expect(folder.read('AGENTS.md')).toBe('First.\nSecond.\n');
});

test("a comment of the user's inside our entry counts as an edit", () => {
  const yaml = entry({ path: 'a.yml', purpose: '', wanted: true, place: () => ['ours'], value: { runner: 'sh' } });
  expect(yaml.standing('# Theirs\nours:\n  runner: sh\n')).toBe('intact');
  expect(yaml.standing('ours:\n  runner: sh # not bash\n')).toBe('edited');
  const json = settingsFile('claude', 'Claude Code', AGENTS.claude.settings, true);
  const written = json.install('// Theirs\n{}\n');
  expect(json.standing(written)).toBe('intact');
  expect(json.standing(written.replace('"timeout"', '/* slow */ "timeout"'))).toBe('edited');
});
