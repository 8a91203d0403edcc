import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePushedRefs } from '../../src/gate/push.ts';
import { GateError } from '../../src/model/error.ts';
import { CONFIG, contract, fix, stray, touch } from '../support/library.ts';
import { adopt, NO_PACKAGE, project, refuses, withRemote } from './support.ts';

const guarded = (files) => withRemote(adopt(project({ ...NO_PACKAGE, ...files })));
const STATIC = { [CONFIG]: 'pre_push: static\n' };
const ZEROS = '0'.repeat(40);

test('a stray commit is stopped however the push names it', () => {
  const repo = stray(guarded(STATIC)).commit();
  repo.sh('git tag -a -m Release v1 && git branch fine main');
  const id = repo.sh('git rev-parse HEAD');
  const specs = ['HEAD:other', 'HEAD:main', `${id}:refs/heads/raw`, "'HEAD@{0 seconds ago}:refs/heads/x'", 'v1'];
  for (const spec of [...specs, 'HEAD:refs/for/main', '--dry-run HEAD'])
    refuses(repo, `git push origin ${spec}`, 'scope.outside');
  repo.sh('git checkout -q main');
  refuses(repo, 'git push origin fine agent/work', 'the push to agent/work is stopped');
  expect(repo.sh('git ls-remote origin')).not.toMatch(/fine|work/);
  repo.sh('git push -q origin agent/work~1:refs/heads/early');
});

test('a forced push is judged whole, and pushes that bring no change pass', () => {
  const repo = guarded(STATIC);
  touch(repo).commit().sh('git push -q origin HEAD');
  stray(repo).sh('git commit -qa --amend --no-edit --no-verify');
  refuses(repo, 'git push -f origin HEAD', 'scope.outside');
  repo.sh(
    'git push -qf --no-verify origin HEAD && git tag published && git tag blob HEAD:README.md && git notes add -m Note',
  );
  for (const spec of ['HEAD', 'published', 'blob', 'refs/notes/commits', ':agent/work']) {
    expect(repo.run(`git push -q origin ${spec}`), spec).toMatchObject({ status: 0, output: '' });
  }
});

test('verify runs once on the pushed commit, and the suite never', () => {
  const repo = guarded({ [CONFIG]: 'test: touch "$HOME/suite"\n' });
  repo.sh('git checkout -qb agent/counted main');
  repo.freeze(contract({}, { verify: 'echo run >> "$HOME/runs" && node --test' }));
  fix(touch(repo).commit());
  refuses(repo, 'git push origin HEAD', 'verify.failed');
  repo.commit().sh('rm ~/runs && git tag -a -m Release v1 && git push -q origin v1 HEAD');
  expect(repo.read('../home/runs')).toBe('run\n');
  expect(repo.has('../home/suite')).toBe(false);
});

test("a suite that runs git itself cannot reach the repository through a worktree's hook variables", () => {
  const repo = guarded();
  repo.sh('git worktree add -q -b agent/second ../second main');
  const verify = 'node --test && cd "$(mktemp -d)" && git init -q && touch leak && git add leak && touch "$HOME/ran"';
  const second = fix(repo.at('../second').freeze(contract({}, { verify }))).commit();
  second.sh('git -c a.b=c push -q origin HEAD');
  expect(repo.has('../home/ran')).toBe(true);
  expect(second.sh('git status --porcelain && git config core.bare')).toBe('false');
});

test('a fork that catches up with merged work is not judged for it, but for what it adds', () => {
  const repo = guarded(STATIC);
  repo.sh('git clone -q --bare ../remote.git ../fork.git && git remote add fork ../fork.git && git fetch -q fork');
  repo.sh('git checkout -q main && git merge -q agent/work');
  stray(repo).commit().sh('git push -q --no-verify origin main && git push -q fork main');
  repo.freeze(contract(), 'next');
  refuses(stray(repo).commit(), 'git push fork main', 'scope.outside');
});

test('a first push to an empty remote, a merge of the base and a rebase all pass', () => {
  const repo = touch(adopt(project({ ...NO_PACKAGE, ...STATIC }))).commit();
  repo.sh('git init -q --bare ../remote.git && git remote add origin ../remote.git && git push -qu origin --all');
  repo.onMain(stray).sh('git push -q origin main');
  repo.sh('git merge -q --no-edit main && git push -q && git rebase -q main && git push -qf');
});

test('a push straight to the base says that nobody has approved its review findings', () => {
  const repo = guarded(STATIC);
  repo.sh('git checkout -q main');
  const { status, stderr } = repo.append(CONFIG, 'retries: 1\n').commit().run('git push -q origin main');
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining('the push to main goes ahead, and nobody has approved it'),
  ]);
});

test('work that was handed off may be pushed unfinished and with errors that can be waived, but no others', () => {
  const repo = touch(guarded());
  repo.sh('agent-gate handoff "The rate is unclear" && git add -A && git commit -qm Stuck && git push -q origin HEAD');
  const { status, output } = stray(repo).run('git commit -qam Stray && git push -q origin HEAD');
  expect([status, output]).toEqual([0, expect.stringMatching(/scope\.outside.*the push .* goes ahead.*still fails/s)]);
  repo.replace('.agent-gate/contracts/task.yaml', 'src/loans', 'src');
  refuses(repo.commit(), 'git push origin HEAD', 'contract.modified');
});

test('input that git would not give is refused', () => {
  const repo = project(NO_PACKAGE);
  refuses(repo, 'agent-gate hook pre-push', 'not a line that git gives', { input: 'main\n' });
  const input = `refs/heads/x ${'1'.repeat(40)} refs/heads/x ${ZEROS}\r\n`;
  refuses(repo, 'agent-gate hook pre-push', 'no such object', { input });
});

test('no line of input is ever dropped', () => {
  const id = fc.constantFrom(ZEROS, 'a'.repeat(40), 'b'.repeat(64), 'c'.repeat(39), '');
  const word = fc.string({ unit: 'grapheme', maxLength: 8 });
  const line = fc.tuple(word, id, word, id).map((fields) => fields.join(' '));
  const property = fc.property(fc.array(line, { maxLength: 3 }), (lines) => {
    try {
      const refs = parsePushedRefs(lines.join('\n'));
      expect(refs.map((ref) => Object.values(ref).join(' '))).toEqual(lines.filter((one) => one.trim()));
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
