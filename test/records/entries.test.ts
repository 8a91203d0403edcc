import { readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { status } from '../../src/gate/records/status.ts';
import { handOff, logWork } from '../../src/records/commands/entries.ts';
import { promote } from '../../src/records/commands/promote.ts';
import { contract, fix, library, SOURCE, touch } from '../support/library.ts';
import { answer, BUNDLE, linted, project, wiki } from './support.ts';

const TOKEN = `ghp_${'aB3dE6gH9'.repeat(4)}`;
const fieldsOf = (folder, { path }) => parse(folder.read(path).split(/^---$/m)[1]);
const RECIPE = {
  '.agent-gate/schemas/Recipe.json': {
    type: 'object',
    required: ['serves'],
    additionalProperties: false,
    properties: {
      serves: { type: 'integer' },
      course: { enum: ['soup', 'main'] },
      steps: { type: 'array' },
      vegan: { type: 'boolean' },
    },
  },
};

test('a log entry holds what was given, and invents nothing', () => {
  const repo = library();
  const bare = fieldsOf(repo, answer(repo.at('src'), 'written', "log 'Read the code' --evidence ''"));
  expect(bare).toMatchObject({ type: 'Worklog', task: 'Unassigned', state: 'in-progress', branch: 'agent/work' });
  expect(Object.keys(bare)).not.toContain('evidence');
  const full = answer(
    repo,
    'written',
    "log --evidence a.js 'Mended' --evidence 'npm test' --task '#42' --state In_Review --next Merge",
  );
  expect(fieldsOf(repo, full)).toMatchObject({
    title: 'Mended',
    task: '#42',
    state: 'in-review',
    evidence: ['a.js', 'npm test'],
    next: 'Merge',
  });
});

test('whatever is written conforms to OKF and passes lint', async () => {
  const folder = project();
  const title = '日本 [a](b.md) [^c]: "d" # e\n---\ntype: Other';
  const types = ['Experience', 'WikiEntry', 'AgentSkill', 'SkillProposal', 'Decision', 'Finding', 'Worklog', 'Handoff'];
  for (const type of types) {
    const written = await addRecord(folder.dir, { type, title: title.split('\n')[0] });
    expect(fieldsOf(folder, written)).toMatchObject({ type, id: written.path.slice(BUNDLE.length + 1, -3) });
  }
  for (const summary of ['index', '../../log', 'CON', 'x'.repeat(5000), 'First\n---\ntype: Other']) {
    const written = await logWork(folder.dir, { summary });
    expect(written.path).toMatch(/^\.agent-gate\/knowledge\/worklog\/[\d-]+\/[\w-]{20,70}\.md$/);
    expect(folder.read(written.path)).toContain(summary);
  }
  expect(await linted(folder)).toEqual([]);
});

test("a type of the user's takes typed fields, and help lists them", async () => {
  const folder = project({}, RECIPE);
  const command =
    'record recipe --title Soup --body - --set serves=4 --set course=Soup --set steps=a --set steps=b --set vegan=true';
  const { path } = JSON.parse(folder.sh(`agent-gate ${command} --format json`, { input: 'Boil.' }));
  expect(fieldsOf(folder, { path })).toMatchObject({
    type: 'Recipe',
    serves: 4,
    course: 'soup',
    steps: ['a', 'b'],
    vegan: true,
  });
  expect(folder.read(path)).toContain('Boil.');
  expect(folder.sh('agent-gate record Recipe --help')).toMatch(/serves +integer \(required\)\n +course +soup \| main/);
  expect(folder.sh('agent-gate record --help')).toMatch(/Types: Recipe, .*WikiEntry/s);
});

test.each([
  [{ type: 'Recipe' }, 'lacks `serves`'],
  [{ type: 'WikiEntyr' }, 'Did you mean "WikiEntry"?'],
  [{ type: 'Seal' }, 'not a type that can be recorded'],
  [{ title: ' ' }, 'is empty'],
  [{ body: 'x'.repeat(1 << 19) }, '512 KiB'],
  [{ fields: { status: 'great' } }, 'success, failure, partial, observation'],
  [{ fields: { staus: 'success' } }, 'Did you mean "status"?'],
  [{ fields: { verdict: 'pass' } }, 'cannot be set'],
  [{ fields: { verified: 'human:a' } }, 'cannot be set'],
  [{ fields: { stale_after: 'soon' } }, 'ISO 8601'],
  [{ sources: ['missing.js'] }, 'neither a file'],
  [{ sources: ['../home/.gitconfig'] }, 'neither a file'],
  [{ type: 'AgentSkill', fields: { status: 'active' } }, 'only through a proposal'],
])('bad request %# is refused, and nothing is written', async (request, complaint) => {
  const folder = project({}, RECIPE);
  await expect(addRecord(folder.dir, { type: 'Experience', title: 'A', ...request })).rejects.toThrow(complaint);
  expect(folder.has(BUNDLE)).toBe(false);
});

test('a credential reaches neither a field nor a name', async () => {
  const folder = project();
  const written = [
    await logWork(folder.dir, { summary: `${TOKEN} broke tokenization`, task: TOKEN, evidence: [TOKEN], next: TOKEN }),
    await handOff(folder.dir, { reason: `${'word '.repeat(36)}${TOKEN}` }),
    await addRecord(folder.dir, {
      type: 'SkillProposal',
      title: TOKEN,
      body: TOKEN,
      sources: [`https://example.com/${TOKEN}`],
    }),
  ];
  expect(written[0].redacted).toBe(4);
  expect(
    written
      .map(({ path }) => path + folder.read(path))
      .join()
      .toLowerCase(),
  ).not.toContain(TOKEN.slice(4, 13).toLowerCase());
  expect(folder.read(written[0].path)).toContain('[REDACTED] broke tokenization');
});

test('an exact duplicate is refused, unless it changes where the task stands', async () => {
  const { dir } = project();
  const twice = async (write) => expect(write().then(write)).rejects.toThrow('exact duplicate');
  await twice(() => addRecord(dir, { type: 'Experience', title: 'A', body: 'B' }));
  await twice(() => handOff(dir, { reason: 'Stuck' }));
  await twice(() => logWork(dir, { summary: 'Waiting', state: 'waiting' }));
  await logWork(dir, { summary: 'Going' });
  await logWork(dir, { summary: 'Waiting', state: 'waiting' });
  await handOff(dir, { reason: 'Stuck' });
});

test('a handoff is resumed by work on its task or branch, or by name', async () => {
  const repo = library();
  const open = async () => (await status(repo.dir)).handoffs.map(({ summary }) => summary);
  await handOff(repo.dir, { reason: 'One', task: 'T1' });
  await logWork(repo.dir, { summary: 'Another task', task: 'T2' });
  await logWork(repo.dir, { summary: 'Still stuck', task: 'T1', state: 'blocked' });
  expect(await open()).toEqual(['One']);
  await logWork(repo.dir, { summary: 'Going on', task: 'T1' });
  const { id } = await handOff(repo.dir, { reason: 'Two' });
  repo.sh('git checkout -qb other');
  await logWork(repo.dir, { summary: 'Elsewhere' });
  expect(await open()).toEqual(['Two']);
  await logWork(repo.dir, { summary: 'Taking over', resumes: [id] });
  expect(await open()).toEqual([]);
});

test('a skill becomes active through a proposal that cites an experience', async () => {
  const folder = project();
  const record = (type, title, more) => addRecord(folder.dir, { type, title, ...more });
  const [skill, tried] = [await record('AgentSkill', 'Round once'), await record('Experience', 'Rounded twice')];
  const fields = { target_skill: skill.id };
  await record('SkillProposal', 'On a hunch', { fields });
  await expect(promote(folder.dir, 'On a hunch')).rejects.toThrow('cites no experience');
  const proposal = await record('SkillProposal', 'From experience', { fields, sources: [tried.id] });
  folder.sh("agent-gate knowledge promote 'From experience'");
  expect([skill, proposal].map((one) => fieldsOf(folder, one).status)).toEqual(['active', 'accepted']);
  expect(await linted(folder)).toEqual([]);
});

test.each(['../outside', 'inside'])('nothing is written through a link to %s', async (target) => {
  const folder = project({ 'a.md': wiki('A') }, { [`${target}/keep`]: '' });
  symlinkSync(folder.path(target), folder.path(`${BUNDLE}/worklog`));
  await expect(logWork(folder.dir, { summary: 'A' })).rejects.toThrow('symbolic link');
  expect(readdirSync(folder.path(target))).toEqual(['keep']);
});

test('a record that the contract leaves no room for says so at once', async () => {
  const repo = library().freeze(contract({ records: ['Decision'] }));
  const notesOn = async (type) => (await addRecord(repo.dir, { type, title: 'A' })).notes;
  expect(await notesOn('Decision')).toEqual([]);
  expect(await notesOn('WikiEntry')).toEqual([]);
  expect(await notesOn('AgentSkill')).toEqual([expect.stringContaining('scope.outside')]);
});

test('check --record keeps a failing run as it keeps a passing one', () => {
  const repo = library().freeze(contract());
  const recorded = (flags = '') => {
    const report = repo.check(`--record ${flags}`);
    const fields = fieldsOf(repo, { path: /Recorded in (\S+)\./.exec(report.notes.at(-1))[1] });
    expect(fields).toMatchObject({ verdict: report.verdict, tree: report.change.tree });
    return fields;
  };
  touch(repo);
  const failed = recorded();
  expect(failed).toMatchObject({ status: 'failure', done: false });
  expect(failed.commands[0]).toMatchObject({ command: 'node --test', exit_code: 1 });
  fix(repo);
  const passed = recorded();
  expect(passed).toMatchObject({ status: 'success', done: true });
  expect(passed.commands[0]).toMatchObject({ exit_code: 0 });
  repo.append(SOURCE, '\n').commit();
  const unproven = recorded('--static --head HEAD');
  expect(unproven).toMatchObject({ status: 'observation', commands: [] });
  expect(recorded('--static --head HEAD').id).toBe(unproven.id);
});
