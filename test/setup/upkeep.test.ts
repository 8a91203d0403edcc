import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONFIG, CONTRACT, FILES } from '../support/library.ts';
import { PROJECT, scratch } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { adopt, INIT, NO_PACKAGE, project, refuses, stateOf } from './support.ts';

const SHIM = '.agent-gate/hooks/pre-commit';

/** Managed files as the first format has them, with content that no later release writes. */
function withOldFiles(repo) {
  const sample = (name) => readFileSync(`${PROJECT}/test/formats/managed-1/${name}`);
  return repo.write({ [SHIM]: sample('whole'), '.husky/pre-commit': sample('block') });
}

test("upgrade refreshes what an older release wrote, around the user's own lines", () => {
  const repo = project(FILES, INIT);
  const [shim, hook] = [repo.read(SHIM), repo.read('.husky/pre-commit')];
  withOldFiles(repo).sh('agent-gate upgrade');
  expect(repo.read(SHIM)).toBe(shim);
  expect(repo.read('.husky/pre-commit')).toBe(`echo before\n${hook}echo after\n`);
  expect(repo.sh('agent-gate upgrade')).toBe('Every managed file is up to date.');
  expect(repo.sh(`rm ${SHIM} && agent-gate upgrade`)).toContain('`agent-gate init` adds them');
});

test('one edited file stops upgrade and uninstall from touching any', () => {
  const repo = withOldFiles(project(FILES, INIT)).replace('.husky/pre-push', 'hooks;', 'hooks; true;');
  const before = stateOf(repo);
  for (const command of ['upgrade', 'uninstall']) refuses(repo, `agent-gate ${command}`, 'edited: .husky/pre-push.');
  repo.sh('agent-gate init');
  expect(stateOf(repo)).toEqual(before);
  repo.sh('agent-gate upgrade --force');
  expect(repo.sh('git diff --name-only')).toBe('.husky/pre-commit');
});

test('uninstall keeps contracts, records and a policy that was edited', () => {
  const repo = adopt(project(FILES)).append(CONFIG, 'retries: 1\n').write('.agent-gate/knowledge/note.md', 'Kept.\n');
  expect(repo.sh('agent-gate uninstall')).toContain('config.yaml, contracts, knowledge');
  expect([CONFIG, CONTRACT, SHIM, '.husky'].map((path) => repo.has(path))).toEqual([true, true, false, false]);
  expect(repo.sh('agent-gate uninstall')).toContain('nothing to remove');
});

test('the policy holds the choices as text', () => {
  const repo = project(NO_PACKAGE);
  repo.sh(`agent-gate init --observe --test 'make a: #b'`);
  expect(repo.read(CONFIG)).toMatch(/^mode: observe$[\s\S]*^test: "make a: #b"$/m);
  repo.sh('agent-gate lint');
});

test.each([
  ['a link out of the tree', {}, 'mkdir ../out && ln -s ../out .husky', '', 'leads outside'],
  ['a link into git', {}, 'ln -s .git .agent-gate', '', 'leads outside'],
  ['a script folder outside', { 'lefthook.yml': 'source_dir: ../out\n' }, 'true', '', 'leads outside'],
  ['hooks that were switched off', {}, 'git config core.hooksPath /dev/null', '', 'git config --unset core.hooksPath'],
  ['broken settings', { 'lefthook.yml': 'a: 1\npre-commit: [\n' }, 'true', '', 'lefthook.yml:'],
  ['a broken manifest', { 'package.json': '{\n"a": 1\n"b": 2 }' }, 'true', '', 'package.json:'],
  ['a broken policy', { [CONFIG]: 'mdoe: observe\n' }, 'true', '', 'mode'],
  ['a hook that is not UTF-8', { '.husky/pre-push': Buffer.from('# caf\xe9\n', 'latin1') }, 'true', '', 'not UTF-8'],
  ['a clone of a project without the gate', {}, 'true', '--local', 'without `--local`'],
])('init refuses %s, and writes nothing', (_, files, before, flags, message) => {
  const repo = project({ ...FILES, ...files }, before);
  const original = stateOf(repo);
  expect(refuses(repo, `agent-gate init ${flags}`, message)).not.toMatch(/^\s+at /m);
  expect(stateOf(repo)).toEqual(original);
  expect(repo.run('ls ../out').stdout).toBe('');
});

test('outside a repository, and before init, the commands say what to do', () => {
  refuses(scratch(), 'agent-gate init', 'git init');
  refuses(project(NO_PACKAGE), 'agent-gate upgrade', 'agent-gate init');
});

/** Runs init on a terminal, and types one argument at each question. */
const TYPIST = `
import os, pty, re, sys
answers = sys.argv[1:]
pid, terminal = pty.fork()
if pid == 0: os.execvp('agent-gate', ['agent-gate', 'init', '--action', 'example/agent-gate@v1'])
for answer in answers:
    seen = b''
    while not re.search(rb'[\\]:] (\\x1b\\[\\d+G)?$', seen): seen += os.read(terminal, 4096)
    os.write(terminal, answer.encode() + b'\\n')
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
`;

test.skipIf(lacks('python3 -V'))('on a terminal init asks, and writes only after a yes', () => {
  const repo = project(FILES).write('../typist.py', TYPIST);
  const original = stateOf(repo);
  expect(repo.run("python3 ../typist.py '' '' '' no").status).toBe(2);
  expect(stateOf(repo)).toEqual(original);
  repo.sh("python3 ../typist.py '' maybe y @keeper ''");
  expect(repo.read(CONFIG)).toMatch(/^mode: observe$[\s\S]*^test: npm test$/m);
  expect(repo.read('.github/CODEOWNERS')).toContain('@keeper');
});
