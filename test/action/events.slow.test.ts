import { describe, expect, test } from 'vitest';
import { CONFIG, contract, fix, library, OTHER, SOURCE, SPEC, stray, touch } from '../support/library.ts';
import { scratch } from '../support/repo.ts';
import {
  checkOut,
  commentEvent,
  event,
  judgePull,
  NO_SPECS,
  openPull,
  pullEvent,
  runAction,
  standIn,
} from './github.ts';
import { REPOSITORY, TOKEN } from './stand-in.mjs';

const ZERO = '0'.repeat(40);
const PROTECTED = { [CONFIG]: { protected: [OTHER] } };
const head = (repo, revision = 'HEAD') => repo.sh(`git rev-parse ${revision}`);

/** Adds empty commits to a branch, far faster than `git commit` could. */
function lengthen(repo, branch, commits) {
  const commit = `commit refs/heads/${branch}\ncommitter T <t@example.invalid> now\ndata 0\n`;
  const input = `${commit}from refs/heads/${branch}^0\n${commit.repeat(commits - 1)}`;
  repo.sh('git fast-import --quiet --date-format=now', { input });
}

describe.skipIf(NO_SPECS)('a pull request', () => {
  test('is judged at its head, from one commit of a test merge and a stale base.sha', async () => {
    const repo = library().freeze(contract());
    const baseSha = head(repo, 'main');
    fix(repo).commit().onMain(stray);
    const { status, outputs, report, summary } = await judgePull(repo, { baseSha });
    expect([status, outputs.verdict, outputs.done, outputs.tasks]).toEqual([0, 'pass', 'true', '["T1"]']);
    expect(report.change).toMatchObject({ base: 'main', branch: 'agent/work', tree: head(repo, 'HEAD^{tree}') });
    expect(summary).toMatch(/Passed[\s\S]*\*\*T1\*\* done[\s\S]*`node --test` \(exit 0/);
    expect(JSON.parse(repo.read(outputs.sarif)).version).toBe('2.1.0');
  });

  test.each([60, 1100])('that left the base %i commits ago gets the history that it needs', async (commits) => {
    const repo = library(PROTECTED);
    lengthen(repo, 'main', commits);
    repo.onMain(stray);
    const { verdict, report } = await judgePull(touch(repo));
    expect([verdict, report.error, report.change?.files]).toEqual(['pass', undefined, 1]);
  });

  test('fetches no more of a long history than it needs', async () => {
    const repo = library();
    lengthen(repo, 'main', 200);
    repo.sh('git merge -q main');
    expect((await judgePull(touch(repo))).verdict).toBe('pass');
    expect(repo.at('../ci').sh('git rev-parse --is-shallow-repository')).toBe('true');
  });

  test('on a lax branch gets its diff from that branch, and its policy from the default one', async () => {
    const repo = library(PROTECTED).write(CONFIG, { mode: 'observe' }).commit();
    repo.sh('git branch lax');
    const { status, report } = await judgePull(stray(repo), { base: 'lax' });
    expect([status, report.verdict, report.findings.map(({ path }) => path)]).toEqual([1, 'review', [OTHER]]);
  });

  test('into another branch does not pass for the same commit on its way into the default one', async () => {
    const repo = stray(library(PROTECTED)).commit();
    repo.sh('git branch parent');
    const pull = openPull(touch(repo), { base: 'parent' });
    const twin = { ...pull, number: 8, base: { ...pull.base, ref: 'main' } };
    const github = await standIn({ pull, twins: [pull, { ...twin, state: 'closed' }] });
    const judge = () => runAction(checkOut(repo), pullEvent(pull), { github });
    expect((await judge()).verdict).toBe('pass');
    github.twins.push(twin);
    expect((await judge()).report.error.message).toContain('head of pull request 8, into main');
    github.reviews.push({ by: 'lead', state: 'APPROVED', commit: pull.head.sha });
    expect((await judge()).verdict).toBe('pass');
  });

  test('is judged against its present base when an old run is started again', async () => {
    const repo = stray(library(PROTECTED)).commit();
    repo.sh('git branch parent');
    const pull = openPull(touch(repo), { base: 'parent' });
    const github = await standIn({ pull: { ...pull, base: { ...pull.base, ref: 'main' } } });
    const { report } = await runAction(checkOut(repo), pullEvent(pull), { github });
    expect([report.verdict, report.change.base]).toEqual(['review', 'main']);
  });

  test("binds its author, whatever the branch's name", async () => {
    const repo = touch(library({ [CONFIG]: { require_contract: { authors: ['helper[bot]'] } } }));
    expect((await judgePull(repo, { author: 'helper[bot]' })).rules).toEqual(['contract.missing']);
    expect((await judgePull(repo, { author: 'dependabot[bot]' })).verdict).toBe('pass');
  });

  test.each(['pull_request_target', 'issue_comment'])('runs none of its code under %s', async (name) => {
    const repo = library({ [CONFIG]: { setup: 'touch "$HOME/ran"', test: 'touch "$HOME/ran" && node --test' } });
    const pull = openPull(touch(repo.freeze(contract({}, { verify: 'touch "$HOME/ran" && node --test' }))));
    const github = await standIn({ pull });
    const sent = name === 'issue_comment' ? commentEvent('/agent-gate approve') : pullEvent(pull, name);
    const { outputs, summary } = await runAction(checkOut(repo, 'main'), sent, { github, inputs: { static: 'false' } });
    expect([outputs.verdict, outputs.done, repo.has('../home/ran')]).toEqual(['pass', 'false', false]);
    expect(summary).toContain('static check, no tests run');
    expect(github.statuses.map(({ context }) => context)).not.toContain('agent-gate/verdict');
  });

  test("one task's pass is not the contract's", async () => {
    const second = { id: 'T2', scope: ['src/shelf/**'], verify: 'node --test' };
    const repo = fix(library().freeze(contract({ tasks: [...contract().tasks, second] })));
    const github = await standIn();
    const { outputs, summary } = await judgePull(repo, { github, inputs: { task: 'T1' } });
    expect([outputs.verdict, outputs.done, outputs.tasks]).toEqual(['pass', 'false', '["T1","T2"]']);
    expect(summary).toContain('Passed (task T1 only)');
    expect(github.statuses).toMatchObject([{ context: 'agent-gate/task T1', state: 'success' }]);
  });
});

describe.skipIf(NO_SPECS)('a private repository', () => {
  async function served() {
    const repo = stray(library(PROTECTED));
    const pull = openPull(repo);
    const github = await standIn({ pull, gitRoot: repo.dir });
    const ci = checkOut(repo);
    ci.sh(`git remote set-url origin ${github.url}/${REPOSITORY}`);
    return { repo, ci, github, judge: (inputs) => runAction(ci, pullEvent(pull), { github, inputs }) };
  }
  const credentials = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');

  test('is fetched with the token, which is kept nowhere', async () => {
    const { ci, judge } = await served();
    expect((await judge({ token: '' })).report.error.message).toMatch(
      /Could not fetch the branch main[\s\S]*contents: read/,
    );
    const { verdict, log } = await judge();
    expect(verdict).toBe('review');
    expect(log + ci.read('.git/config')).not.toMatch(RegExp(`${TOKEN}|${credentials}`));
  });

  test('is fetched with the credentials that the checkout kept, and no second ones', async () => {
    const { ci, github, judge } = await served();
    ci.sh(`git config http.${github.url}/.extraheader 'AUTHORIZATION: basic ${credentials}'`);
    expect((await judge()).verdict).toBe('review');
  });

  test('takes no policy from a fork that the workflow checked out', async () => {
    const { ci, github, judge } = await served();
    ci.sh(`git remote set-url origin ${github.url}/stranger/library && git update-ref refs/remotes/origin/main HEAD`);
    expect((await judge()).verdict).toBe('review');
  });

  test('needs no token after a checkout of all history, and says what it used', async () => {
    const { repo, ci, judge } = await served();
    ci.sh(`git fetch -q --unshallow '${repo.dir}' '+refs/heads/*:refs/remotes/origin/*'`);
    const { report } = await judge({ token: '' });
    expect([report.verdict, report.notes[0]]).toEqual(['review', expect.stringContaining("the checkout's copy")]);
  });
});

describe.skipIf(NO_SPECS)('a push', () => {
  function push(repo, before, { ref = 'refs/heads/agent/work', forced = false } = {}) {
    const sent = event('push', {
      ref,
      before,
      after: head(repo, ref),
      forced,
      created: before === ZERO,
      deleted: false,
    });
    return runAction(checkOut(repo, ref), sent);
  }

  test('is judged from `before`, and a new branch or tag from the default branch', async () => {
    const repo = stray(library(PROTECTED)).commit();
    touch(repo).commit().sh('git tag -am Release v1');
    expect((await push(repo, head(repo, 'HEAD^'))).verdict).toBe('pass');
    expect((await push(repo, ZERO)).verdict).toBe('review');
    expect((await push(repo, ZERO, { ref: 'refs/tags/v1' })).verdict).toBe('review');
  });

  test("after a rebase is not blamed for the default branch's commits", async () => {
    const repo = touch(library(PROTECTED)).commit().onMain(stray);
    const before = head(repo);
    repo.sh('git branch kept && git rebase -q main');
    const { report } = await push(repo, before, { forced: true });
    expect([report.verdict, report.change.files]).toEqual(['pass', 1]);
  });

  test('to the default branch does not set its own rules, and is never judged against itself', async () => {
    const repo = library(PROTECTED).onMain((main) => stray(main).write(CONFIG, { mode: 'observe' }));
    const options = { ref: 'refs/heads/main' };
    expect(await push(repo, head(repo, 'main^'), options)).toMatchObject({ status: 1, verdict: 'review' });
    expect(await push(repo, '1'.repeat(40), { ...options, forced: true })).toMatchObject({
      status: 1,
      verdict: 'error',
    });
    expect((await push(repo, ZERO, options)).rules).toContain('gate.modified');
  });

  test('that deletes a branch has nothing to judge', async () => {
    const sent = event('push', { ref: 'refs/heads/gone', before: '1'.repeat(40), after: ZERO, deleted: true });
    const github = await standIn();
    const { status, summary } = await runAction(scratch(), sent, { github });
    expect([status, github.statuses]).toEqual([0, []]);
    expect(summary).toContain('The push deleted refs/heads/gone');
  });
});

describe.skipIf(NO_SPECS)('a merge queue', () => {
  test('runs the suite, and asks again for nothing that the pull request had approved', async () => {
    const extra = { 'test/old.test.js': "require('node:test')('old', () => require('node:assert').ok(true));\n" };
    const repo = fix(library({ ...extra, [CONFIG]: { protected: [OTHER], test: 'node --test' } })).commit();
    repo.sh('git branch -f main HEAD && git rm -q test/old.test.js');
    const queue = (inputs) => {
      const merge_group = { head_sha: head(repo.commit()), base_sha: head(repo, 'main'), base_ref: 'refs/heads/main' };
      return runAction(
        checkOut(repo, 'agent/work'),
        event('merge_group', { action: 'checks_requested', merge_group }),
        { inputs },
      );
    };
    stray(repo).replace(SPEC, "test('is a whole", "test.skip('is a whole");
    expect(await queue({ task: 'T1' })).toMatchObject({ status: 0, rules: [] });
    repo.replace(SOURCE, '25', '26');
    expect(await queue()).toMatchObject({ status: 1, rules: ['verify.failed'] });
  });
});

describe.skipIf(NO_SPECS)('what cannot be judged fails, and says why', () => {
  test.each([
    ['another event', (sent) => ({ ...sent, name: 'schedule' }), {}, /brings no change/],
    ['a payload that is no JSON', (sent) => ({ ...sent, payload: '{' }), {}, /names no event/],
    ['a flag that is neither', (sent) => sent, { static: 'maybe' }, /`static` must be true or false/],
    ['a misspelt role', (sent) => sent, { role: 'confrim' }, /Did you mean "confirm"/],
    ['a result without its role', (sent) => sent, { result: '{}' }, /needs `role: confirm`/],
    ['no checkout', (sent) => sent, {}, /Run actions\/checkout first/],
  ])('%s', async (_, alter, inputs, message) => {
    const sent = alter(event('push', { ref: 'refs/heads/a', before: ZERO, after: '1'.repeat(40) }));
    const { status, report, stderr } = await runAction(scratch(), sent, { inputs });
    expect([status, report.verdict, stderr]).toEqual([1, 'error', '']);
    expect(report.error.message).toMatch(message);
  });

  test.each([
    ['a base that is gone', { base: { ref: 'gone' } }, /Could not fetch the branch gone/],
    ['a head that is an option', { head: { sha: '--upload-pack=true' } }, /pull_request.head.sha/],
  ])('%s', async (_, fields, message) => {
    const repo = touch(library());
    const { status, report } = await runAction(checkOut(repo, 'main'), pullEvent({ ...openPull(repo), ...fields }));
    expect([status, report.error.message]).toEqual([1, expect.stringMatching(message)]);
  });
});
