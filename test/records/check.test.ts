import { expect, test } from 'vitest';
import { check, withJudgement } from '../../src/gate/check.ts';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { isHandedOff } from '../../src/gate/records/check.ts';
import { confirm } from '../../src/records/commands/confirm.ts';
import { handOff, logWork } from '../../src/records/commands/entries.ts';
import { CONFIG, contract, fix, library, OTHER, SOURCE } from '../support/library.ts';
import { BUNDLE, experience, inBundle, page, places, wiki, worklog } from './support.ts';

const TOKEN = `ghp_${'aB3dE6gH9'.repeat(4)}`;
const judged = async (repo, options) => places(await check({ cwd: repo.dir, checkMode: 'static', ...options }));
const put = (files) => (repo) => repo.write(inBundle(files));
const shell = (line) => (repo) => repo.at(BUNDLE).sh(line);
const BASE = inBundle({
  'log1.md': worklog(),
  'tried.md': experience(),
  'broken.md': 'On the base, and left alone',
  'lesson.md': wiki('Lesson', 'See [this](/sub/other.md) and [that](../../README.md).'),
  'sub/other.md': wiki('Other', 'Text', { id: 'other' }),
  'decision.md': page({ type: 'Decision', title: 'A', supersedes: 'other' }),
  '.okfignore': 'drafts/\n',
});

test.each([
  ['a sound record', put({ 'a.md': wiki('A', '[b](lesson.md)') }), []],
  ['an invalid record', put({ 'a.md': page({ title: 'A' }) }), ['knowledge.invalid a.md:1']],
  ['an ignored file', put({ 'drafts/a.md': page({ title: 'A' }) }), []],
  ['a README, ignored in the same change', put({ 'README.md': '# Ours', '.okfignore': 'README.md' }), []],
  [
    'a record, ignored in the same change',
    put({ 'a.md': page({ title: 'A' }), '.okfignore': 'a.md' }),
    ['knowledge.invalid a.md:1'],
  ],
  ['an edited lesson', put({ 'sub/other.md': wiki('Other', 'Better', { id: 'other' }) }), []],
  ['an edited entry', put({ 'log1.md': worklog({ state: 'done' }) }), ['record.rewritten log1.md']],
  ['an entry given another type', put({ 'log1.md': wiki('A', 'B') }), ['record.rewritten log1.md']],
  ['an entry edited and ignored', put({ 'log1.md': 'Gone', '.okfignore': '*.md' }), ['record.rewritten log1.md']],
  ['a deleted experience', shell('rm tried.md'), ['record.rewritten tried.md']],
  ['an entry replaced by a link', shell('ln -sf tried.md log1.md'), ['record.rewritten log1.md']],
  ['an entry moved out of sight', shell('mkdir drafts && mv log1.md drafts'), ['record.rewritten log1.md']],
  ['an entry moved within the bundle', shell('mv log1.md sub'), []],
  [
    'an entry that a formatter went over',
    put({ 'log1.md': worklog().replaceAll('"', "'").replace('Text', '\nText') }),
    [],
  ],
  ['an entry with another text', put({ 'log1.md': worklog().replace('Text', 'Test') }), ['record.rewritten log1.md']],
  ['an entry with other line ends', put({ 'log1.md': worklog().replaceAll('\n', '\r\n') }), []],
  [
    'a deleted record that others name',
    shell('rm sub/other.md'),
    ['knowledge.link decision.md:4', 'knowledge.link lesson.md:6'],
  ],
  ['a deleted file that a record links to', shell('rm ../../README.md'), ['knowledge.link lesson.md:6']],
  ['a credential', put({ 'a.md': wiki('A', `One\n${TOKEN}`) }), ['record.secret a.md:7']],
  ['a credential in an older record', shell(`echo ${TOKEN} >> lesson.md`), ['record.secret lesson.md:7']],
  [
    'a skill that starts active',
    put({ 'a.md': page({ type: 'AgentSkill', title: 'A', version: '1', status: 'active', agent_gate: 1 }) }),
    ['knowledge.invalid a.md:5'],
  ],
])('%s', async (_, act, expected) => {
  const repo = library(BASE);
  act(repo);
  expect(await judged(repo)).toEqual(expected);
});

test('what a command has redacted passes the gate', async () => {
  const repo = library();
  const value = TOKEN.slice(4);
  const leaks = [
    TOKEN,
    `api_key="${value}"`,
    ...['https', 'postgres', 'redis'].map((scheme) => `${scheme}://a:${value}@db.example.com/b`),
  ];
  for (const [task, summary] of leaks.entries())
    await logWork(repo.dir, { summary, task: `${task}`, evidence: [summary] });
  expect(await judged(repo)).toEqual([]);
  expect(repo.run(`grep -ri ${value} ${BUNDLE}`).stdout).toBe('');
});

test('no finding quotes a credential', () => {
  const repo = library().write(inBundle({ 'a.md': wiki('A', `[a](${TOKEN})`, { status: TOKEN }) }));
  const { rules, output } = repo.check('--static');
  expect(rules).toContain('record.secret');
  expect(output).not.toContain(TOKEN);
});

test("a change is held to the base's schemas, and cannot land a faulty one", async () => {
  const schema = '.agent-gate/schemas/Recipe.json';
  const repo = library({ [schema]: { required: ['serves'] } }).write(inBundle({ 'a.md': page({ type: 'Recipe' }) }));
  expect(await judged(repo.write(schema, {}))).toEqual(['knowledge.invalid a.md:1', `gate.modified ${schema}`]);
  expect(await judged(repo.write(schema, '{'))).toContain(`knowledge.invalid ${schema}:1`);
});

test("an entry is the branch's to edit until the base has it, by a squash too", async () => {
  const repo = put({ 'a.md': worklog() })(library()).commit();
  expect(await judged(put({ 'a.md': worklog({ state: 'done' }) })(repo).commit())).toEqual([]);
  repo.onMain(() => repo.sh('git merge -q --squash agent/work'));
  expect(await judged(put({ 'a.md': worklog() })(repo))).toEqual(['record.rewritten a.md']);
});

test('scope spares the journal, lessons and the types that the contract asks for', async () => {
  const repo = library().freeze(contract({ records: ['Recipe'] }));
  await handOff(repo.dir, { reason: 'Stuck' });
  put({
    'a.md': worklog(),
    'b.md': experience(),
    'c.md': page({ type: 'Recipe', title: 'A' }),
    'd.md': page({ type: 'Note', title: 'A' }),
    'lesson.md': wiki('A', 'B'),
    'e.js': worklog(),
  })(repo);
  expect(await judged(repo)).toEqual([
    expect.stringMatching(/^task.blocked /),
    'scope.outside d.md',
    'scope.outside e.js',
  ]);
});

test('a lesson may be confirmed under any contract, and not rewritten', async () => {
  const repo = library();
  const { id, path } = await addRecord(repo.dir, { type: 'WikiEntry', title: 'Cents', sources: [SOURCE] });
  repo.commit().sh('git branch -f main');
  await confirm(fix(repo.freeze(contract())).dir, { records: [id] });
  expect(await judged(repo)).toEqual([]);
  expect(await judged(repo.append(path, 'Not so.\n'))).toEqual([`scope.outside ${id}.md`]);
});

test('a change is told of a source that it retracts or edits, and not of one that it only moves', async () => {
  const repo = library();
  const first = await addRecord(repo.dir, { type: 'Decision', title: 'Cents', sources: [SOURCE] });
  const second = await addRecord(repo.dir, { type: 'WikiEntry', title: 'Integers', sources: [first.id] });
  repo.commit().sh(`git branch -f main && git mv ${SOURCE} moved.js`);
  expect(await judged(repo)).toEqual([]);
  repo.commit().sh('git branch -f main');
  const stale = [first, second].map(({ id }) => `knowledge.stale ${id}.md`);
  expect(await judged(repo.append('moved.js', '// More.\n'))).toEqual(stale);
  repo.sh('git checkout -q moved.js');
  await addRecord(repo.dir, { type: 'Decision', title: 'Decimals', fields: { supersedes: 'Cents' } });
  expect(await judged(repo)).toEqual(stale.slice(1));
});

test('a required record must be new', async () => {
  const repo = library(BASE).freeze(contract({ records: ['Worklog'] }, { scope: ['**'] }));
  shell('mv log1.md log2.md')(fix(repo));
  expect(await judged(repo)).toEqual([]);
  expect(repo.check().rules).toEqual(['record.missing']);
  await logWork(repo.dir, { summary: 'Mended' });
  expect(repo.check()).toMatchObject({ verdict: 'pass', done: true });
});

test.each([
  ['**', worklog(), 0],
  ['**', wiki('A', 'B'), 0],
  [`${BUNDLE}/**`, worklog(), 0],
  [`${BUNDLE}/**`, wiki('A', 'B'), 1],
  [['src/**', `${BUNDLE}/**`], wiki('A', 'B'), 0],
])('a new record is work only on a task about lessons: %s, case %#', async (scope, text, touched) => {
  const repo = put({ 'a.md': text })(library().freeze(contract({}, { scope: [scope].flat() })));
  expect((await withJudgement({ cwd: repo.dir, checkMode: 'static' }, (judgement) => judgement.touched())).size).toBe(
    touched,
  );
});

test('a change is told which lessons it makes stale, until they are confirmed', async () => {
  const repo = library(inBundle({ 'typed.md': wiki('Typed', 'Text', { sources: [{ resource: OTHER }] }) }));
  const lesson = await addRecord(repo.dir, { type: 'WikiEntry', title: 'Cents', sources: [SOURCE] });
  const decision = await addRecord(repo.dir, { type: 'Decision', title: 'Integers', sources: [lesson.id] });
  repo.commit().sh('git branch -f main');
  const stale = (...ids) => ids.map((id) => `knowledge.stale ${id}.md`);
  expect(await judged(fix(repo))).toEqual(stale(lesson.id, decision.id));
  expect(await judged(repo, { hook: true })).toEqual([]);
  await confirm(repo.dir, { records: ['Cents'] });
  expect(await judged(repo)).toEqual([]);
  repo.sh(`rm ${OTHER}`);
  expect(await judged(repo)).toEqual(stale('typed'));
});

test('a lesson goes stale within the change that adds it and its source', async () => {
  const repo = library().write('new.js', 'one');
  const { id } = await addRecord(repo.dir, { type: 'WikiEntry', title: 'New', sources: ['new.js'] });
  expect(await judged(repo)).toEqual([]);
  expect(await judged(repo.write('new.js', 'two'))).toEqual([`knowledge.stale ${id}.md`]);
});

test('a hook looks for stale lessons where the policy lets them block', async () => {
  const lesson = inBundle({ 'a.md': wiki('A', 'B', { sources: [{ resource: SOURCE }] }) });
  const repo = fix(library({ ...lesson, [CONFIG]: 'rules: { knowledge.stale: error }' }));
  expect(await judged(repo, { hook: true })).toEqual(['knowledge.stale a.md']);
});

test('a change is handed off from its handoff to its next entry', async () => {
  const repo = library();
  const handedOff = () =>
    withJudgement({ cwd: repo.dir, checkMode: 'static' }, ({ context }) => isHandedOff(context.change));
  await handOff(repo.dir, { reason: 'Stuck' });
  expect(await handedOff()).toBe(true);
  await logWork(repo.dir, { summary: 'Going on' });
  expect(await handedOff()).toBe(false);
  await handOff(repo.dir, { reason: 'Stuck again' });
  repo.commit().sh('git branch -f main');
  expect(await handedOff()).toBe(false);
});
