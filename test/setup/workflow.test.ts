// What the workflow installs, where it gets the Action, and how it lives through other people's updates.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { AGENTS } from '../../src/agents/agents.ts';
import { settingsFile } from '../../src/setup/agent-settings.ts';
import { homeOfGate, isEarlierPin, pinOf } from '../../src/setup/github/home.ts';
import { installSteps } from '../../src/setup/github/workflow-installs.ts';
import { library } from '../support/library.ts';
import { PROJECT, scratch } from '../support/repo.ts';

const WORKFLOW = '.github/workflows/agent-gate.yml';
const COMMIT = 'a1'.repeat(20);
const released = (name) => readFileSync(join(PROJECT, 'test/formats/setup-1', name), 'utf8');

describe('the steps', () => {
  const PYPROJECT = { 'pyproject.toml': '[project]\n' };
  const wrapper = (gradle) => ({
    gradlew: '',
    'build.gradle': '',
    'gradle/wrapper/gradle-wrapper.properties': `gradle-${gradle}-bin`,
  });
  test.each([
    ['uv run pytest', { ...PYPROJECT, 'uv.lock': '' }, /pipx install uv\n.*uv sync --frozen/s],
    ['tox -e py', { '.python-version': '3.12' }, /setup-python.*pipx install tox\n$/s],
    ['npm test && python3 -m pytest', { 'package-lock.json': '' }, /npm ci.*pip install pytest/s],
    ['npm test', { 'package.json': { scripts: { test: 'bun test' }, packageManager: 'bun@1.5.0' } }, /bun@1\.5\.0/],
    [
      'make check',
      { Makefile: 'check: unit\nunit:\n\t@deno test\nother:\n\tuv run x\n' },
      /^- run: npm install --global deno\n$/,
    ],
    ['sh ci.sh', { 'ci.sh': 'cd api\ngo test ./...\n', 'api/go.mod': '' }, /go-version-file: api\/go.mod/],
    ['./gradlew test', { ...wrapper('8.10'), '.java-version': '17' }, /temurin\n.*java-version-file: .java-version/],
    ['./gradlew test', wrapper('8.4'), /java-version: 17\n/],
    ['mvn test', { 'pom.xml': '<java.version>21</java.version>' }, /java-version: 21\n/],
    ['python3 -m unittest', {}, /^$/],
  ])('provide what `%s` starts', async (command, files, steps) => {
    expect(await installSteps(scratch().write(files).dir, [command])).toEqual({
      steps: expect.stringMatching(steps),
      advice: [],
    });
  });

  test.each([
    ['zig build test | tail', /does not install `zig`\./],
    ['mvn test', /runner's own JDK/],
  ])('say what `%s` still needs', async (command, advice) => {
    expect((await installSteps(scratch().dir, [command])).advice).toEqual([expect.stringMatching(advice)]);
  });
});

describe("the gate's home", () => {
  const GATE = 'node_modules/agent-gate';
  const manifest = (fields) => ({ [`${GATE}/package.json`]: { bin: { 'agent-gate': 'dist/cli.cjs' }, ...fields } });
  const tarball = `https://codeload.github.com/town/gate/tar.gz/${COMMIT}`;
  const installedFrom = (resolved) => ({
    'node_modules/.package-lock.json': { packages: { [GATE]: { version, resolved } } },
  });
  const pinned = `town/gate@${COMMIT} # v${version}`;

  test.each([
    [
      {
        ...manifest({ repository: 'other/gate' }),
        ...installedFrom(`git+ssh://git@github.com/town/gate.git#${COMMIT}`),
      },
      pinned,
    ],
    [{ 'pnpm-lock.yaml': `packages:\n\n  agent-gate@${tarball}:\n` }, pinned],
    [{ 'yarn.lock': `# v1\n\n"agent-gate@github:town/gate":\n  resolved "${tarball}"\n` }, pinned],
    [
      {
        'yarn.lock': `"agent-gate@town/gate":\n  resolution: "agent-gate@https://github.com/town/gate.git#commit=${COMMIT}"\n`,
      },
      pinned,
    ],
    [manifest({ repository: 'github:town/gate', gitHead: COMMIT }), pinned],
    [manifest({ repository: { url: 'git+https://github.com/town/gate.git' } }), `town/gate@v${version}`],
    [manifest({ repository: 'https://gitlab.com/town/gate' }), undefined],
    [{ ...manifest(), ...installedFrom('file:../gate.tgz') }, undefined],
  ])('is read from case %#', (files, pin) => {
    const home = homeOfGate(scratch().write(files).path(GATE));
    expect(home && pinOf(home)).toBe(pin);
  });

  test.each([
    ['town/gate@v1.9.0', true],
    [`town/gate@${COMMIT} # v1.2.0`, true],
    ['town/gate@v1.11.0', false],
    ['town/gate@v1', false],
    ['other/gate@v1.2.0', false],
  ])('upgrade to 1.10.0 moves %s: %s', (uses, moves) => {
    expect(isEarlierPin(uses, { repository: 'town/gate', version: '1.10.0' })).toBe(moves);
  });

  test('is pinned by init, which then copies nothing', () => {
    const repo = library().write(manifest({ repository: 'town/gate', gitHead: COMMIT }));
    repo.sh(`cp -r ${PROJECT}/dist ${GATE} && node ${GATE}/dist/cli.cjs init --yes`);
    expect([repo.read(WORKFLOW).split(`uses: ${pinned}\n`).length - 1, repo.has('.agent-gate/action')]).toEqual([
      3,
      false,
    ]);
    expect(repo.sh(`node ${GATE}/dist/cli.cjs upgrade`)).not.toContain(WORKFLOW);
  });
});

describe('upgrade', () => {
  test('keeps the refs that Dependabot has moved, also in a workflow of the first release', () => {
    const repo = library({ 'package-lock.json': {}, '.nvmrc': '22\n', [WORKFLOW]: released('workflow') });
    const bumped = `checkout@${COMMIT} # v8.0.0`;
    repo.replace(WORKFLOW, 'checkout@v7', bumped).sh('agent-gate upgrade');
    expect(repo.read(WORKFLOW)).toMatch(RegExp(`${bumped}.*/agent-gate waive`, 's'));
    repo.replace(WORKFLOW, 'setup-node@v6', 'setup-node@v7').sh('agent-gate upgrade');
    expect(repo.read(WORKFLOW)).toContain('setup-node@v7');
    expect(repo.replace(WORKFLOW, 'actions/setup-node', 'other/setup-node').run('agent-gate upgrade').status).toBe(2);
  });

  test.each([
    ['claude', 'claude-settings'],
    ['codex', 'codex-hooks'],
    ['cursor', 'cursor-hooks'],
    ['gemini', 'gemini-settings'],
  ])('replaces the hooks that the first release wrote for %s', (name, sample) => {
    const file = settingsFile(name, name, AGENTS[name].settings, true);
    expect(file.standing(released(sample))).toBe('intact');
    expect(JSON.parse(file.install(released(sample)))).toEqual(JSON.parse(file.install(undefined)));
  });
});

test('an old git is named', () => {
  const repo = library().write('../bin/git', '#!/bin/sh\necho git version 2.9.5\n', 0o755);
  expect(repo.run('agent-gate doctor')).toMatchObject({
    status: 2,
    output: expect.stringContaining('This is git 2.9.'),
  });
});
