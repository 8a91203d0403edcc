import { expect, test } from 'vitest';
import { CONFIG, CONTRACT, contract, FILES, LOCK, library, OTHER, SOURCE, SPEC, stray } from '../support/library.ts';
import { scratch } from '../support/repo.ts';
import { hook, tool } from './events.ts';

const write = (file_path, content = 'x') => tool('Write', { file_path, content });
const edit = (file_path, old_string, new_string) => tool('Edit', { file_path, old_string, new_string });
const patch = (path, hunk) => bash(`apply_patch <<'E'\n*** Update File: ${path}\n@@\n${hunk}\n*** End Patch\nE`);
const bash = (command) => tool('Bash', { command });

/** Each row is an event and, if it is refused, a part of the reason. */
async function expectAnswers(repo, rows) {
  for (const [event, reason] of rows) {
    const reply = await hook(repo, event);
    const said = reply?.hookSpecificOutput?.permissionDecisionReason ?? reply;
    expect.soft(said, JSON.stringify(event)).toEqual(reason && expect.stringContaining(reason));
  }
}

test('writes are held to the contract', async () => {
  const repo = library().freeze(contract({ tests: { frozen: [SPEC] } }));
  repo.sh('ln -s ../../README.md src/loans/link; ln -s ../../new.js src/loans/dangling; ln -s repo ../alias');
  await expectAnswers(repo, [
    [write(repo.path(SOURCE))],
    [write('src/loans/deep/new file.js')],
    [{ ...write('fine.js'), cwd: repo.path('src/loans') }],
    [write('test/new.test.js')],
    [write('node_modules/x/index.js')],
    [write(repo.path('../notes.md'))],
    [write('.agent-gate/knowledge/worklog/entry.md')],
    [tool('Read', { file_path: OTHER })],
    [bash('rm -rf node_modules .git/index.lock src/loans/link; npm test > /dev/null; touch README.md')],
    [write(OTHER), 'scope.outside'],
    [edit(OTHER, 'not in the file', 'x'), 'scope.outside'],
    [write('src/loans/../../README.md'), 'README.md is in no'],
    [write('src/loans/link'), 'README.md is in no'],
    [write('src/loans/dangling'), 'new.js is in no'],
    [write(repo.path('../alias/README.md')), 'README.md is in no'],
    [tool('NotebookEdit', { notebook_path: 'a.ipynb' }), 'handoff'],
    [bash('cd src && rm -r shelf'), `${OTHER} is in no`],
    [edit(SPEC, '50', '75'), 'test.frozen'],
    [bash('sed -i s/50/75/ test/*.js'), 'test.frozen'],
    [bash('mv test old'), 'test.frozen'],
    [write(CONTRACT), 'part of contract "task"'],
    [write(LOCK), 'part of contract "task"'],
    [write('.agent-gate/contracts/wider.yaml'), 'only a person'],
    [write('.agent-gate/approvals/mine.sig'), 'approval'],
    [bash('rm -rf .agent-gate'), 'part of contract'],
    [bash('rm .git/hooks/*'), 'hooks'],
    [write('.git/config'), 'hooks'],
  ]);
});

test('a stray edit can be undone', async () => {
  const repo = stray(library().freeze(contract({ tests: { frozen: [SPEC] } })));
  const draft = '.agent-gate/contracts/wider.yaml';
  repo.write('stray.txt', '').replace(SPEC, '50', '75').write(draft, contract());
  await expectAnswers(repo, [
    [edit(SPEC, '75', '50')],
    [edit(SPEC, '75', '51'), 'test.frozen'],
    [bash(`rm ${draft}`)],
    [patch(OTHER, '-exports.width = 20;')],
    [edit(OTHER, 'exports.width = 20;\n', '')],
    [write(OTHER, FILES[OTHER])],
    [bash(`rm stray.txt; git checkout main -- ${OTHER}`)],
    [edit(OTHER, '20', '30'), `-- ${OTHER}`],
  ]);
});

test("without a contract only the gate's files and hooks are guarded", async () => {
  const workflow = 'jobs:\n  gate: { steps: [uses: acme/agent-gate@v1] }\n  lint: { steps: [run: make] }\n';
  const repo = library({ '.github/workflows/ci.yml': workflow });
  repo.sh('agent-gate init --yes --agent claude');
  await expectAnswers(repo, [
    [write(OTHER)],
    [write(SPEC)],
    [write(CONTRACT)],
    [edit('.github/workflows/ci.yml', 'make', 'make lint')],
    [edit('.claude/settings.json', '{', '{ "model": "opus",')],
    [patch('.claude/settings.json', ' {\n+  "model": "opus",')],
    [patch('.github/workflows/ci.yml', ' jobs:\n+    if: false\n+on: []'), 'a workflow'],
    [bash('jq .disableAllHooks=true < /dev/null > .claude/settings.local.json'), 'switched off'],
    [write(LOCK), 'only a person'],
    [write(CONFIG), "the gate's policy"],
    [edit('.github/workflows/ci.yml', 'gate: {', 'gate: { if: false,'), 'a workflow'],
    [write('.claude/settings.json', '{}'), 'a hook'],
    [write('.claude/settings.local.json', '{"disableAllHooks": true}'), 'switched off'],
    [bash('echo exit > .agent-gate/hooks/run.sh'), 'only a person'],
    [bash('git commit -n'), 'goes round'],
  ]);
});

test("a scope opens a file of the gate's only by naming it", async () => {
  const repo = library().freeze(contract({}, { scope: ['**', '.agent-gate/allowed_signers'] }));
  await expectAnswers(repo, [[write('.agent-gate/allowed_signers')], [write(CONFIG), 'policy']]);
});

test('the terms follow the branch and the contract, and not an edit of it', async () => {
  const repo = library();
  await expectAnswers(repo, [[write(OTHER)]]);
  repo.write(CONTRACT, contract()).sh('agent-gate freeze task');
  await expectAnswers(repo, [[write(OTHER), 'scope']]);
  repo.commit().replace(CONTRACT, 'src/loans', 'src');
  await expectAnswers(repo, [[write(OTHER), 'scope']]);
  repo.sh('git checkout -qf main');
  await expectAnswers(repo, [[write(OTHER)]]);
});

test('an issued contract governs, and a worktree answers to its own branch', async () => {
  const repo = library();
  repo.onMain(() => repo.freeze(contract({ branch: 'agent/*' })));
  repo.sh('git worktree add -q -b chore inner main');
  await expectAnswers(repo, [[write(OTHER), 'scope'], [write(`inner/${OTHER}`)]]);
});

test.each([
  [{ mode: 'observe' }, [[write(OTHER)], [write(CONFIG)], [bash('git commit -n')]]],
  [{ rules: { 'scope.outside': 'warning' } }, [[write(OTHER)], [write(CONFIG), 'policy']]],
])('the policy %j is obeyed', async (policy, rows) => {
  await expectAnswers(library({ [CONFIG]: policy }).freeze(contract()), rows);
});

test('outside a repository, and before the first commit, nothing is in the way', async () => {
  const folder = scratch();
  await expectAnswers(folder, [[write('a.js')], [{ hook_event_name: 'Stop' }], [{ hook_event_name: 'SessionStart' }]]);
  folder.sh('git init -q');
  await expectAnswers(folder, [[write('a.js')]]);
});

test('terms that cannot be read are told to the person, and stop no work', async () => {
  const repo = library({ [CONFIG]: 'mode: [' });
  expect(await hook(repo, write(OTHER))).toEqual({ systemMessage: expect.stringContaining('checked nothing') });
  await expectAnswers(repo, [[bash('git commit -n'), 'goes round']]);
});

test('the person is told of what is too large or too deep to check', async () => {
  const many = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`src/loans/old/${index}.txt`, '']));
  const repo = library(many).freeze(contract());
  const notices = [
    ['rm -r src/loans/old', 'all but 200 of the 201 files of src/loans/old'],
    [`${'eval '.repeat(9)}git commit -n`, 'nested more than 8 deep'],
    [`echo ${'x'.repeat(1 << 20)}`, 'longer than 1 MiB'],
  ];
  for (const [line, notice] of notices) {
    expect(await hook(repo, bash(line))).toEqual({ systemMessage: expect.stringContaining(notice) });
  }
});
