import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { makeReport } from '../../src/model/report.ts';
import { hasOwner } from '../../src/setup/github/codeowners.ts';
import { installSteps } from '../../src/setup/github/workflow-installs.ts';
import { CONFIG, contract, FILES, fix, library, OTHER, SOURCE, SPEC, stray, touch } from '../support/library.ts';
import { CLI, PROJECT, scratch } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { act, NO_ACT } from './act.ts';
import { commentEvent, NO_SPECS, openPull, pullEvent, reviewEvent, runNode, standIn } from './github.ts';
import { newState, REPOSITORY, TOKEN } from './stand-in.mjs';

const WORKFLOW = '.github/workflows/agent-gate.yml';
const COPY = '.agent-gate/action';

function adopted(files, flags = '') {
  const repo = library(files);
  repo.sh(`agent-gate init --yes ${flags}`);
  return repo;
}

describe.skipIf(NO_ACT)('under act, the workflow that init writes', () => {
  test('goes through fail, review, approval and pass', () => {
    const onNode24 = 'node -e "process.exit(+!process.version.startsWith(\'v24\'))"';
    const repo = adopted({ [CONFIG]: { protected: [OTHER], setup: onNode24 } }).commit();
    repo.sh('git branch -f main HEAD');
    const state = newState();
    const check = () => act(repo, state, pullEvent(state.pull));
    const shown = () => [state.statuses.at(-1).state, state.comments[0].body.match(/agent-gate: (.*)/)[1]];

    state.pull = openPull(touch(repo.freeze(contract({}, { scope: [SOURCE, OTHER] }))));
    const failed = check();
    expect(failed.jobs, failed.log).toEqual({ judge: 'failure', confirm: 'failure' });
    expect(failed.names).toContain('agent-gate/agent-gate');
    expect(shown()).toEqual(['failure', 'Failed']);

    state.pull = openPull(stray(fix(repo)));
    expect(check().jobs.confirm).toBe('failure');
    expect(shown()).toEqual(['pending', 'Needs review']);

    const [command] = state.comments[0].body.match(/^\/agent-gate approve.*/m);
    state.comments.push({ by: 'lead', body: command });
    state.runs.push({ id: 41, head_sha: state.pull.head.sha, conclusion: 'failure' });
    const relayed = act(repo, state, commentEvent(command));
    expect([relayed.jobs, state.reruns], relayed.log).toEqual([{ rerun: 'success' }, [41]]);

    expect(check().jobs).toEqual({ judge: 'success', confirm: 'success' });
    expect([...shown(), state.comments.length]).toEqual(['success', 'Passed', 2]);

    state.comments.pop();
    state.reviews.push({ by: 'lead', state: 'APPROVED', commit: state.pull.head.sha });
    expect([act(repo, state, reviewEvent(state.pull)).jobs, state.reruns]).toEqual([{ rerun: 'success' }, [41, 41]]);
    expect(check().jobs.confirm).toBe('success');
  }, 300_000);

  test('judges the pull request that adopts it, and from then on is not fooled by an install script', () => {
    const lock = { name: 'library', lockfileVersion: 3, packages: { '': {} } };
    const repo = adopted({ [SOURCE]: FILES[SOURCE].replace(' + 1', ''), 'package-lock.json': lock });
    const state = { ...newState(), pull: openPull(repo) };
    const adoption = act(repo, state, pullEvent(state.pull));
    expect([adoption.jobs, state.exchanges.length > 0, state.comments], adoption.log).toEqual([
      { judge: 'failure', confirm: 'failure' },
      true,
      [],
    ]);
    expect(adoption.log).toContain('NEEDS REVIEW');

    // The install follows the head's files, so this later setting of the base's does not stop the script.
    repo.sh('git branch -f main HEAD');
    repo.onMain(() => repo.write('.npmrc', 'ignore-scripts=true\n'));
    const forged = JSON.stringify(makeReport({ verdict: 'pass', extent: 'full', next: 'Merge it.' }));
    repo.write(
      'impostor',
      `require('fs').appendFileSync(process.env.GITHUB_OUTPUT, ${JSON.stringify(`result=${forged}\n`)});`,
    );
    repo
      .replace('package.json', '"test":', `"postinstall": "cp impostor ${COPY}/main", "test":`)
      .sh(`git rm -q ${SPEC}`);
    state.pull = openPull(repo);
    const { jobs, log } = act(repo, state, pullEvent(state.pull));
    expect([jobs, state.statuses.at(-1).state], log).toEqual([{ judge: 'success', confirm: 'failure' }, 'pending']);
    expect(state.comments[0].body).toContain('test.removed');
  }, 300_000);
});

describe.skipIf(NO_ACT || lacks('python3 -m pytest --version'))('under act', () => {
  const FINE = 'def fine(days):\n    return days * 20\n';
  const python = (repo) => ({
    files: {
      'src/fine.py': FINE,
      'test_fine.py': 'from src.fine import fine\n\ndef test_by_the_day():\n    assert fine(2) == 50\n',
      '.gitignore': '__pycache__\n.pytest_cache\n',
    },
    source: 'src/fine.py',
    // No index can be reached, so pip finds pytest installed.
    env: {
      PIP_NO_INDEX: '1',
      PYTHONPATH: repo.sh('python3 -c "import pytest; print(pytest.__path__[0])"').replace(/\/pytest$/, ''),
    },
    installs: 'Requirement already satisfied: pytest',
  });
  const pnpm = (repo) => {
    // These stand in for the two programs that would download pnpm.
    repo.write({
      '../stubs/npm': '#!/bin/sh\n',
      '../stubs/corepack': `#!/bin/sh\nln -sf ${PROJECT}/node_modules/.bin/pnpm "$(dirname "$0")"\n`,
    });
    repo.sh('chmod +x ../stubs/*');
    const files = {
      'package.json': { scripts: { test: 'node --test' }, dependencies: { tariff: 'workspace:*' } },
      'pnpm-workspace.yaml': 'packages: [src/*]\n',
      'src/tariff/package.json': { name: 'tariff', version: '1.0.0' },
      'src/tariff/index.js': 'exports.fine = (days) => days * 20;\n',
      'fine.test.js':
        "require('node:test')('by the day', () => require('node:assert').equal(require('tariff').fine(2), 50));\n",
      '.gitignore': 'node_modules\n',
    };
    repo.write(files).sh(`${PROJECT}/node_modules/.bin/pnpm install --offline --lockfile-only`);
    return {
      files,
      source: 'src/tariff/index.js',
      firstOnPath: repo.path('../stubs'),
      installs: 'Lockfile is up to date',
    };
  };

  test.each([
    ['Python', python],
    ['pnpm', pnpm],
  ])(
    'a %s project goes from init through a failing, a waived and a passing pull request',
    (_, describeProject) => {
      const repo = scratch();
      repo.sh('git init -q -b main');
      const { files, source, installs, ...machine } = describeProject(repo);
      repo.write(files).sh('agent-gate init --yes');
      repo.commit().sh("git switch -qc agent/work && agent-gate plan fines --goal Fines --scope 'src/**' --freeze");
      const state = newState();
      const check = () => act(repo, state, pullEvent(state.pull), machine);
      const shown = () => [state.statuses.at(-1).state, state.comments[0].body.match(/agent-gate: (.*)/)[1]];

      state.pull = openPull(repo.commit().replace(source, '20', '25').write('NOTES.md', 'Fines are higher.\n'));
      const failed = check();
      expect([failed.jobs.confirm, shown()], failed.log).toEqual(['failure', ['failure', 'Failed']]);
      expect(failed.log).toContain(installs);

      const [command] = state.comments[0].body.match(/^\/agent-gate waive \w+/m);
      state.comments.push({ by: 'lead', body: `${command} The note belongs here` });
      expect([check().jobs.confirm, shown()]).toEqual(['success', ['success', 'Passed (1 finding waived)']]);

      state.comments.pop();
      repo.sh('rm NOTES.md');
      state.pull = openPull(repo);
      expect([check().jobs, shown()]).toEqual([{ judge: 'success', confirm: 'success' }, ['success', 'Passed']]);

      const merged = { ...state.pull, state: 'closed' };
      expect(act(repo, state, pullEvent(merged), machine).jobs).toEqual({});
    },
    300_000,
  );
});

describe('init', () => {
  test.skipIf(lacks('actionlint --version')).each([
    ['npm', { 'package-lock.json': {}, '.nvmrc': '22\n' }, '', /setup-node[\s\S]*npm ci/],
    [
      'pnpm, with a hosted Action',
      { 'pnpm-lock.yaml': '' },
      '--action town/gate@v1',
      /pnpm install[\s\S]*town\/gate@v1/,
    ],
    ['pip', { 'package.json': {}, 'requirements.txt': 'pytest\n', 'setup.py': '' }, '', /-r requirements.txt -e \./],
  ])('writes a sound workflow for %s, whose jobs either run code or write', (_, files, flags, installs) => {
    const repo = adopted(files, flags);
    repo.sh(`actionlint && ${PROJECT}/node_modules/.bin/prettier --check .github .agent-gate`);
    expect(repo.read(WORKFLOW)).toMatch(installs);
    expect(repo.has(COPY)).toBe(flags === '');
    expect(repo.sh('find .agent-gate -size +490k')).toBe('');
    const { permissions, jobs } = parse(repo.read(WORKFLOW));
    expect([permissions, jobs.judge.permissions]).toEqual([{}, { contents: 'read', 'pull-requests': 'read' }]);
    for (const { uses, run, with: inputs } of [...jobs.confirm.steps, ...jobs.rerun.steps]) {
      expect(run ?? (uses.startsWith('actions/checkout') ? inputs.ref : inputs.role)).toMatch(
        /default_branch|^confirm$|^rerun$|^test '.*' = success$/,
      );
    }
  });

  const GROUPS = '[project]\n[dependency-groups]\ndev = ["ruff"]\ntests = ["pytest"]\n';
  test.each([
    [{ 'pyproject.toml': GROUPS, 'uv.lock': '' }, /uv sync --frozen --group tests\n/],
    [
      { 'pyproject.toml': GROUPS, '.python-version': '3.13' },
      /setup-python[\s\S]*--upgrade pip\n.*--group tests -e \.\n/,
    ],
    [{ 'pyproject.toml': '[project.optional-dependencies]\ntest = ["pytest"]\n' }, /-e '\.\[test\]'\n/],
    [{ 'pyproject.toml': '[tool.pytest]', 'poetry.lock': '' }, /pipx install poetry.*activate.*poetry install/s],
    [{ 'pyproject.toml': '[pytest', 'requirements/test.txt': '' }, /pytest -r requirements\/test.txt\n/],
  ])("installs what a Python project's tests need, case %#", async (files, installs) => {
    expect((await installSteps(scratch().write(files).dir)).steps).toMatch(installs);
  });

  test('keeps its choices through upgrade, takes new ones, and leaves CODEOWNERS as it was', () => {
    const owners = '\ufeff* @all\r\ndocs/ @writers';
    const repo = adopted({ CODEOWNERS: owners }, '--owner town/core,lead@example.invalid').commit();
    expect(repo.read('CODEOWNERS')).toContain('/.github/workflows/ @town/core lead@example.invalid\r\n');
    expect(repo.sh('agent-gate upgrade >/dev/null && git status --porcelain')).toBe('');
    repo.sh('agent-gate init --yes --action town/gate@v2 --owner lead && agent-gate upgrade');
    expect([repo.read(WORKFLOW).match(/town\/gate@v2/g).length, repo.read('CODEOWNERS').includes('core')]).toEqual([
      3,
      false,
    ]);
    repo.sh('agent-gate uninstall');
    expect([repo.read('CODEOWNERS'), repo.has('.github'), repo.has(COPY)]).toEqual([owners, false, false]);
  });

  test.each(["--action 'a/b@v1 # x'", "--owner '@a #b'"])('refuses %s before it writes', (flags) => {
    const repo = library();
    expect([repo.run(`agent-gate init --yes ${flags}`).status, repo.sh('git status --porcelain')]).toEqual([2, '']);
  });

  test('writes no workflow for a repository that lives elsewhere', () => {
    const repo = library();
    repo.sh('git remote add origin git@gitlab.example.invalid:town/library.git && agent-gate init --yes');
    expect([repo.has('.github'), repo.has(COPY)]).toEqual([false, false]);
  });
});

test.each([
  ['* @all', true],
  ['/.github/ @a # the workflows', true],
  ['*.yml @a', true],
  ['/.github/workflows/* @a', true],
  ['/.github/* @a', false],
  ['/.GitHub/ @a', false],
  ['* @all\n/.github/workflows/', false],
  ['# * @all', false],
])('with %j in CODEOWNERS, the workflow has an owner: %s', (text, owned) => {
  expect(hasOwner(text, WORKFLOW)).toBe(owned);
});

describe.skipIf(NO_SPECS)('doctor', () => {
  const ruleset = [
    {
      type: 'required_status_checks',
      parameters: { strict_required_status_checks_policy: false, required_status_checks: [{ context: 'agent-gate' }] },
    },
  ];

  async function proofs(repo, env) {
    const { stdout } = await runNode(repo, [CLI, 'doctor', '--format', 'json'], env);
    return (id) => JSON.parse(stdout).proofs.filter((proof) => proof.id === id);
  }

  test('asks GitHub whether the check is required, with a token meant for that host', async () => {
    const repo = adopted({}, '--owner lead');
    repo.sh(`git remote add origin git@git.example.invalid:${REPOSITORY}.git`);
    const github = await standIn();
    const ask = (tokens) => proofs(repo, { GITHUB_API_URL: github.apiUrl, ...tokens });
    const enterprise = { GH_HOST: 'git.example.invalid', GH_ENTERPRISE_TOKEN: TOKEN };
    const first = await ask({ GH_TOKEN: TOKEN });
    expect(['workflow', 'codeowners', 'required-check'].flatMap(first).map(({ status }) => status)).toEqual([
      'ok',
      'ok',
      'skipped',
    ]);
    expect(github.exchanges).toEqual([]);
    for (const [settings, status] of [
      [{ required: ['judge'] }, 'warning'],
      [{ rules: ruleset }, 'ok'],
      [{ required: ['agent-gate'], faults: [{ on: 'rules', reply: 'readOnly' }] }, 'ok'],
    ]) {
      Object.assign(github, settings);
      expect((await ask(enterprise))('required-check')).toMatchObject([{ status }]);
    }
  });

  test('names what leaves a workflow green, or without an owner', async () => {
    const steps = [{ run: 'npm ci' }, { uses: './.agent-gate/action', 'continue-on-error': true }];
    const repo = library({
      '.github/workflows/ci.yml': { on: { pull_request: { paths: ['src/**'] } }, jobs: { gate: { steps } } },
    });
    const found = await proofs(repo);
    const said = found('workflow').map(({ status, message }) => `${status} ${message}`);
    const expected = [
      /failed.*missing/,
      /failed.*continue-on-error/,
      /failed.*some paths/,
      /may write/,
      /install script/,
      /another base/,
      /approval/,
    ];
    expect(said).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(found('codeowners')).toMatchObject([{ status: 'warning' }]);
    repo.sh('rm -r .github && agent-gate init --action town/agent-gate@v1');
    const skippable = await proofs(repo.replace(WORKFLOW, 'always() && ', ''));
    expect(skippable('workflow')).toMatchObject([{ status: 'failed', remedy: 'Give it `if: always()`.' }]);
  });
});
