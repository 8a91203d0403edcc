import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AGENT_NAMES, AGENTS } from '../../src/agents/agents.ts';
import { settingsFile } from '../../src/setup/agent-settings.ts';
import { parseJson } from '../../src/setup/files/json-edit.ts';
import { library } from '../support/library.ts';
import { tool } from './events.ts';

const SETTINGS = '.claude/settings.json';
const THEIRS = { hooks: [{ type: 'command', command: 'make lint' }] };
const file = settingsFile('claude', 'Claude Code', AGENTS.claude.settings, true);

test('init keeps what is there, a second changes nothing, and uninstall gives the same bytes back', () => {
  const repo = library({
    [SETTINGS]: `\ufeff${JSON.stringify({ model: 'opus', hooks: { Stop: [THEIRS] } }, null, '\t')}\n`.replaceAll(
      '\n',
      '\r\n',
    ),
    '.gemini/settings.json': '{\n  // Dark is easier.\n  "ui": { "theme": "Dracula" } // For now.\n}',
    'AGENTS.md': '# Rules\n',
  });
  const init = `agent-gate init --yes --agent ${AGENT_NAMES.join(' ')}`;
  expect(repo.sh(init)).toContain('/hooks');
  const { model, hooks } = JSON.parse(repo.read(SETTINGS).slice(1));
  expect([model, hooks.Stop[0], Object.keys(hooks)]).toEqual([
    'opus',
    THEIRS,
    ['Stop', 'SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure'],
  ]);
  expect(JSON.parse(repo.read('.cursor/hooks.json')).version).toBe(1);
  expect(repo.read('AGENTS.md')).toMatch(/^# Rules\n.*agent-gate handoff/s);
  expect(repo.read('.claude/skills/agent-gate/SKILL.md')).toMatch(/^---\nname: agent-gate\n/);
  expect(repo.commit().run('git grep -w npx').stdout).toBe('');

  repo.sh(`${init} && agent-gate upgrade`);
  expect(repo.sh('git status --porcelain')).toBe('');
  repo.sh('agent-gate uninstall --yes');
  expect(repo.commit().sh('git diff --name-only main -- . ":!.agent-gate/config.yaml"')).toBe('');
});

test('the installed command reaches the gate from any folder, and locks nobody out where there is none', () => {
  const repo = library();
  repo.sh('agent-gate init --yes --agent claude');
  const [{ command }] = JSON.parse(repo.read(SETTINGS)).hooks.PreToolUse[0].hooks;
  const input = JSON.stringify(tool('Bash', { command: 'git commit -n' }));
  expect(repo.at('src').sh(command, { input })).toContain('"deny"');
  expect(repo.run('agent-gate doctor').output).toContain('Claude Code reaches the gate');

  repo.write('.claude/settings.local.json', { disableAllHooks: true });
  expect(repo.run('agent-gate doctor').output).toContain('switches all hooks off');
  repo.run('rm ../bin/agent-gate; git config --unset agent-gate.cli');
  expect(repo.sh(command, { input })).toContain('"deny"');
  repo.sh('rm -r .agent-gate/action');
  expect(JSON.parse(repo.sh(command, { input })).systemMessage).toContain('not found');
  expect(repo.sh(`rm -r .agent-gate && ${command}`, { input })).toBe('');
});

test.each([
  ['claud', {}, 'Did you mean "claude"'],
  ['claude', { [SETTINGS]: '{\n  "model": opus\n}' }, `${SETTINGS}:2`],
  ['claude', { [SETTINGS]: { hooks: { Stop: {} } } }, '`hooks.Stop` is a list'],
])('init --agent %s refuses %j, and writes nothing', (name, files, cause) => {
  const repo = library(files);
  const { status, stderr } = repo.run(`agent-gate init --yes --agent ${name}`);
  expect([status, stderr, repo.sh('git status --porcelain')]).toEqual([2, expect.stringContaining(cause), '']);
});

test("an edited entry is noticed, and a user's handler beside ours outlives it", () => {
  const data = JSON.parse(file.install(undefined));
  expect(file.standing(JSON.stringify(data))).toBe('intact');
  data.hooks.Stop[0].hooks.push(...THEIRS.hooks);
  expect(file.standing(JSON.stringify(data))).toBe('edited');
  expect(JSON.parse(file.remove(JSON.stringify(data)))).toEqual({ hooks: { Stop: [THEIRS] } });
});

test('any settings come back as they were', () => {
  const hooks = fc.dictionary(fc.constantFrom('Stop', 'PreToolUse', 'Other'), fc.constant([THEIRS]), { minKeys: 1 });
  const settings = fc.record({ first: fc.jsonValue(), hooks, last: fc.jsonValue() }, { requiredKeys: ['first'] });
  const holds = (data, indent) => {
    const text = JSON.stringify(data, null, indent);
    const installed = file.install(text);
    expect(JSON.parse(installed).first).toEqual(JSON.parse(text).first);
    expect([file.standing(installed), file.remove(installed)]).toEqual(['intact', text]);
  };
  fc.assert(fc.property(settings, fc.constantFrom('', '  ', '\t'), holds), { seed: 3, numRuns: 200 });
});

test('text is read as JSON reads it, or refused with its line', () => {
  const noise = fc.array(fc.constantFrom(...'{}[]:,"\\1a \n', '"a"', '"a":'), { maxLength: 9 });
  const holds = (parts) => {
    const text = parts.join('');
    const outcome = (read) => {
      try {
        return { value: read() };
      } catch ({ message }) {
        return { message };
      }
    };
    const strict = outcome(() => JSON.parse(text));
    const ours = outcome(() => parseJson('f', text).value);
    if ('value' in strict) expect(ours).toEqual(strict);
    else if (!/,\s*[\]}]/.test(text)) expect(ours.message).toMatch(/^f:\d+: /);
  };
  fc.assert(fc.property(noise, holds), { seed: 5, numRuns: 3000 });
});
