import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { readInputs } from '../../src/action/inputs.ts';
import { CONFIG, contract, fix, library, OTHER, stray } from '../support/library.ts';
import { PROJECT } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { act, NO_ACT } from './act.ts';
import { openPull, pullEvent } from './github.ts';
import { newState } from './stand-in.mjs';

const read = (path) => readFileSync(join(PROJECT, path), 'utf8');
const filesIn = (folder) => readdirSync(join(PROJECT, folder)).map((name) => `${folder}/${name}`);
const fences = (path, language) =>
  [...read(path).matchAll(RegExp(`^\`\`\`${language}.*\\n([\\s\\S]*?)^\`\`\``, 'gm'))].map(([, text]) => text);
const { inputs, outputs } = parse(read('action.yml'));

/** Against the local copy, actionlint also checks inputs and outputs. */
const WORKFLOWS = ['README.md', ...filesIn('docs').filter((path) => path.endsWith('.md'))]
  .flatMap((path) => fences(path, 'yaml'))
  .filter((text) => /^jobs:/m.test(text))
  .map((text) => text.replaceAll('your_org/agent-gate@v1', './.agent-gate/action'));

test("the manual's tables are action.yml's", () => {
  const table = (heading) => {
    const [, , ...rows] = RegExp(`^\\| ${heading} +\\|.*(\\n\\|.*)+`, 'm').exec(read('docs/github.md'))[0].split('\n');
    return rows.map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  };
  const quoted = (text) => (text ? `\`${text}\`` : '');
  expect(table('Input')).toEqual(
    Object.entries(inputs).map(([name, one]) => [quoted(name), quoted(one.default), one.description]),
  );
  expect(table('Output')).toEqual(Object.entries(outputs).map(([name, one]) => [quoted(name), one.description]));
});

test("the code's inputs and defaults are action.yml's", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const bare = readInputs();
  expect(Object.keys(bare).sort()).toEqual(
    Object.keys(inputs)
      .map((name) => name.replace('-k', 'K'))
      .sort(),
  );
  for (const [name, input] of Object.entries(inputs)) vi.stubEnv(`INPUT_${name.toUpperCase()}`, input.default);
  expect(readInputs()).toEqual({ ...bare, token: inputs.token.default });
});

test.skipIf(lacks('actionlint --version'))('actionlint accepts every workflow that we document or run', () => {
  const repo = library();
  expect(WORKFLOWS.length).toBeGreaterThanOrEqual(4);
  for (const [index, text] of [...WORKFLOWS, ...filesIn('.github/workflows').map(read)].entries()) {
    repo.write(`.github/workflows/${index}.yml`, text);
  }
  repo.write({ 'action.yml': read('action.yml'), 'dist/action.cjs': '' }).sh('agent-gate init --yes && actionlint');
});

test.skipIf(NO_ACT)("the matrix gives one verdict, which one task's pass does not decide", () => {
  const matrix = WORKFLOWS.find((text) => text.includes('matrix:'));
  const repo = library({ '.github/workflows/matrix.yml': matrix });
  repo.sh('agent-gate init --yes');
  repo.commit().sh('git branch -f main HEAD');
  const second = { id: 'T2', scope: [OTHER], verify: 'node --test' };
  const pull = openPull(fix(repo.freeze(contract({ tasks: [...contract().tasks, second] }))));
  const state = { ...newState(), pull };
  const { jobs, log } = act(repo, state, pullEvent(pull), { workflow: 'matrix.yml' });
  // act gives all jobs of a matrix one result, so each task's own is read from its status.
  expect(jobs, log).toEqual({ plan: 'success', task: 'failure', 'agent-gate': 'failure' });
  const statuses = state.statuses.map((status) => `${status.context}: ${status.state}`).sort();
  expect(statuses).toEqual([
    'agent-gate/static: success',
    'agent-gate/task T1: success',
    'agent-gate/task T2: failure',
  ]);
});

test.skipIf(lacks('command -v ssh-keygen'))("the approval page's commands work", () => {
  const [enrol, approve] = fences('docs/approval.md', 'sh');
  const repo = library({ [CONFIG]: { protected: [OTHER] } });
  repo.sh("mkdir ~/.ssh && ssh-keygen -q -t ed25519 -N '' -f ~/.ssh/id_ed25519");
  stray(repo.onMain((main) => main.sh(enrol)));
  repo.sh(approve.replace('approve ', 'approve --yes '));
  expect(repo.check().approved).toMatchObject([{ by: 'test@example.invalid' }]);
});
