// The briefing keeps its next action from one start to the next. It must follow whatever that depends on.
import { expect, test } from 'vitest';
import { contract, fix, library, OTHER, stray } from '../support/library.ts';
import { hook, START } from './events.ts';

test('the next action follows edits, checks, commits and records', async () => {
  const repo = library().freeze(contract());
  const next = async () => /^Next: (.*)/m.exec((await hook(repo, START)).hookSpecificOutput.additionalContext)[1];
  expect(await next()).toContain('Do T1');
  expect(await next()).toContain('Do T1');
  stray(repo);
  expect(await next()).toContain(OTHER);
  fix(repo).sh(`git checkout ${OTHER}`);
  expect(await next()).toContain('Run `agent-gate check`');
  repo.sh('agent-gate check');
  expect(await next()).toContain('Commit the work');
  repo.commit();
  expect(await next()).toContain('Open a pull request');
  repo.sh('agent-gate handoff "The rate is unknown"');
  expect(await next()).toContain('The rate is unknown');
});
