// Which contracts rule a change, and in which version.
import { describe, expect, test } from 'vitest';
import { CONFIG, CONTRACT, contract, fix, LOCK, library, stray } from '../support/library.ts';

const WIDE = contract({}, { scope: ['src/**'] });
const rules = (repo, flags = '') => repo.check(`--static ${flags}`).rules;
const issue = (terms) => {
  const repo = library().onMain((main) => main.freeze(contract({ branch: 'agent/*', ...terms })));
  repo.sh('git merge -q main');
  return repo;
};

describe('an own contract', () => {
  test('must be frozen and sound', () => {
    const repo = library().write(CONTRACT, contract());
    expect(rules(repo)).toEqual(['contract.unfrozen']);
    expect(rules(repo.write(CONTRACT, 'tasks: ['))).toEqual(['contract.invalid']);
  });

  test.each([
    ['edited', (repo) => repo.write(CONTRACT, WIDE)],
    ['broken', (repo) => repo.write(CONTRACT, 'tasks: [')],
    ['deleted', (repo) => repo.sh('git rm -qr .agent-gate')],
    ['parted from its lock', (repo) => repo.sh(`git rm -q ${LOCK}`)],
    ['turned into an issued one', (repo) => repo.write(CONTRACT, contract({ branch: 'nobody' }))],
  ])('still rules when it is %s', (_, tamper) => {
    const repo = stray(library().freeze(contract()));
    tamper(repo);
    expect(rules(repo.commit())).toEqual(['contract.modified', 'scope.outside']);
  });

  test('still rules when it is renamed and frozen wider', () => {
    const repo = library().freeze(contract());
    repo.sh('git rm -qr .agent-gate');
    expect(rules(stray(repo.freeze(WIDE, 'other')))).toContain('contract.modified');
  });

  test('needs a person once it is frozen again, until that is undone', () => {
    const repo = stray(library().freeze(contract()).freeze(WIDE));
    expect(repo.check('--static')).toMatchObject({ verdict: 'review', rules: ['contract.amended'] });
    expect(rules(repo.freeze(contract()))).toEqual(['scope.outside']);
  });

  test('may be drafted over several commits before the freeze', () => {
    expect(rules(library().write(CONTRACT, WIDE).commit().freeze(contract()))).toEqual([]);
  });

  test('is inert after a squash merge, on the branch that went on', () => {
    const repo = fix(library().freeze(contract())).commit();
    repo.onMain((main) => main.sh('git merge -q --squash agent/work'));
    expect(stray(repo).check('--static')).toMatchObject({ verdict: 'pass', contracts: [] });
  });

  test("does not become the branch's own through a merge of the base", () => {
    const repo = stray(library()).commit();
    repo.onMain((main) => main.freeze(contract())).sh('git merge -q --no-edit main');
    expect(repo.check('--static')).toMatchObject({ verdict: 'pass', contracts: [] });
  });

  test('adds its scope to that of another', () => {
    const repo = library()
      .freeze(contract())
      .freeze(contract({}, { scope: ['src/shelf'] }), 'shelf');
    expect(rules(stray(fix(repo)))).toEqual([]);
  });
});

describe('an issued contract', () => {
  test('needs a person to be added, and does not govern that change', () => {
    const report = stray(library().freeze(contract({ branch: 'agent/*' }))).check('--static');
    expect(report).toMatchObject({ rules: ['gate.modified'], contracts: [] });
  });

  test('governs matching branches only, also those that began before it', () => {
    const repo = stray(
      library()
        .onMain((main) => main.freeze(contract({ branch: 'agent/*' })))
        .commit(),
    );
    expect(repo.check('--static')).toMatchObject({ rules: ['scope.outside'], contracts: [{ trust: 'base' }] });
    expect(rules(repo, '--branch hotfix')).toEqual([]);
    expect(rules(repo, '--branch hotfix --contract task')).toEqual(['scope.outside']);
  });

  test("rules in the base's version", () => {
    const repo = stray(issue()).replace(CONTRACT, 'src/loans/**', 'src/**');
    expect(rules(repo)).toEqual(['contract.modified', 'scope.outside']);
  });

  test('may be deleted only by the change that completes it', () => {
    const repo = issue();
    repo.sh('git rm -qr .agent-gate');
    expect(repo.check().rules).toEqual(['contract.modified', 'task.untouched']);
    expect(fix(repo).check()).toMatchObject({ verdict: 'pass', done: true });
  });

  test('gets no more budget from a contract that the branch brings', () => {
    const repo = issue({ budget: { files: 1 } }).freeze(contract({ budget: { files: 9 } }), 'mine');
    expect(rules(fix(repo).write('src/loans/more.js', ''))).toEqual(['scope.budget']);
  });

  test("that is broken stops its own branches and not another team's", () => {
    const repo = stray(library({ [CONTRACT]: 'branch: agent/*\ntasks: []\n' }));
    expect(rules(repo)).toEqual(['contract.invalid']);
    expect(rules(repo, '--branch hotfix')).toEqual([]);
  });
});

describe('a named contract', () => {
  test('needs no lock outside the contracts folder', () => {
    const repo = stray(library()).write('../loose.yaml', contract());
    expect(rules(repo.at('src'), '--contract ../../loose.yaml')).toEqual(['scope.outside']);
  });

  test('widens no issued one', () => {
    expect(rules(stray(issue()).write('../wide.yaml', WIDE), '--contract ../wide.yaml')).toEqual(['scope.outside']);
  });

  test('must exist', () => {
    expect(library().freeze(contract()).check('--contract tusk').error.message).toMatch(/Did you mean "task"/);
  });
});

describe('the policy', () => {
  test('requires a contract of matching branches only', () => {
    const repo = fix(library({ [CONFIG]: 'require_contract: { branches: [agent/**] }' }));
    expect(rules(repo)).toEqual(['contract.missing']);
    expect(rules(repo, '--branch dependabot/npm')).toEqual([]);
    expect(rules(repo.freeze(contract()))).toEqual([]);
  });

  test("is read from the base's tip, not from where the branch began", () => {
    const repo = stray(library().onMain((main) => main.write(CONFIG, 'protected: [src/shelf]')));
    expect(repo.check('--static')).toMatchObject({ verdict: 'review', rules: ['gate.modified'] });
  });

  test('in observe mode reports the true verdict and exits 0', () => {
    const repo = stray(library({ [CONFIG]: 'mode: observe' }).freeze(contract()));
    expect(repo.check('--static').verdict).toBe('fail');
    expect(repo.run('agent-gate check --static')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/observe/),
    });
    expect(repo.run('agent-gate check --base nowhere').status).toBe(2);
  });

  test('can silence a failure, which still is not done', () => {
    const repo = library({ [CONFIG]: 'rules: { task.untouched: warning }' }).freeze(contract());
    expect(repo.check()).toMatchObject({ verdict: 'pass', done: false, findings: [{ level: 'warning' }] });
  });

  test('that is broken on the base stops everything but its repair', () => {
    const repo = library({ [CONFIG]: 'mode: enforce\nprotected: [a' });
    expect(stray(repo).check().error.message).toMatch(/config\.yaml:2/);
    expect(rules(repo.write(CONFIG, 'mode: enforce'))).toEqual(['gate.modified']);
  });
});
