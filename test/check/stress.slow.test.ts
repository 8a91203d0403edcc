import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readChange } from '../../src/git/change.ts';
import { changedLines } from '../../src/git/diff.ts';
import { withRepository } from '../../src/git/repository.ts';
import { makeReport } from '../../src/model/report.ts';
import { CONTRACT, contract, fix, LOCK, library, SPEC, stray } from '../support/library.ts';
import { killedAt } from '../support/tools.ts';

test("git's output is read exactly, whatever the names and the content", async () => {
  const repo = library();
  const name = fc.string({ unit: fc.constantFrom(...'a:0 "\'\\\t\n\r*?[-é日😀'), minLength: 1, maxLength: 6 });
  const file = fc.record({ folder: name, name, content: fc.uint8Array({ maxLength: 300 }) });
  const readBack = async (files) => {
    rmSync(repo.path('odd'), { recursive: true, force: true });
    const written = new Map(files.map((one) => [`odd/${one.folder}/${one.name}`, Buffer.from(one.content)]));
    for (const [path, content] of written) {
      mkdirSync(dirname(repo.path(path)), { recursive: true });
      writeFileSync(repo.path(path), content);
    }
    await withRepository(repo.dir, async (repository) => {
      const { files: changed, fork, head } = await readChange(repository, { base: 'main' });
      const read = await Promise.all(changed.map(async ({ path }) => [path, await head.bytes(path)]));
      expect(new Map(read)).toEqual(written);
      expect(new Set((await changedLines(repository, fork, head)).keys())).toEqual(new Set(written.keys()));
    });
  };
  await fc.assert(fc.asyncProperty(fc.array(file, { maxLength: 20 }), readBack), { seed: 2, numRuns: 15 });
});

test('checks run at once in several worktrees, each with its own verdict', () => {
  const repo = library().freeze(contract());
  const trees = [0, 1, 2, 3].map((n) => {
    repo.sh(`git worktree add -q -b agent/${n} ../tree${n}`);
    return n % 2 ? stray(fix(repo.at(`../tree${n}`))) : fix(repo.at(`../tree${n}`));
  });
  repo.sh('for n in 0 1 2 3; do (cd ../tree$n; agent-gate check > ../out$n; echo $? > ../exit$n) & done; wait');
  expect(trees.map((_, n) => Number(repo.read(`../exit${n}`)))).toEqual([0, 1, 0, 1]);
  expect(repo.sh('ls -A ../tmp')).toBe('');
});

test('a link in place of a contract is not followed out of the repository', () => {
  const repo = library().write('../private.yaml', 'confidential: 1\n');
  mkdirSync(dirname(repo.path(CONTRACT)), { recursive: true });
  symlinkSync(repo.path('../private.yaml'), repo.path(CONTRACT));
  const { rules, output } = repo.check('--static');
  expect(rules).toEqual(['contract.invalid']);
  expect(output).not.toContain('confidential');
});

test('a file past the size limit is refused, not passed', () => {
  const repo = library().freeze(contract({ tests: { frozen: [SPEC] } }));
  repo.sh(`truncate -s 257M ${SPEC}`);
  expect(repo.check('--static').verdict).toMatch(/error|fail/);
});

test('freeze, killed at any write, leaves the old lock or the new one', () => {
  const repo = library().freeze(contract());
  const before = repo.read(LOCK);
  repo.write(CONTRACT, contract({ tests: { frozen: [SPEC] } })).sh('agent-gate freeze task');
  const after = repo.read(LOCK);
  const seen = new Set();
  for (let step = 1; ; step++) {
    const { status } = repo.write(LOCK, before).run('agent-gate freeze task', { env: killedAt(step) });
    seen.add(repo.read(LOCK));
    if (status === 0) break;
  }
  expect(seen).toEqual(new Set([before, after]));
});

test('a report holds the gravest findings of a very long list, and says so', () => {
  const findings = Array.from({ length: 12_000 }, (_, n) => ({ rule: 'scope.outside', level: 'error', path: `${n}` }));
  const report = makeReport({ verdict: 'fail', next: '', findings });
  expect(report.findings).toEqual(findings.slice(0, 10_000));
  expect(report.notes.join()).toContain('12000 findings');
});
