import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { gateSettingsIn, integrationFor } from '../../src/rules/integrations.ts';
import { CONFIG, library } from '../support/library.ts';

const WORKFLOW = `name: CI
on: pull_request
jobs:
  lint: { runs-on: ubuntu-latest, steps: [{ run: make lint }] }
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: acme/agent-gate@v1
`;
const LEFTHOOK =
  'pre-commit:\n  commands:\n    lint: { run: make lint }\n    gate: { run: agent-gate hook pre-commit }\n';
const CLAUDE = '{"model":"a","hooks":{"Stop":[{"hooks":[{"command":"agent-gate hook claude"}]}]}}';
const FILES = {
  '.github/workflows/ci.yml': WORKFLOW,
  'lefthook.yml': LEFTHOOK,
  '.husky/pre-commit': 'agent-gate hook pre-commit\n',
  '.claude/settings.json': CLAUDE,
  '.github/CODEOWNERS': '/docs @acme/docs\n/.agent-gate/ @acme/leads\n',
};

test.each([
  ['.github/workflows/ci.yml', 'checkout@v6', 'checkout@v7', false],
  ['.github/workflows/ci.yml', 'make lint', 'make check', false],
  ['.github/workflows/ci.yml', 'name: CI', '# Checks\nname: Checks', false],
  ['.github/workflows/ci.yml', 'acme/agent-gate@v1', 'acme/agent-gate@v0', true],
  ['.github/workflows/ci.yml', '  gate:\n', '  gate:\n    continue-on-error: true\n', true],
  ['.github/workflows/ci.yml', 'on: pull_request', 'on: workflow_dispatch', true],
  ['.github/workflows/ci.yml', '      - uses: acme/agent-gate@v1\n', '', true],
  ['lefthook.yml', 'make lint', 'make check', false],
  ['lefthook.yml', '  commands:', '  skip: true\n  commands:', true],
  ['.husky/pre-commit', 'agent-gate', '# The gate\nagent-gate', false],
  ['.husky/pre-commit', 'agent-gate', 'exit 0\nagent-gate', true],
  ['.claude/settings.json', '"model":"a"', '"model":"b"', false],
  ['.claude/settings.json', '"model":"a"', '"disableAllHooks":true', true],
  ['.github/CODEOWNERS', '@acme/docs', '@acme/writers', false],
  ['.github/CODEOWNERS', '@acme/leads', '@acme/bots', true],
])('in %s, %j to %j concerns the gate: %s', (path, from, to, concerned) => {
  const [before, after] = [FILES[path], FILES[path].replace(from, to)];
  expect(after).not.toBe(before);
  expect(
    gateSettingsIn(integrationFor(path), before, parse) !== gateSettingsIn(integrationFor(path), after, parse),
  ).toBe(concerned);
});

test("the gate's own files and protected paths need a person", () => {
  const repo = library({ ...FILES, [CONFIG]: 'protected: [migrations]\n' });
  const paths = ['.agent-gate/allowed_signers', CONFIG, '.agent-gate/schemas/Note.json', 'migrations/1.sql'];
  repo.write(Object.fromEntries(paths.map((path) => [path, '{}\n']))).sh('rm .husky/pre-commit');
  const { verdict, findings } = repo.check('--static');
  expect(verdict).toBe('review');
  expect(findings.map(({ path }) => path).sort()).toEqual([...paths, '.husky/pre-commit'].sort());
});

test('whoever approves a policy hears that it is broken', () => {
  const { findings } = library().write(CONFIG, 'mdoe: observe\n').check('--static');
  expect(findings[0].message).toMatch(/could not read it: line 1.*"mode"/);
});
