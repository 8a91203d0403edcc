import { expect, test } from 'vitest';
import { freeze } from '../../src/gate/freeze.ts';
import { plan } from '../../src/gate/plan/plan.ts';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { listSuites } from '../../src/gate/vault/list.ts';
import { confirm } from '../../src/records/commands/confirm.ts';
import { knowledgeView } from '../../src/records/commands/provenance.ts';
import { addToVault } from '../../src/vault/manage.ts';
import { wiki } from '../records/support.ts';
import { CONFIG, CONTRACT, contract, FILES, library, SOURCE } from '../support/library.ts';
import { INIT, project, refuses, stateOf } from './support.ts';

test('setting up refuses in a sparse clone, and the hooks work after what it advises', () => {
  const origin = project(FILES, INIT);
  origin.sh('git clone -q --sparse . ../clone');
  const clone = origin.at('../clone');
  const before = stateOf(clone);
  for (const command of ['init --yes', 'upgrade', 'uninstall', 'doctor']) {
    refuses(clone, `agent-gate ${command}`, 'git sparse-checkout add .agent-gate');
  }
  const [, advice] = /`(git sparse-checkout.*)`/.exec(refuses(clone, 'agent-gate init --local', 'hooks cannot run'));
  expect(stateOf(clone)).toEqual(before);
  expect(clone.sh(`${advice} && agent-gate init --local && git status --porcelain`)).toBe('');
  refuses(clone, 'AGENT_GATE_PROBE=reached git commit --allow-empty -m Work', 'reached');
});

test('contracts and suites that are not checked out are not written anew', async () => {
  const repo = library({ [CONTRACT]: contract(), '.agent-gate/vault/fines.age': 'sealed' });
  repo.sh('git sparse-checkout set test');
  const commands = [
    () => plan({ cwd: repo.dir, name: 'task', goal: 'Another', scope: ['src'] }),
    () => freeze(repo.dir, 'task'),
    () => addToVault(repo.dir, 'fines', ['test/new.test.js']),
    () => listSuites(repo.dir, [], false),
  ];
  for (const command of commands) await expect(command()).rejects.toThrow('`git sparse-checkout add .agent-gate`');
  expect(repo.has('.agent-gate')).toBe(false);
});

test('the policy, records and sources that are not checked out are read from git', async () => {
  const repo = library({ [CONFIG]: { knowledge: ['notes'] }, 'notes/old.md': wiki('Old', 'Text.') });
  repo.sh('git sparse-checkout set test');
  const { path } = await addRecord(repo.dir, { type: 'WikiEntry', title: 'New', sources: [SOURCE, 'Old'] });
  expect(path).toMatch(/^notes\/wiki\//);
  const { records } = (await knowledgeView(repo.dir)).graph;
  expect(records.map(({ title, stale }) => [title, stale])).toEqual([
    ['Old', undefined],
    ['New', undefined],
  ]);
  await expect(confirm(repo.dir, { records: ['Old'] })).rejects.toThrow('`git sparse-checkout add notes`');
});
