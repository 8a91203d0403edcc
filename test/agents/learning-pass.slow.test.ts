import { expect, test } from 'vitest';
import { CONFIG, contract, library, OTHER, SOURCE } from '../support/library.ts';
import { byTurn, script, supervise } from './scripted.ts';

const KNOWLEDGE = '.agent-gate/knowledge';
const experience = (title, body) =>
  `---\ntype: Experience\ntitle: ${title}\nstatus: failure\ntimestamp: 2026-01-05T10:00:00Z\n---\n\n${body}\n`;
const [ROUNDING, TYPO] = ['rounding', 'typo'].map((name) => `${KNOWLEDGE}/experiences/${name}.md`);
const EXPERIENCES = {
  [ROUNDING]: experience('Rounding each day overcharged', 'The fine was rounded twice.'),
  [TYPO]: experience('A typo in a label', 'Nothing to learn.'),
};
const CITE = `agent-gate record WikiEntry --title 'Round once' --body 'At the end.' --source ${ROUNDING}`;
const DISMISS = `agent-gate knowledge dismiss ${TYPO} --reason 'A slip'`;
const learn = (repo, flags = '') => supervise(repo, `--learn --command agent ${flags}`);

test('a pass is done once each experience is cited or dismissed and lint passes, and leaves an ordinary change', () => {
  const nearby = `---\ntype: WikiEntry\ntitle: Rounding a fine overcharged\nstatus: active\n---\n\nIt was rounded twice.\n`;
  const broken = `${KNOWLEDGE}/wiki/broken.md`;
  const repo = library({ ...EXPERIENCES, [`${KNOWLEDGE}/wiki/nearby.md`]: nearby });
  script(repo, byTurn(CITE, `${DISMISS}; echo text > ${broken}`, `rm ${broken}`));

  expect(learn(repo)).toMatchObject({ done: true, outcomes: ['stopped-early', 'stopped-early', 'done'] });
  expect(repo.read('../prompt-1')).toMatch(/> The fine was rounded twice.*> Nothing to learn.*wiki\/nearby\.md/s);
  expect(repo.read('../prompt-2')).not.toContain(`Experience ${ROUNDING}`);
  expect(repo.read('../prompt-3')).toContain('knowledge.invalid');
  expect(repo.sh('git status --short -uall')).toMatch(/^\?\? \S+dismiss\S+\n\?\? \S+round-once\S+$/);
  expect(repo.check('--static').verdict).toBe('pass');
  expect(learn(repo)).toMatchObject({ done: true, outcomes: [], next: 'No experience is unread.' });
});

test('a pass may change only records, whatever the policy, the contract and the work that it finds', () => {
  const policy = { mode: 'observe', always_in_scope: ['README.md'], rules: { 'scope.outside': 'off' } };
  const repo = library({ [CONFIG]: policy, ...EXPERIENCES }).write('.agent-gate/contracts/task.yaml', contract());
  repo.append(OTHER, '// Not committed yet.\n');
  const strays = ['README.md', SOURCE, 'test/new.test.js'];
  script(
    repo,
    `${CITE}; ${DISMISS}; for file in ${strays.join(' ')}; do echo >> $file; done; git add -A; git commit -qm x`,
  );

  const { verdict, findings } = learn(repo, '--max-turns 1');
  expect([verdict, findings.map(({ rule, path }) => `${rule} ${path}`)]).toEqual([
    'fail',
    strays.map((path) => `scope.outside ${path}`),
  ]);
  expect(supervise(repo, '--resume --max-turns 2').error.message).toContain('not a record has changed');
});

test('to remove or quarantine an experience is not to read it, and the pass can be resumed', () => {
  const dodge = `rm ${ROUNDING}; agent-gate knowledge quarantine ${TYPO} --reason x`;
  const repo = script(library().write(EXPERIENCES), byTurn(dodge, CITE, DISMISS));

  const { outcomes, findings } = learn(repo, '--max-turns 1');
  expect([outcomes, findings.map(({ path }) => path)]).toEqual([['tampered'], [ROUNDING, TYPO]]);
  expect(repo.read(ROUNDING)).toBe(EXPERIENCES[ROUNDING]);
  expect(supervise(repo, '--resume --max-turns 3').outcomes).toEqual(['tampered', 'stopped-early', 'done']);
});

test('no agent is started where lint fails on a file that it may not mend', () => {
  const repo = script(library({ ...EXPERIENCES, '.agent-gate/contracts/old.yaml': 'tasks: []\n' }), CITE);
  expect(learn(repo).error.message).toContain('contracts/old.yaml');
  expect(repo.has('../turns')).toBe(false);
});
