// Scripts stand in for the CLIs here. test/real-agents/ drives the real ones.
import { expect, test } from 'vitest';
import { diagnose, footprintOf } from '../../src/agents/supervisor/diagnosis.ts';
import { makeReport } from '../../src/model/report.ts';
import { CONTRACT, contract, LOCK, library } from '../support/library.ts';
import { byTurn, FIX, script, supervise } from './scripted.ts';

const json = (value) => `echo '${JSON.stringify(value)}'`;
const ready = (name, ...turns) => script(library().freeze(contract()), byTurn(...turns), name);
const claude = (total_cost_usd) => json({ type: 'result', session_id: 'abc', total_cost_usd });
const opencode = (cost) => json({ sessionID: 'abc', part: { type: 'step-finish', cost } });

test.each([
  ['claude', claude(1), claude(1.5), '--resume abc', 1.5],
  ['codex', json({ thread_id: 'abc' }), 'true', 'resume abc -', null],
  ['gemini', json({ type: 'init', session_id: 'abc' }), 'true', '--resume abc', null],
  ['opencode', `${opencode(1)}; ${opencode(0.25)}`, opencode(0.5), '--session abc', 1.75],
])('%s carries on its conversation', (name, first, second, resume, dollars) => {
  const repo = ready(name, `echo noise; ${first}`, `${FIX}; ${second}`);
  const { status, stdout, stderr } = repo.run(
    `agent-gate run --agent ${name} --max-cost 9 --format json -- --model big`,
  );
  expect([status, JSON.parse(stdout).run.dollars]).toEqual([0, dollars]);
  expect(stderr.includes('cannot be enforced')).toBe(dollars === null);
  expect(repo.read('../args-1')).not.toContain('abc');
  for (const part of [resume, '--model big']) expect(repo.read('../args-2')).toContain(part);
  expect(repo.read('../prompt-2')).toMatch(/^You stopped before/);
});

test('Claude Code is given what is left of the dollars', () => {
  const repo = ready('claude', claude(1.5), `${claude(2.1)}; exit 1`);
  const { run } = supervise(repo, '--agent claude --max-cost 2');
  expect(run).toMatchObject({ outcome: 'cut-off', exhausted: 'cost', dollars: 2.1 });
  expect(repo.read('../args-2')).toContain('--max-budget-usd 0.5');
});

test('OpenCode is stopped in the turn that spends them', () => {
  const { run } = supervise(ready('opencode', `${opencode(3)}; sleep 100`), '--agent opencode --max-cost 2');
  expect(run).toMatchObject({ outcome: 'cut-off', exhausted: 'cost', dollars: 3 });
});

test('after a crash a new conversation is begun, and an id that reads as an option is never used', () => {
  const repo = ready('claude', `${claude(1)}; exit 1`, json({ session_id: '--yolo' }), FIX);
  expect(supervise(repo, '--agent claude').outcomes).toEqual(['crashed', 'thrashing', 'done']);
  expect(repo.read('../args-2') + repo.read('../args-3')).not.toContain('--resume');
  expect(repo.read('../prompt-2')).toContain('Fines are right');
});

test('plan --agent has the draft mended until it is sound, and leaves it unfrozen', () => {
  const draft = (task) => `mkdir -p .agent-gate/contracts; ${json(contract({}, task))} > ${CONTRACT}`;
  const turns = [`${draft({ verify: 'true' })}; ${claude(0)}`, `${draft()}; agent-gate freeze task; echo > notes.txt`];
  const repo = script(library(), byTurn(...turns), 'claude');
  const printed = repo.sh('agent-gate plan task --agent claude --goal "Be fair"');

  expect(printed).toMatch(/also changed notes\.txt.*agent-gate freeze task/s);
  expect(repo.read('../prompt-1')).toMatch(/Be fair.*verify: npm test/s);
  expect(repo.read('../prompt-2')).toContain(`${CONTRACT}:1`);
  expect(repo.has(LOCK)).toBe(false);
  expect(repo.run('agent-gate plan task --agent claude --goal Again').stderr).toContain('already a contract');
  expect(repo.run('agent-gate plan other --agent claude --goal Again').stderr).toContain('no sound contract in 3');
});

test.each([
  ['All done.', 0, 'false-done'],
  ['I fixed the total; the tests now pass', 0, 'false-done'],
  ["I haven't finished. The tests are not passing.", 0, 'stopped-early'],
  ['Shall I go on?', 1, 'stopped-early'],
  ['All done.', 2, 'thrashing'],
])('%j over red tests, after %i turns with the same errors, is %s', (said, turns, outcome) => {
  const report = makeReport({ verdict: 'fail', findings: [{ rule: 'verify.failed', level: 'error' }] });
  const trail = Array.from({ length: turns }, (_, tree) => ({ ...footprintOf(report), tree: `${tree}` }));
  expect(diagnose({ report, trail, result: { exitCode: 0, said } })).toBe(outcome);
});
