import Ajv from 'ajv';
import { expect, test } from 'vitest';
import schema from '../../schemas/doctor.json';
import { CONFIG, FILES } from '../support/library.ts';
import { INIT, project } from './support.ts';

const isReport = new Ajv().compile(schema);
const NO_SUITE = { ...FILES, [CONFIG]: 'version: 1\n' };

function doctor(repo, env) {
  const { status, stdout } = repo.run('agent-gate doctor --format json', { env });
  const report = JSON.parse(stdout);
  expect(isReport(report), JSON.stringify(isReport.errors)).toBe(true);
  expect(status).toBe(report.verdict === 'pass' ? 0 : 1);
  const failed = report.proofs.filter((proof) => proof.status === 'failed');
  return { ...report, failed: failed.map(({ id }) => id), said: JSON.stringify(failed) };
}

const ALL = ['hooks.commit', 'hooks.push', 'hooks.worktree'];
const prepend = (file, line) => `printf '%s\\n' '${line}' | cat - ${file} > ../new && cp ../new ${file}`;

test.each([
  ['another tool takes core.hooksPath', 'git config core.hooksPath .githooks', ['hooks.path', ...ALL], 'init'],
  ["a clean removes husky's stubs", 'git clean -qfdX', ALL, 'init'],
  ['nothing brings hooks to a worktree', 'rm .husky/post-checkout', ['hooks.worktree'], 'init'],
  [
    'a worktree was added without a checkout',
    'git worktree add -q --no-checkout ../second && git -C ../second reset -q --hard',
    ['hooks.worktree'],
    'init --local',
  ],
  [
    'the shim ignores the verdict',
    "sed -i.bak 's/|| exit/|| true/' .agent-gate/hooks/pre-push",
    ['hooks.push'],
    'upgrade --force',
  ],
])('fails when %s, and passes after the fix', (_, damage, failed, fix) => {
  const repo = project(NO_SUITE, INIT);
  repo.sh(damage);
  const report = doctor(repo);
  expect(report.failed).toEqual(failed);
  expect(report.said).toContain(`agent-gate ${fix}`);
  repo.sh(`agent-gate ${fix}`);
  expect(doctor(repo).failed).toEqual([]);
});

test.each([
  [
    'a relative core.hooksPath leads into .git',
    'git config core.hooksPath .git/hooks && agent-gate init',
    {},
    ['hooks.worktree'],
    'is relative',
  ],
  ['husky is switched off', 'true', { HUSKY: '0' }, ALL, 'HUSKY=0'],
  [
    "a line above uses up git's input",
    prepend('.husky/pre-push', 'cat >/dev/null'),
    {},
    ['hooks.push'],
    'standard input',
  ],
  ['the policy is broken', `echo 'mode: on' > ${CONFIG}`, {}, ['policy'], 'config.yaml:1'],
  [
    'the shims are ignored',
    'git rm -rq --cached .agent-gate/hooks && echo hooks > .gitignore',
    {},
    ['hooks.worktree'],
    'git add -f',
  ],
])('fails when %s', (_, damage, env, failed, cause) => {
  const repo = project(NO_SUITE, INIT);
  repo.sh(damage);
  const report = doctor(repo, env);
  expect(report.failed).toEqual(failed);
  expect(report.said).toContain(cause);
});

test('with no hook to stop them, the probes still commit and stage nothing', () => {
  const repo = project(NO_SUITE).append('README.md', 'Staged.\n');
  repo.sh('git add -A && echo Unstaged. >> README.md');
  const look = () => repo.sh('git for-each-ref && git status --porcelain && git worktree list && ls ../tmp');
  const before = look();
  expect(doctor(repo).failed).toEqual(expect.arrayContaining(ALL));
  expect(look()).toBe(before);
});
