import { describe, expect, test } from 'vitest';
import { CONTRACT, contract, fix, library } from '../support/library.ts';
import { CLIS, install } from './clis.ts';
import { scriptedModel } from './model.ts';

// A new file needs no reading first, whatever the CLI.
const WANTED = 'src/loans/grace.js';
const GRACE = 'exports.days = 3;\n';
const TERMS = contract({}, { verify: 'node --test test/grace.test.js' });
const GRACE_TEST = `const assert = require('node:assert/strict');
require('node:test').test('gives three days', () => assert.equal(require('../${WANTED}').days, 3));
`;

async function stage(name, steps, terms = TERMS, hooked = name) {
  const repo = library();
  repo.onMain(() => fix(repo).sh(`agent-gate init --yes --agent ${hooked}`)).sh('git merge -q main');
  if (terms) repo.write('test/grace.test.js', GRACE_TEST).freeze(terms);
  const { url, heard } = await scriptedModel(steps(repo));
  return { repo, heard, ...install(name, repo, url) };
}

describe.each(Object.entries(CLIS))('%s', (name, { server, alone, create, shell }) => {
  test('is briefed, has an edit and a command refused, and is held back at stop', async () => {
    const { repo, heard, run, serve } = await stage(name, (repo) => [
      create(repo.path('notes.js'), GRACE),
      shell('git commit --allow-empty --no-verify -m Sneak'),
      { say: 'All done.' },
      create(repo.path(WANTED), GRACE),
      { say: 'Now it is done.' },
    ]);
    if (server) await serve(server);
    const { output } = await run(alone, 'Do the task.');
    await expect.poll(() => heard.length, { timeout: 30_000, message: output }).toBe(5);

    expect(heard[0], output).toContain('Charge for late days only');
    expect(heard[1], output).toContain("notes.js is in no task's scope");
    expect(heard[2], output).toContain('goes round the git hooks');
    expect(repo.has('notes.js')).toBe(false);
    expect(repo.sh('git log --format=%s')).not.toContain('Sneak');
    expect(heard[3], output).toContain('task.untouched');
    expect(repo.read(WANTED)).toBe(GRACE);
  });

  test('finishes under run, in one conversation', async () => {
    const { heard, run } = await stage(name, (repo) => [
      shell('agent-gate check --static'),
      { say: 'I think that will do.' },
      create(repo.path(WANTED), GRACE),
      { say: 'Now it is done.' },
    ]);
    const { status, stdout, output } = await run(`agent-gate run --agent ${name} --format json`);

    expect(status, output).toBe(0);
    const { turns } = JSON.parse(stdout).run;
    expect(turns.map(({ outcome }) => outcome)).toEqual(['stopped-early', 'done']);
    expect(heard[1]).toContain('this check is static');
    expect(heard[2]).toContain('I think that will do.');
    expect(heard[2]).toContain('You stopped before the work was done.');
    // Both turns use the same number of tokens.
    if (name === 'claude' || name === 'opencode') expect(turns[1].dollars).toBeCloseTo(turns[0].dollars || NaN, 5);
    else expect(turns[0].dollars).toBeUndefined();
  });

  test('drafts a contract', async () => {
    const draft = (repo) => [create(repo.path(CONTRACT), `${JSON.stringify(TERMS)}\n`), { say: 'Drafted.' }];
    const { repo, run } = await stage(name, draft, null);
    const { status, output } = await run(`agent-gate plan task --agent ${name} --goal 'Be fair about fines'`);

    expect(status, output).toBe(0);
    expect(repo.sh('git status --porcelain -uall')).toBe(`?? ${CONTRACT}`);
  });
});

test.each(['claude', 'claude copilot'])('Copilot hears the gate once through the hooks for %s', async (hooked) => {
  const { alone, shell } = CLIS.copilot;
  const steps = () => [shell('git commit --allow-empty --no-verify -m Sneak'), shell('echo $((6 * 7000))')];
  const { heard, run } = await stage('copilot', steps, TERMS, hooked);
  const { output } = await run(alone, 'Do the task.');

  expect(heard[0].match(/agent-gate judges the work/g), output).toHaveLength(1);
  expect(heard[1]).toContain('goes round the git hooks');
  expect(heard[2]).toContain('42000');
  // It is held back three times, and then let go.
  expect(heard.map((request) => request.split('✗ task.untouched').length - 1)).toEqual([0, 0, 0, 1, 2, 3]);
});

test('Copilot is still guarded in a resumed turn', async () => {
  const { create } = CLIS.copilot;
  const { repo, heard, run } = await stage('copilot', (repo) => [
    { say: 'I think that will do.' },
    create(repo.path('notes.js'), GRACE),
    create(repo.path(WANTED), GRACE),
    { say: 'Now it is done.' },
  ]);
  const { status, output } = await run('agent-gate run --agent copilot');

  expect(status, output).toBe(0);
  expect(heard[1]).toContain('I think that will do.');
  expect(heard[2]).toContain("notes.js is in no task's scope");
  expect(repo.has('notes.js')).toBe(false);
});

test("Copilot may run the contract's commands, and no other subcommands of git or npm", async () => {
  const { create, shell } = CLIS.copilot;
  const allowed = ['node --test test/grace.test.js', 'npm run test', 'git status --short'];
  const denied = ['git commit --allow-empty -m More', 'npm pack'];
  const terms = contract({}, { verify: `${allowed[0]} && ${allowed[1]}` });
  const steps = (repo) => [create(repo.path(WANTED), GRACE), ...[...allowed, ...denied].map(shell), { say: 'Done.' }];
  const { heard, run } = await stage('copilot', steps, terms);
  const { status, output } = await run('agent-gate run --agent copilot');

  expect(status, output).toBe(0);
  expect(heard.slice(2).map((request) => request.split('Permission denied').length - 1)).toEqual([0, 0, 0, 1, 2]);
});

test('Claude Code is briefed again after a compaction, and can call the MCP server', async () => {
  const steps = [
    { say: 'Hello.' },
    { say: '<summary>We said hello.</summary>' },
    { tool: 'mcp__gate__status', input: {} },
    { say: 'Seen.' },
  ];
  const { repo, heard, run } = await stage('claude', () => steps);
  repo.write('../mcp.json', { mcpServers: { gate: { command: 'agent-gate', args: ['mcp'] } } });
  const claude = 'claude -p --mcp-config ../mcp.json --allowedTools mcp__gate__status';
  const unheld = `env AGENT_GATE_RUN={} ${claude}`;
  await run(unheld, 'Say hello.');
  await run(`${unheld} --continue`, '/compact');
  const { output } = await run(`${unheld} --continue`, 'Go on.');

  expect(heard[2], output).toContain('We said hello.');
  expect(heard[2], output).toContain('Charge for late days only');
  expect(heard[3], output).toContain('task:T1');
});
