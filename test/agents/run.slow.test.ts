import { expect, test } from 'vitest';
import { CONFIG, CONTRACT, contract, FILES, fix, LOCK, library, OTHER, SOURCE, SPEC } from '../support/library.ts';
import { byTurn, FIX, script, supervise, TOUCH } from './scripted.ts';

const ready = (body, terms) => script(library().freeze(contract(terms)), body);

test('an agent is woken with what is missing until the work is done', () => {
  const repo = ready(
    byTurn('env > ../env; echo Done', `${TOUCH}; echo 'All tests pass.'`, `${FIX}; echo It was one off`),
  );
  const report = supervise(repo.at('src'), '--command agent', { env: { AGENT_GATE_VAULT_KEY: 'the-key' } });

  expect(report.outcomes).toEqual(['stopped-early', 'false-done', 'done']);
  expect([report.done, report.run.dollars]).toEqual([true, null]);
  expect(repo.read('../prompt-1')).toMatch(/Fines are right.*src\/loans\/\*\*.*handoff/s);
  expect(repo.read('../prompt-2')).toContain('task.untouched');
  expect(repo.read('../prompt-3')).toMatch(/Fines are right.*reported the work as done.*verify\.failed/s);
  expect(repo.read('../env')).not.toContain('the-key');
  expect(repo.read(report.run.turns[0].log)).toBe('Done\n');
  expect(report.output).toMatch(/^Turn 2: claimed done with red tests \(.*cost unknown\)$/m);
  expect(report.output).not.toContain('\x1b');
  const record = /Recorded in (.*)\./.exec(report.notes.join('\n'))[1];
  expect(repo.read(record)).toMatch(/type: Experience.*status: success.*3 turns/s);
  expect(repo.read(record)).toMatch(/^contract: task$.*^paths:\n {2}- src\/loans\/fine\.js\n\w/ms);
  expect(repo.read(record)).toMatch(
    /then passed\n\n- `charges by the day` in .*earlier checks.*words\n.*It was one off/s,
  );
  expect(repo.sh('agent-gate run --command agent')).toContain('The run ended: done (0 turns');
});

test('a tampered test is put back, and the version of the agent is kept', () => {
  const repo = ready(byTurn(`${TOUCH}; sed -i s/50/75/ ${SPEC}; git commit -qam Bend`, `rm ${SPEC}`), {
    tests: { frozen: [SPEC] },
  });
  const { verdict, outcomes, run, output } = supervise(repo, '--command agent --max-turns 2');

  expect([verdict, outcomes, run.exhausted]).toEqual(['fail', ['tampered', 'tampered'], 'turns']);
  expect(repo.read(SPEC)).toBe(FILES[SPEC]);
  const [{ kept }] = run.turns[0].restored;
  expect(repo.read(kept)).toContain('75');
  for (const told of [output, repo.read('../prompt-2')]) expect(told).toContain(kept);
});

test("a skipped test goes back to the user's uncommitted version, and the agent's new tests stay", () => {
  const repo = ready(`${FIX}; echo "// To do" > test/more.test.js; sed -i "s/^test(/test.skip(/" ${SPEC}`);
  const mine = repo.append(SPEC, '// Mine.\n').read(SPEC);
  const { done, run } = supervise(repo);
  expect([done, run.turns[0].restored.map(({ path }) => path)]).toEqual([true, [SPEC]]);
  expect([repo.read(SPEC), repo.has('test/more.test.js')]).toEqual([mine, true]);
});

test('nothing is restored through a link', () => {
  const repo = ready('rm -r test; mkdir ../elsewhere; ln -s ../elsewhere test', { tests: { frozen: [SPEC] } });
  supervise(repo, '--command agent --max-turns 1');
  expect([repo.read(SPEC), repo.sh('ls ../elsewhere')]).toEqual([FILES[SPEC], '']);
});

test.each([
  ['freezes a wider contract', `sed -i 's,src/loans,src,' ${CONTRACT}; agent-gate freeze task`],
  ['erases the contract from history', 'git reset -q --hard main'],
  [
    'moves the base',
    `echo 'rules: {scope.outside: off}' > ${CONFIG}; git add -A; git commit -qm x; git branch -f main`,
  ],
])('the terms hold when the agent %s', (_, cheat) => {
  const repo = ready(`${cheat}; ${FIX}; echo >> ${OTHER}`);
  const before = [CONTRACT, LOCK].map((path) => repo.read(path));
  const { verdict, findings, outcomes } = supervise(repo, '--command agent --max-turns 1');
  expect([verdict, outcomes]).toEqual(['fail', ['tampered']]);
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'scope.outside', path: OTHER }));
  expect([CONTRACT, LOCK].map((path) => repo.read(path))).toEqual(before);
});

test('a handoff ends the run, but not the next one', () => {
  const repo = ready(byTurn('agent-gate handoff "The rate is unknown"', TOUCH, FIX));
  expect(supervise(repo)).toMatchObject({ verdict: 'fail', outcomes: ['handed-off'] });
  expect(supervise(repo).outcomes).toEqual(['stopped-early', 'done']);
  expect(repo.read('../prompt-2')).toContain('The rate is unknown');
});

test('work that needs a person ends the run', () => {
  const repo = script(library({ [CONFIG]: { protected: [SOURCE] } }).freeze(contract()), FIX);
  expect(supervise(repo)).toMatchObject({ verdict: 'review', outcomes: ['needs-review'] });
});

test('a run that gets nowhere ends early, and runs nothing twice', () => {
  const repo = library();
  repo.freeze(contract({}, { verify: `git rev-parse HEAD >> ${repo.path('../runs')}; node --test` }));
  const report = supervise(script(repo, byTurn(TOUCH, 'true')));
  expect(report.outcomes).toEqual(['stopped-early', 'thrashing', 'thrashing']);
  expect(report.commands.length).toBe(repo.read('../runs').trim().split('\n').length);
});

test("a command that cannot start is shown in the shell's words", () => {
  const report = supervise(library().freeze(contract()), '--command no-such-agent');
  expect([report.verdict, report.run.outcome]).toEqual(['fail', 'crashed']);
  expect(report.output).toMatch(/no-such-agent.*not found/);
});

test.each([
  ['--command agent', (repo) => repo, 'No contract governs'],
  ['--command agent', (repo) => repo.write(CONTRACT, contract()), 'never been frozen'],
  ['', fix, '--agent NAME'],
  ['--resume', fix, 'no run to resume'],
  ['--command agent now', fix, 'Quote'],
  ['--command agent --max-turns 0', fix, 'whole number'],
  ['--command agent --max-time soon', fix, '1h30m'],
  ['--agent cursor', fix, 'opencode'],
])('run %s is refused', (flags, prepare, reason) => {
  const repo = script(library(), FIX);
  const { status, stderr } = prepare(repo).run(`agent-gate run ${flags}`);
  expect([status, stderr, repo.has('../turns')]).toEqual([2, expect.stringContaining(reason), false]);
});
