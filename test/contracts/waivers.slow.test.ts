// A person accepts errors in one step, by key or by comment.
import { describe, expect, test } from 'vitest';
import { commandsIn } from '../../src/action/approval-command.ts';
import { approve, waive } from '../../src/gate/approve.ts';
import { handOff } from '../../src/records/commands/entries.ts';
import { formatMarkdown } from '../../src/report/markdown.ts';
import { reportFor } from '../../src/report/reader.ts';
import { formatSarif } from '../../src/report/sarif.ts';
import { formatText } from '../../src/report/text.ts';
import { judged } from '../proof/shop.ts';
import { adoptEnvironment } from '../runners/checkout.ts';
import { CONFIG, contract, fix, library, OTHER, SOURCE, SPEC, stray, touch } from '../support/library.ts';

const STATIC = { checkMode: 'static' };
const REASON = 'The label moved with the fine';
const CODE = '0123456789abcdef'.repeat(2);

function signing(terms = contract(), files = {}) {
  const repo = library({ [CONFIG]: { mutate: 'off' }, ...files });
  repo.sh("ssh-keygen -q -t ed25519 -N '' -f ../lead");
  repo.write('.agent-gate/allowed_signers', `lead ${repo.read('../lead.pub')}`).commit();
  repo.sh('git branch -f main HEAD');
  return repo.freeze(terms);
}

function requestFor(repo, more) {
  adoptEnvironment(repo.env);
  return { cwd: repo.dir, base: 'main', key: '../lead', checkMode: 'full', confirm: async () => true, ...more };
}

const saying = (approvals, waivers) => ({ ...STATIC, approvals: async () => ({ approvals, waivers, notes: [] }) });
const waiving = (code) => saying([], [{ by: 'lead', codes: [code], reason: REASON }]);

async function shownBeforeWaiving(repo) {
  const proposals = [];
  await waive(requestFor(repo, { confirm: async (proposal) => proposals.push(proposal) > 0 }), REASON);
  return proposals[0];
}

describe('by key', () => {
  test('one signature finishes a task that strays and changes a test, and every format shows why', async () => {
    const repo = stray(signing()).replace(SOURCE, '(daysLate + 1) * 25', 'daysLate * 30').replace(SPEC, '50', '60');
    expect((await judged(repo)).rules).toEqual([
      'test.changed error',
      'scope.outside error',
      'verify.incomplete error',
    ]);
    await waive(requestFor(repo), REASON);
    repo.commit().onMain((main) => main.append('README.md', 'More.\n'));
    repo.sh("git rebase -q main && agent-gate log 'The lead agreed'");

    const report = await judged(repo);
    expect([report.verdict, report.done, report.waived.length]).toEqual(['pass', true, 3]);
    for (const format of [formatText, formatMarkdown, formatSarif]) expect(format(report)).toContain(REASON);
    expect(repo.sh('agent-gate report --static -o -')).toContain(REASON);

    const later = await judged(stray(repo));
    expect(later.rules).toEqual(['scope.outside error', 'verify.incomplete error']);
  });

  test.each(['warning', 'review'])(
    'it closes the handoffs that it showed, as a %s, and no later one',
    async (level) => {
      const policy = { [CONFIG]: { rules: { 'task.blocked': level } } };
      const repo = stray(fix(signing(contract({ budget: { files: 1 } }), policy)));
      const request = requestFor(repo, STATIC);
      await handOff(repo.dir, { reason: 'The label has to move' });
      expect(formatText(await judged(repo, STATIC))).toContain('agent-gate waive --key FILE');
      const confirm = async () => Boolean(await handOff(repo.dir, { reason: 'Refunds are missing' }));
      const { entries } = await waive({ ...request, confirm }, REASON);
      expect(entries).toHaveLength(1);

      const [later, ...others] = (await judged(repo, STATIC)).findings.filter(({ rule }) => rule === 'task.blocked');
      expect([later.message, others]).toEqual([expect.stringContaining('Refunds'), []]);
      repo.sh(`rm ${later.path}`);
      expect((await judged(repo, STATIC)).rules).toEqual([]);
    },
  );

  test('an approval is no waiver, and a waiver approves no contract', async () => {
    const repo = stray(fix(signing(contract({ tests: { may_change: [SPEC] } }))));
    await waive(requestFor(repo, STATIC), REASON);
    expect((await judged(repo, STATIC)).contracts[0].trust).toBe('branch');
    repo.sh('rm -r .agent-gate/approvals');
    await approve(requestFor(repo, STATIC));
    expect((await judged(repo, STATIC)).rules).toEqual(['scope.outside error']);
  });

  test('a failing command and an edited contract stay', async () => {
    const repo = stray(touch(signing())).append('.agent-gate/contracts/task.yaml', ' ');
    repo.replace('.agent-gate/contracts/task.yaml', 'src/loans/**', 'src/**');
    const shown = await shownBeforeWaiving(repo);
    expect(shown.errors.map(({ rule }) => rule)).toEqual(['contract.modified', 'verify.failed']);
    expect((await judged(repo)).rules).toEqual(['contract.modified error', 'verify.failed error']);
  });

  test('a reason is needed, and cannot be edited afterwards', async () => {
    const repo = stray(fix(signing()));
    await expect(waive(requestFor(repo, STATIC), ' ')).rejects.toThrow('Say why');
    const { path } = await waive(requestFor(repo, STATIC), REASON);
    const { verdict, notes } = await judged(repo.replace(path, REASON, 'All of it is fine'), STATIC);
    expect([verdict, notes.join()]).toEqual(['fail', expect.stringContaining('edited or renamed')]);
  });

  test('a forged stored result gets no more signed than it shows', async () => {
    const repo = signing().replace(SOURCE, '(daysLate + 1) * 25', 'daysLate * 30').replace(SPEC, '50', '60');
    await judged(repo, { lastCheck: 'keep' });
    repo.sh("sed -i 's/only with this change/as ever, with this change/' ../home/.cache/agent-gate/last-check/*.json");
    const shown = await shownBeforeWaiving(repo);
    expect([shown.reuse, shown.findings.at(-1).message]).toEqual([
      expect.any(String),
      expect.stringContaining('as ever'),
    ]);
    expect((await judged(repo)).rules).toEqual(['verify.incomplete error']);
  });
});

describe('by comment', () => {
  test('the printed code waives, and neither a review nor an approving comment does', async () => {
    const policy = { protected: [SOURCE], require_contract: { branches: ['**'], approved: true } };
    const repo = stray(fix(library({ [CONFIG]: policy }).freeze(contract())));
    const first = await judged(repo, STATIC);
    expect(formatMarkdown(first)).toMatch(
      RegExp(`/agent-gate waive ${first.waiver} REASON.*may change: src/loans`, 's'),
    );
    expect(formatText(first)).toMatch(/list a signer first\): \/agent-gate waive \w+ REASON\n$/);
    expect(formatText(first)).not.toContain('--key');
    for (const codes of ['all', [first.waiver]]) {
      expect((await judged(repo, saying([{ by: 'lead', codes }], []))).verdict).toBe('fail');
    }
    const { verdict, waived } = await judged(repo, waiving(first.waiver));
    expect([verdict, waived.map(({ rule }) => rule)]).toEqual([
      'pass',
      ['scope.outside', 'contract.unapproved', 'gate.modified'],
    ]);

    const later = await judged(repo.append(OTHER, '// More.\n'), waiving(first.waiver));
    expect([later.verdict, later.notes.at(-1)]).toEqual([
      'fail',
      'What lead waived does not match the change as it is now.',
    ]);
  });

  test.each([
    [`/agent-gate waive ${CODE} It moved`, 'It moved'],
    [`Fine.\r\n/AGENT-GATE WAIVE ${CODE.toUpperCase()}: \`fee()\` moved,\r\nas agreed`, '`fee()` moved, as agreed'],
    [`/agent-gate waive ${CODE}\n\nIt moved\n/agent-gate approve ${CODE}`, 'It moved'],
    [`/agent-gate waive ${CODE}`, undefined],
    [`/agent-gate waive ${CODE} REASON`, undefined],
    [`> /agent-gate waive ${CODE} It moved`, undefined],
    [`\`/agent-gate waive ${CODE} It moved\``, undefined],
    [`Do not say /agent-gate waive ${CODE} It moved`, undefined],
  ])('%j gives the reason %j', async (body, reason) => {
    const { waives, problem } = await commandsIn(body);
    expect([waives, problem !== undefined]).toEqual(reason ? [[{ code: CODE, reason }], false] : [[], true]);
  });
});

test('a person is never told to hand off, and whoever reads a pipe is told both ways', async () => {
  const report = await judged(stray(touch(library().freeze(contract()))));
  const remedies = (reader) => reportFor(reader, report).findings.map(({ remedy }) => remedy);
  expect(remedies('person')).toEqual([
    expect.stringMatching(/waive it\.$/),
    expect.stringContaining('edit the contract'),
  ]);
  expect(formatMarkdown(report)).not.toContain('handoff');
  expect(remedies('agent').join()).not.toContain('waive');
  expect(remedies('unknown')[0]).toMatch(/a person can waive it.*agent-gate handoff/);
});
