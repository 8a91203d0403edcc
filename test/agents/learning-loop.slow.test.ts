// From one agent's mistake to the next agent's warning, with no step by a person.
import { expect, test } from 'vitest';
import { contract, library, SOURCE } from '../support/library.ts';
import { byTurn, FIX, script, supervise } from './scripted.ts';

const RULE = 'Keep amounts in whole cents';

/** Falls into the trap of a fine in euros, is told which tests fail, and gets out. */
const FIRST = byTurn(
  `${FIX}; sed -i 's/25/0.25/' ${SOURCE}`,
  `sed -i 's/0.25/25/' ${SOURCE}; echo 'Lesson: ${RULE}'; echo 'I used password=hunter2secret'`,
);

/** Knows only what its prompt tells it. It names no file, so the lesson must inherit the paths of the experience. */
const LEARNER = `experience=$(sed -n 's/^Experience //p' ../prompt-$turn)
rule=$(sed -n 's/^> Lesson: //p' ../prompt-$turn)
agent-gate record WikiEntry --title "$rule" --body 'A fraction broke the receipts.' --source "$experience"`;

/** Asks its hook before it edits, as Claude Code does. */
const SECOND = `
echo '{"hook_event_name":"PreToolUse","session_id":"2","tool_name":"Edit","tool_input":{"file_path":"${SOURCE}"}}' |
  agent-gate hook claude > ../warning
echo 'exports.grace = 1;' >> ${SOURCE}`;

test('what the first agent learned the hard way reaches the second before it edits that file', () => {
  const repo = library().freeze(contract());
  script(script(script(repo, FIRST, 'first'), LEARNER, 'learner'), SECOND, 'second');

  expect(supervise(repo, '--command first').outcomes).toEqual(['stopped-early', 'done']);
  const experience = repo.sh('cat .agent-gate/knowledge/experiences/*/*');
  expect(experience).toMatch(/then passed\n\n(- .*\n)*- `is a whole number`/);
  expect(experience).toContain('password=[REDACTED]');
  repo.commit().sh('git branch -f main && git checkout -qb lessons');

  expect(supervise(repo, '--learn --command learner').outcomes).toEqual(['done']);
  repo.commit().sh('git branch -f main && git checkout -qb agent/grace');

  const task = { desc: 'Export the days of grace', verify: `grep -q grace ${SOURCE}` };
  repo.freeze(contract({ goal: 'Allow a day of grace' }, task), 'grace');
  expect(supervise(repo, '--command second').outcomes).toEqual(['done']);
  expect(repo.read('../prompt-4')).toContain(`- Lesson: ${RULE}`);
  expect(repo.read('../prompt-4')).not.toContain('Check of task');
  expect(repo.read('../warning')).toContain(RULE);
});

test("a run's prompts carry active skills, and the lessons about a failure once, and its Experience names the skills", () => {
  const record = (type, title, more) =>
    `---\ntype: ${type}\ntitle: ${title}\nstatus: active\n${more}\n---\n\nSo it is.\n`;
  const about = (path) => `sources: [{resource: ../../../${path}}]`;
  const repo = library({
    '.agent-gate/knowledge/skills/count.md': record('AgentSkill', 'Count on paper', `version: "1"\n${about(SOURCE)}`),
    '.agent-gate/knowledge/wiki/clock.md': record('WikiEntry', 'Mind the clock', about('test/fine.test.js')),
  }).freeze(contract());
  const touch = `echo '{"sessionID":"ses_1"}'; echo "// $turn" >> ${SOURCE}`;
  script(repo, byTurn(touch, touch, FIX), 'opencode');

  expect(supervise(repo, '--agent opencode').done).toBe(true);
  const shown = [1, 2, 3].map((turn) => repo.read(`../prompt-${turn}`).match(/Count on paper|Mind the clock/g));
  expect(shown).toEqual([['Count on paper'], ['Mind the clock'], null]);
  expect(repo.sh('cat .agent-gate/knowledge/experiences/*/*')).toContain('skills:\n  - skills/count\n');
});
