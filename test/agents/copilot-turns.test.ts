// A script stands in for the CLI here. test/real-agents/ drives the real one.
import { expect, test, vi } from 'vitest';
import { copilot } from '../../src/agents/copilot.ts';
import { draftContract } from '../../src/agents/draft.ts';
import { CONTRACT, contract, library } from '../support/library.ts';
import { byTurn, script } from './scripted.ts';

const WRITE = `echo '${JSON.stringify(contract())}' > ${CONTRACT}`;

async function drafted(...turns) {
  const repo = script(library(), byTurn(...turns), 'copilot');
  vi.stubEnv('PATH', repo.env.PATH);
  await draftContract({ cwd: repo.dir, name: 'task', goal: 'Be fair' }, 'copilot', () => () => {});
  return repo;
}

test('an agent that makes no folders drafts the first contract in one turn', async () => {
  expect((await drafted(WRITE)).has('../prompt-2')).toBe(false);
});

test('Copilot resumes without --trust-folder, and is told to run the hooks', async () => {
  const repo = await drafted(
    `echo '{"sessionId": "abc"}'`,
    `printenv GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS > ../hooks; ${WRITE}`,
  );
  expect(repo.read('../args-1')).toContain('--trust-folder');
  expect(repo.read('../args-2')).toContain('--resume=abc');
  expect(repo.read('../args-2')).not.toContain('--trust-folder');
  expect(repo.read('../hooks')).toBe('true\n');
});

test('Copilot is allowed commands by the names that it knows them by', () => {
  const argv = copilot.headless.argv({
    commands: ['agent-gate check', 'npm run  lint', 'npm test', 'make'],
    extra: [],
  });
  const names = argv.flatMap((word) => /^shell\((.*)\)$/.exec(word)?.[1] ?? []);
  expect(names).toEqual(['agent-gate', 'agent-gate check', 'npm', 'npm run', 'npm test', 'make']);
});
