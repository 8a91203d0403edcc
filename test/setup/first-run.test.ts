// What a newcomer is told on the branch that adds the gate.
import { expect, test } from 'vitest';
import { readChange } from '../../src/git/change.ts';
import { withRepository } from '../../src/git/repository.ts';
import { proveApprovers } from '../../src/setup/doctor/prove-approvers.ts';
import { judged } from '../proof/shop.ts';
import { adoptEnvironment } from '../runners/checkout.ts';
import { library } from '../support/library.ts';

const SIGNERS = '.agent-gate/allowed_signers';

test("init gives the size of the Action's copy, and check says that the policy does not count yet", async () => {
  const repo = library();
  const said = repo.sh('agent-gate init --action ./.agent-gate/action');
  expect(said).toMatch(/the Action, which the workflow runs \(\d+\.\d MB\).*doctor` proves.*--action OWNER/s);
  expect((await judged(repo)).notes.join()).toContain('main has no policy yet');
});

test.each([
  ['# Nobody yet\n', undefined, ['warning']],
  ['', 'https://gitlab.com/example/library.git', ['warning']],
  ['', 'git@github.com:example/library.git', []],
  ['lead ssh-ed25519 AAAA\n', undefined, []],
])('with the signers %j and the remote %s, doctor says of approvers: %j', async (signers, remote, statuses) => {
  const repo = library({ [SIGNERS]: signers });
  if (remote) repo.sh(`git remote add origin ${remote}`);
  adoptEnvironment(repo.env);
  const results = await withRepository(repo.dir, async (repository) =>
    proveApprovers({ root: repo.dir }, await readChange(repository, { base: 'main' })),
  );
  expect(results.map(({ status }) => status)).toEqual(statuses);
});
