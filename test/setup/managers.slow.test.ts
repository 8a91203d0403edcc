import { describe, expect, test } from 'vitest';
import { FILES, stray, touch } from '../support/library.ts';
import { PROJECT } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { adopt, HUSKY, INIT, LEFTHOOK, NO_PACKAGE, project, refuses, stateOf, withRemote } from './support.ts';

const NO_FRAMEWORK = lacks('pre-commit --version');
const ON_COMMIT = 'echo commit >> "$HOME/ran"';
const ON_PUSH = 'while read from _; do echo "push $from" >> "$HOME/ran"; done';
const scripts = (folder, head = '#!/bin/sh\n') => ({
  [`${folder}/pre-commit`]: `${head}${ON_COMMIT}\n`,
  [`${folder}/pre-push`]: `${head}${ON_PUSH}`,
});
const OWN = scripts('tools');
const COPY = 'chmod +x tools/* && cp tools/* .git/hooks';
const STATIC = { '.agent-gate/config.yaml': 'pre_push: static\n' };
const FRAMEWORK = `repos:
-   repo: local  # ours
    hooks:
    -   {id: own, name: own, entry: sh tools/pre-commit, language: system, always_run: true}
`;

/** Each has a commit hook and a push hook of the team's own. */
const TEAMS = {
  husky: [{ ...FILES, ...scripts('.husky', ''), '.husky/post-checkout': 'true\n' }, HUSKY],
  'husky in a subfolder': [scripts('web/.husky', ''), `${HUSKY} web/.husky`],
  'lefthook with jobs': [
    {
      ...OWN,
      'lefthook.yml': `pre-commit:\n  jobs:\n    - run: sh tools/pre-commit\n# Slow\npre-push:\n  jobs:\n    - run: echo push refs/heads/agent/work >> ~/ran\n`,
    },
    `${LEFTHOOK} install`,
  ],
  'lefthook in TOML, beside a plain push hook': [
    { ...OWN, 'lefthook.toml': 'source_dir = "ci"\n[pre-commit.commands.own]\nrun = "sh tools/pre-commit"' },
    `${LEFTHOOK} install && chmod +x tools/* && cp tools/pre-push .git/hooks`,
  ],
  'the pre-commit framework': [
    { ...OWN, '.pre-commit-config.yaml': `${FRAMEWORK}default_stages: [commit]\n` },
    'chmod +x tools/* && cp tools/pre-push .git/hooks && pre-commit install -t pre-commit -t pre-push',
  ],
  'plain hooks beside a package.json': [{ ...FILES, ...OWN }, COPY],
  'a tracked folder': [scripts('.githooks'), 'chmod +x .githooks/* && git config core.hooksPath .githooks'],
  'hooks for all repositories': [
    OWN,
    'chmod +x tools/* && cp -R tools ~/all && git config --global core.hooksPath "~/all"',
  ],
  'links to a program that goes by its name and neighbours': [
    {
      ...OWN,
      'run.js': `#!/usr/bin/env node\nrequire('child_process').execSync('sh ' + process.argv[1] + '.sh', { stdio: 'inherit' });\n`,
    },
    'chmod +x run.js && for h in pre-commit pre-push; do ln -s ../../run.js .git/hooks/$h; cp tools/$h .git/hooks/$h.sh; done',
  ],
};

describe.each(Object.entries(TEAMS))('%s', (name, [files, before]) => {
  const skip = name.includes('framework') && NO_FRAMEWORK;
  const team = () => project({ ...NO_PACKAGE, ...STATIC, ...files }, before);

  test.skipIf(skip)("guards commits, pushes and new worktrees, and the team's hooks still run", () => {
    const repo = withRemote(adopt(team()));
    touch(repo).sh('git commit -qam Honest && git push -q origin agent/work');
    expect(repo.read('../home/ran')).toBe('commit\npush refs/heads/agent/work\n');
    repo.sh('git worktree add -q -b agent/second ../second');
    const second = stray(repo.at('../second'));
    refuses(second, 'git commit -qam Stray', 'scope.outside');
    second.commit();
    refuses(repo, 'git push origin agent/work:refs/heads/first agent/second', 'scope.outside');
  });

  test.skipIf(skip)('init twice and doctor change nothing, and uninstall restores every byte', () => {
    const repo = team();
    const original = stateOf(repo);
    repo.sh(INIT);
    const installed = stateOf(repo);
    expect(repo.sh('agent-gate init')).toContain('nothing was changed');
    expect(repo.sh('agent-gate doctor')).toMatch(/✓ hooks\.commit.*\n✓ hooks\.push.*\n✓ hooks\.worktree/);
    expect(repo.has('../home/ran')).toBe(false);
    expect(stateOf(repo)).toEqual(installed);
    repo.sh('agent-gate uninstall');
    expect(stateOf(repo)).toEqual(original);
  });
});

test('a package without a manager gets husky, which an install turns on in a clone', () => {
  const manifest = '\ufeff{\r\n\t"files": ["a"],\r\n\t"scripts": {\r\n\t\t"prepare": "echo built"\r\n\t}\r\n}';
  const repo = project({ ...FILES, 'package.json': manifest });
  const original = stateOf(repo);
  repo.sh('agent-gate init && agent-gate uninstall');
  expect(stateOf(repo)).toEqual(original);

  adopt(repo).sh('git clone -q . ../clone && git -C ../clone remote set-head origin main');
  const clone = repo.at('../clone');
  expect(clone.sh('npm install --no-package-lock --no-audit')).toContain('built');
  expect(clone.sh('git config core.hooksPath && git status --porcelain')).toBe('.husky/_');
  refuses(stray(clone), 'git commit -qam Stray', 'scope.outside');
});

test("a manager that writes git's hooks anew at each install does not drop the gate", () => {
  const scripts = { postinstall: 'rm -f .git/hooks/pre-* && cp tools/pre-commit .git/hooks' };
  const manifest = { scripts, 'simple-git-hooks': {} };
  const repo = adopt(project({ ...FILES, ...OWN, 'package.json': manifest }, 'chmod +x tools/*'));
  touch(repo).sh('npm install --no-package-lock --no-audit && git commit -qam Honest');
  expect(repo.read('../home/ran')).toBe('commit\n');
  refuses(stray(repo), 'git commit -qam Stray', 'scope.outside');
});

test('worktrees are guarded: older ones, those of worktrees, and after the real husky has run', () => {
  const repo = project(FILES, 'git worktree add -q ../older -b older');
  adopt(repo).sh(`${HUSKY} && git -c core.autocrlf=true worktree add -q --detach ../second`);
  repo.at('../second').sh('git worktree add -q -b agent/third ../third');
  repo.at('../older').sh('git merge -q agent/work');
  for (const name of ['older', 'second', 'third'])
    refuses(stray(repo.at(`../${name}`)), 'git commit -qm Stray src', 'scope.outside');
});

test('uninstall leaves husky on for hooks that were added since', () => {
  const repo = project(FILES, INIT).append('.husky/pre-commit', `${ON_COMMIT}\n`);
  repo.sh('agent-gate uninstall && git commit -qam Remove');
  expect(repo.read('../home/ran')).toBe('commit\n');
});

test('a hook that was switched off stays off', () => {
  const repo = adopt(project(NO_PACKAGE).write('.git/hooks/pre-commit', '#!/bin/sh\nexit 1\n', 0o644));
  touch(repo).sh('git commit -qam Honest');
  refuses(stray(repo), 'git commit -qam Stray', 'scope.outside');
});

test('lefthook that is installed after init takes over, also for an empty commit', () => {
  const repo = withRemote(adopt(project({ ...NO_PACKAGE, 'lefthook.json': '{"pre-commit": {"parallel": true}}' })));
  refuses(stray(repo), 'git commit -qam Stray', 'scope.outside');
  repo.commit().sh(`${LEFTHOOK} install`);
  for (const command of ['commit --allow-empty -m Empty', 'push origin HEAD']) {
    expect(refuses(repo, `git ${command}`, 'scope.outside')).toContain('lefthook');
  }
  repo.sh('agent-gate uninstall && ! grep -r agent-gate .git/hooks');
});

test.skipIf(NO_FRAMEWORK)('the hooks that this project offers to the framework need nothing installed', () => {
  const repo = withRemote(adopt(project(NO_PACKAGE)));
  repo.sh(`agent-gate uninstall && git checkout -q . && rm ../bin/agent-gate && git init -q ../gate`);
  repo.at('../gate').sh(`cd ${PROJECT} && cp -R .pre-commit-hooks.yaml hooks dist "$OLDPWD"`);
  const rev = repo.at('../gate').commit().sh('git rev-parse HEAD');
  const hooks = [{ id: 'agent-gate' }, { id: 'agent-gate-push' }];
  repo.write('.pre-commit-config.yaml', { repos: [{ repo: repo.path('../gate'), rev, hooks }] });
  repo.sh('echo .pre-commit-config.yaml >> .git/info/exclude && pre-commit install -t pre-commit -t pre-push');
  repo.sh('git push -q origin HEAD && git rm -q README.md');
  refuses(repo, 'git commit -qm Delete', 'scope.outside');
  expect(repo.sh('CI=true pre-commit run --all-files')).toContain('no commit is being made');
  refuses(repo.commit(), 'git push origin HEAD', 'scope.outside');
});
