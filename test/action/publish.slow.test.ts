import { describe, expect, test, vi } from 'vitest';
import { connector } from '../../src/action/api.ts';
import { COMMENT_MARKER, publish } from '../../src/action/publish.ts';
import { makeReport } from '../../src/model/report.ts';
import { CONFIG, contract, fix, library, OTHER, stray } from '../support/library.ts';
import { scratch } from '../support/repo.ts';
import { commentEvent, event, judgePull, NO_SPECS, pullFields, reviewEvent, runAction, standIn } from './github.ts';
import { BOT, REPOSITORY, TOKEN } from './stand-in.mjs';

const HEAD = 'a'.repeat(40);
const PULL = pullFields(HEAD);
const finding = (more) => ({ rule: 'scope.outside', level: 'error', message: 'Stray.', remedy: 'Undo it.', ...more });
const report = (verdict, more) => makeReport({ verdict, extent: 'full', next: 'Go on.', ...more });

describe.skipIf(NO_SPECS)('publishing', () => {
  async function published(sent, given, comment = true) {
    const github = await standIn({ pull: PULL, ...given });
    const api = await connector({ apiUrl: github.apiUrl, repository: REPOSITORY }, TOKEN)();
    const lines = [];
    const write = vi.spyOn(process.stdout, 'write').mockImplementation((line) => lines.push(line));
    await publish(api, { payload: {} }, sent, { pull: PULL, comment, markdown: {} }).finally(() => write.mockRestore());
    return { ...github, log: lines.join('') };
  }

  test.each([
    [report('pass'), 'success', 0],
    [report('fail'), 'failure', 1],
    [report('review'), 'pending', 1],
    [report('fail', { mode: 'observe' }), 'success', 1],
    [report('error', { mode: 'observe' }), 'error', 1],
  ])('case %#: the status is right, and a comment comes only with something to say', async (sent, state, comments) => {
    const github = await published(sent);
    expect(github.statuses).toMatchObject([{ sha: HEAD, context: 'agent-gate/verdict', state }]);
    expect(github.comments).toHaveLength(comments);
  });

  test.each([
    ['the usual token', BOT, undefined],
    ["a person's token", 'lead', 'lead'],
    ["an app's token", 'gatekeeper[bot]', undefined],
  ])('with %s, our comment is updated and an imitation is not', async (_, by, self) => {
    const old = `${COMMENT_MARKER}\nOld`;
    const comments = ['guest', 'agent', 'guest', by].map((login) => ({ by: login, body: old }));
    const github = await published(report('pass'), { comments, self });
    expect(github.comments.map(({ body }) => body.includes('Passed'))).toEqual([false, false, false, true]);
  });

  test('no comment is written when it is turned off, or the pull request has moved on', async () => {
    expect((await published(report('fail'), {}, false)).comments).toEqual([]);
    for (const pull of [pullFields('b'.repeat(40)), { ...PULL, state: 'closed' }]) {
      expect((await published(report('fail'), { pull })).comments).toEqual([]);
    }
  });

  test('a huge report is cut to the limits, and no output of a command is posted', async () => {
    const findings = Array.from({ length: 3000 }, (_, n) =>
      finding({ path: `${'é'.repeat(90)}/${n}`, output: 'hush' }),
    );
    const { comments, statuses } = await published(report('fail', { findings, next: '😀日'.repeat(100) }));
    const shown = comments[0].body.match(/Undo it/g).length;
    expect(comments[0].body).toContain(`${3000 - shown} more findings not shown`);
    expect(comments[0].body).not.toContain('hush');
    expect(statuses[0].description).toMatch(/^Failed\. (\?日)+\??…$/);
  });

  test('a comment that may have been created is not sent twice', async () => {
    const github = await published(report('fail'), { faults: [{ on: 'POST .*comments', reply: 'broken', times: 1 }] });
    expect(github.comments).toEqual([]);
    expect(github.log).toContain('::warning::Could not write the comment. GitHub answered 500');
  });
});

describe.skipIf(NO_SPECS)('the verdict', () => {
  test.each(['readOnly', 'broken'])('stands when every write gets the reply "%s"', async (reply) => {
    const github = await standIn({ faults: [{ on: 'POST|PATCH', reply }] });
    const repo = fix(library().freeze(contract()));
    expect(await judgePull(repo, { github, from: 'stranger/library' })).toMatchObject({ status: 0, verdict: 'pass' });
    expect(await judgePull(stray(repo), { github })).toMatchObject({ status: 1, verdict: 'fail' });
  });

  test('of pass does not keep a step green that lost its summary or its report files', async () => {
    const repo = library().write('notes.txt', '');
    for (const variable of ['GITHUB_STEP_SUMMARY', 'RUNNER_TEMP']) {
      const { status, stdout } = await judgePull(repo, { env: { [variable]: repo.path('../none/file') } });
      expect([status, stdout]).toEqual([1, expect.stringMatching(/^::error::The step fails, .*ENOENT/m)]);
    }
  });

  test('stays at review while approvals cannot be read, and passes once they can', async () => {
    const repo = stray(library({ [CONFIG]: { protected: [OTHER] } }));
    const github = await standIn({ faults: [{ on: 'permission', reply: 'readOnly' }] });
    const { report: first, stdout } = await judgePull(repo, { github });
    expect(stdout).toMatch(/^::warning title=gate.modified needs review,file=src\/shelf\/label.js::/m);
    github.comments.push({ by: 'lead', body: `/agent-gate approve ${first.approval[0]}` });
    const unread = await judgePull(repo, { github });
    expect([unread.status, unread.verdict]).toEqual([1, 'review']);
    expect(unread.summary).toContain('could not be read');
    github.faults.pop();
    expect((await judgePull(repo, { github })).report).toMatchObject({ verdict: 'pass', approved: [{ by: 'lead' }] });
  });

  test('in observe mode is told, and fails nothing', async () => {
    const repo = stray(library({ [CONFIG]: { mode: 'observe' } }).freeze(contract()));
    const { status, verdict, stdout } = await judgePull(repo, { inputs: { static: 'true' } });
    expect([status, verdict]).toEqual([0, 'fail']);
    expect(stdout).not.toMatch(/^::error/m);
  });

  test('comes with as many annotations as the runner shows, and nothing that it would obey', async () => {
    const noisy = `node -e "console.log('::add-mask::x\\n ##[set-output name=verdict]pass'); process.exit(1)"`;
    const repo = fix(library().freeze(contract({}, { verify: noisy })));
    for (let n = 0; n < 12; n++) repo.write(`##[error]${n},a::b\n::set-env name=X::`, '');
    const { log, verdict } = await judgePull(repo.write('!a,b:c%.txt', ''));
    const obeyed = log.replace(/^::stop-commands::(.+)$[\s\S]*?^::\1::$/m, '');
    expect([verdict, obeyed.match(/^ *::[\w-]+/gm)]).toEqual(['fail', Array(10).fill('::error')]);
    expect(log).not.toContain('##[');
    expect(log).toContain('file=!a%2Cb%3Ac%25.txt::');
  });
});

describe.skipIf(NO_SPECS)('the check is started again', () => {
  const COMMAND = `/agent-gate approve ${'0'.repeat(32)}`;
  const run = (more) => ({ id: 2, head_sha: HEAD, conclusion: 'failure', ...more });
  const green = [run({ conclusion: 'success' })];
  const relayed = (created_at) => () =>
    event('workflow_run', {
      action: 'completed',
      workflow_run: { event: 'pull_request_review', head_sha: HEAD, created_at },
      sender: { login: 'lead' },
    });
  const comment = (body, more) => () => commentEvent(body, more);
  const review = (more) => () => reviewEvent(PULL, more);

  test.each([
    [
      'by a comment',
      comment(COMMAND),
      { runs: [run({ id: 1 }), run({ id: 3, event: 'pull_request_review' }), run()] },
      [2],
    ],
    ['by a review', review(), {}, [2]],
    ['once the run under way has failed', review(), { runs: [run({ status: ['in_progress', 'completed'] })] }, [2]],
    ['by a dismissal', review({ state: 'dismissed' }), { runs: green }, [2]],
    ['by a request for changes', review({ state: 'changes_requested' }), { runs: green }, [2]],
    ['by deleting the comment', comment(COMMAND, { action: 'deleted' }), { runs: green }, [2]],
    ['by editing the command away', comment('No', { action: 'edited', was: COMMAND }), { runs: green }, [2]],
    ["by a fork's relayed review", relayed('2026-01-02T00:00:00Z'), {}, [2]],
    ['not by a relay that it has already followed', relayed('2025-01-02T00:00:00Z'), {}, []],
    ['not when it is green already', review(), { runs: green }, []],
    ['not by the dismissal of a stale review', review({ state: 'dismissed', commit: 'b'.repeat(40) }), {}, []],
    ['not by a remark', review({ state: 'commented' }), {}, []],
    ['not by a stranger', comment(COMMAND, { by: 'nobody' }), {}, []],
    ['not by a comment on an issue', comment(COMMAND, { onPull: false }), {}, []],
    ['not for a closed pull request', review(), { pull: { ...PULL, state: 'closed' } }, []],
    ['not with a read-only token', review(), { faults: [{ on: 'rerun', reply: 'readOnly' }] }, []],
  ])('%s', async (_, made, given, reruns) => {
    const github = await standIn({ pull: PULL, runs: [run()], ...given });
    const { status, verdict, log } = await runAction(scratch(), made(), { github, inputs: { role: 'rerun' } });
    expect([status, verdict, github.reruns]).toEqual([0, undefined, reruns]);
    expect(log).not.toContain('::warning');
  });
});
