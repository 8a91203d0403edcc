import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/gate/check.ts';
import { codeOf, editOf } from '../../src/rules/codes.ts';
import { CONFIG, CONTRACT, contract, fix, library, OTHER, SOURCE, SPEC, stray } from '../support/library.ts';
import { PROJECT } from '../support/repo.ts';
import { killedAt, lacks } from '../support/tools.ts';

const SIGNERS = '.agent-gate/allowed_signers';
const APPROVALS = '.agent-gate/approvals';
const APPROVE = 'agent-gate approve --key ../lead --yes';

/** A library whose labels need a person, and a key for that person. */
function guarded(policy, signers = (key) => `lead@example.invalid ${key}`) {
  const repo = library({ [CONFIG]: { protected: [OTHER, 'README.md'], ...policy } });
  repo.sh("for who in lead other; do ssh-keygen -q -t ed25519 -N '' -f ../$who; done");
  repo
    .write(SIGNERS, signers(repo.read('../lead.pub')))
    .commit()
    .sh('git branch -f main HEAD');
  return repo;
}

const approvals = (repo) => readdirSync(repo.path(APPROVALS)).filter((name) => name.endsWith('.json'));
const signature = (repo) => `${APPROVALS}/${approvals(repo)[0]}`;
/** In this process, and with approvals from outside. */
const judged = (repo, ...codes) =>
  check({
    cwd: repo.dir,
    base: 'main',
    checkMode: 'static',
    approvals: async () => ({ approvals: [{ by: 'lead', codes }], waivers: [], notes: [] }),
  });

describe('a code', () => {
  test('survives a rebase and unrelated work, and dies with its content', async () => {
    const repo = stray(guarded()).commit();
    const { approval } = await judged(repo);
    repo.onMain(fix).sh('git rebase -q main');
    expect((await judged(repo.write('notes.txt', ''), ...approval)).verdict).toBe('pass');
    repo.sh(`chmod +x ${OTHER}`);
    expect(await judged(repo, ...approval)).toMatchObject({ verdict: 'review', approved: [] });
  });

  test('survives a rebase onto an edit elsewhere in the same file, and no second edit of its own', async () => {
    const repo = guarded().write(OTHER, [...'abcdefghijkl'].map((name) => `exports.${name} = 0;\n`).join(''));
    repo.commit().sh('git branch -f main HEAD');
    const { approval } = await judged(repo.replace(OTHER, 'j = 0', 'j = 1').commit());
    repo.onMain(() => repo.replace(OTHER, 'a = 0', 'a = 1;\nexports.z = 1')).sh('git rebase -q main');
    expect((await judged(repo, ...approval)).verdict).toBe('pass');
    expect((await judged(repo.replace(OTHER, 'b = 0', 'b = 1'), ...approval)).verdict).toBe('review');
  });

  test('for one edit of a file fits no other edit of it', () => {
    const lines = fc.array(fc.constantFrom('a\n', 'a\n', 'a\n', 'b\n', 'a'), { maxLength: 30, size: 'max' });
    const piece = fc.constantFrom('a\n', 'b\n', 'c\n', '');
    const differs = (old, removed, added) => {
      const versions = new Set(old.map((_, at) => old.toSpliced(at, removed, added).join('')));
      const edits = new Set(
        [...versions].map((now) => JSON.stringify(editOf(Buffer.from(old.join('')), Buffer.from(now)))),
      );
      expect(edits.size).toBe(versions.size);
    };
    fc.assert(fc.property(lines, fc.nat(2), piece, differs), { seed: 4, numRuns: 500 });
  });

  test('for the contract and one for the findings work together, though the first ends some findings', async () => {
    const terms = contract({ tests: { may_change: [SPEC] } }, { scope: ['src/**'] });
    const repo = stray(guarded({ require_contract: { branches: ['**'], approved: true } }).freeze(terms));
    repo.sh(`git rm -q ${SPEC}`);
    const { approval, findings } = await judged(repo);
    expect(new Set(findings.map(({ rule }) => rule))).toEqual(
      new Set(['contract.unapproved', 'test.removed', 'gate.modified']),
    );
    expect(await judged(repo, ...approval)).toMatchObject({
      verdict: 'pass',
      contracts: [{ trust: 'approved' }],
      approval: [],
    });
    expect(await judged(repo, approval[0])).toMatchObject({
      findings: [{ rule: 'gate.modified' }],
      approval: [approval[1]],
    });
    expect((await judged(repo, approval[1])).findings[0].rule).toBe('contract.unapproved');
  });

  test('for a contract ignores its comments, and ends with an amendment, which the new code approves', async () => {
    const repo = guarded().freeze(contract());
    const [first] = (await judged(repo)).approval;
    expect((await judged(repo.append(CONTRACT, '# A remark\n'), first)).contracts[0].trust).toBe('approved');
    const amended = await judged(repo.freeze(contract({}, { scope: ['**'] })), first);
    expect(amended).toMatchObject({ verdict: 'review', contracts: [{ trust: 'branch' }] });
    expect((await judged(repo, amended.approval[0])).verdict).toBe('pass');
  });
});

describe.skipIf(lacks('command -v ssh-keygen'))('a signature', () => {
  test('shows what it approves, covers each finding by itself, and covers no error', () => {
    const repo = stray(guarded().freeze(contract({ tests: { may_change: ['test/old/**'] } }, { scope: ['src/**'] })));
    const shown = repo.append('README.md', 'More\n').at('src').sh('agent-gate approve --key ../../lead --yes --static');
    for (const text of ['may change: src/**', 'node --test', 'test/old/**', `gate.modified  ${OTHER}`, '1 error']) {
      expect(shown).toContain(text);
    }
    expect(repo.check('--static')).toMatchObject({ rules: ['scope.outside'], contracts: [{ trust: 'approved' }] });
    repo.sh('git checkout README.md');
    expect(repo.check('--static')).toMatchObject({ verdict: 'pass', approved: [{ by: 'lead@example.invalid' }] });
    expect(repo.sh(APPROVE)).toContain('Nothing in this change');
    expect(stray(repo).check('--static').rules).toEqual(['gate.modified']);
  });

  test('counts though the comment on its key is Latin-1, but not if the name is', () => {
    const named = (name) => stray(guarded({}, (key) => Buffer.from(`# Clés\n${name} ${key.trim()} é\n`, 'latin1')));
    expect(named('lead').sh(`${APPROVE} --static`)).toContain('Signed as lead');
    expect(named('René').run(`${APPROVE} --static`).stderr).toContain(`${SIGNERS}:2: This line is not valid UTF-8.`);
  });

  test('counts among more than a hundred older ones', async () => {
    const repo = stray(guarded());
    repo.sh(`${APPROVE} --static`);
    const newest = JSON.parse(repo.read(signature(repo)));
    for (let year = 1900; year < 2000; year++) {
      const statement = { version: 1, signed: `${year}-01-01T00:00:00.000Z`, approves: newest.approves };
      repo.write(`${APPROVALS}/${codeOf(statement)}.json`, { ...statement, signature: newest.signature });
    }
    expect((await judged(repo)).verdict).toBe('pass');
  });

  test("on a command's finding ends with any edit", () => {
    const repo = guarded({ test: 'node --test', rules: { 'verify.failed': 'review' } });
    fix(repo).commit().sh('git branch -f main HEAD');
    repo.replace(SOURCE, '25', '26').sh(APPROVE);
    expect(repo.commit().check().verdict).toBe('pass');
    expect(repo.write('notes.txt', '').check().verdict).toBe('review');
  });

  test('that has landed is of no use again, under any name, even once it is deleted', async () => {
    const repo = stray(guarded());
    repo.sh(APPROVE);
    const [path, text] = [signature(repo), repo.read(signature(repo))];
    repo.commit().sh('git revert --no-edit HEAD && git branch -f main HEAD');
    const { verdict, notes } = await judged(stray(repo).write({ [path]: text, [`${APPROVALS}/copy.json`]: text }));
    expect(verdict).toBe('review');
    expect(notes.join()).toContain('already used');
    expect(notes.join()).toContain('edited or renamed');
  });

  test.each([
    ['saved on Windows', (key) => `\ufeff# Who approves\r\nlead@example.invalid ${key.trim()}\r\n`, 0],
    ['limited to the gate', (key) => `*@example.invalid namespaces="git,agent-gate" ${key}`, 0],
    ['limited to git', (key) => `lead@example.invalid namespaces="git" ${key}`, 2],
    ['expired', (key) => `lead@example.invalid valid-before="20200101" ${key}`, 2],
  ])('by a signer whose line is %s', (_, signers, status) => {
    const repo = stray(guarded({}, signers));
    expect([repo.run(APPROVE).status, repo.check().verdict]).toEqual([status, status === 0 ? 'pass' : 'review']);
  });

  test('holds with other line ends, and with no other damage', async () => {
    const repo = stray(guarded());
    repo.sh(APPROVE);
    const [path, text] = [signature(repo), repo.read(signature(repo))];
    expect((await judged(repo.write(path, `\ufeff${text.replaceAll('\n', '\r\n')}`))).verdict).toBe('pass');
    const places = [...text.matchAll(/[a-z]/g)].map(({ index }) => index);
    const damaged = async (at, piece) => {
      expect((await judged(repo.write(path, text.slice(0, at) + piece + text.slice(at + 1)))).verdict).toBe('review');
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...places), fc.constantFrom('', '"', 'Z'), damaged), {
      seed: 3,
      numRuns: 20,
    });
    await expect(judged(repo.write(path, { version: 2 }))).rejects.toThrow(/Upgrade agent-gate/);
  });

  test.each([
    ['a key that is not listed', 'approve --key ../other --yes', /does not allow the key/],
    ['a missing key', 'approve --key ../none --yes', /no key at/],
    ['a file that is no key', 'approve --key README.md --yes', /could not sign/],
    ['no terminal and no --yes', 'approve --key ../lead', /Add `--yes`/],
    ['a base without signers', 'approve --key ../lead --yes --base main~1', /has no .agent-gate\/allowed_signers/],
  ])('is refused for %s', (_, command, message) => {
    const repo = stray(guarded());
    const { status, stderr } = repo.run(`agent-gate ${command}`);
    expect([status, stderr, repo.has(APPROVALS)]).toEqual([2, expect.stringMatching(message), false]);
  });

  test('is not written through a link', () => {
    const repo = stray(guarded());
    symlinkSync(repo.path('../home'), repo.path(APPROVALS));
    expect([repo.run(APPROVE).status, approvals(repo)]).toEqual([2, []]);
  });

  test('is written whole or not at all, wherever the command is killed', () => {
    const repo = stray(guarded());
    for (let step = 1; repo.run(APPROVE, { env: killedAt(step) }).status !== 0; step++) {
      for (const name of repo.has(APPROVALS) ? approvals(repo) : []) JSON.parse(repo.read(`${APPROVALS}/${name}`));
    }
    expect(repo.check().verdict).toBe('pass');
  });

  test('of format 1 still approves the contract and the finding that it was made for', () => {
    const sample = join(PROJECT, 'test/formats/approval-1');
    const repo = library({ [CONFIG]: { protected: [OTHER] } });
    cpSync(join(sample, 'allowed_signers'), repo.path(SIGNERS));
    repo.commit().sh('git branch -f main HEAD');
    stray(repo.freeze(contract({}, { scope: ['src/**'] })));
    cpSync(join(sample, 'approvals'), repo.path(APPROVALS), { recursive: true });
    expect(repo.check('--static')).toMatchObject({ verdict: 'pass', contracts: [{ trust: 'approved' }] });
  });
});
