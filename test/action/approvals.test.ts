import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { connector } from '../../src/action/api.ts';
import { commandsIn } from '../../src/action/approval-command.ts';
import { readApprovals } from '../../src/action/approvals.ts';
import { COMMENT_MARKER } from '../../src/action/publish.ts';
import { DEFAULT_POLICY } from '../../src/model/policy.ts';
import { NO_SPECS, pullFields, standIn } from './github.ts';
import { BOT, REPOSITORY, TOKEN } from './stand-in.mjs';

const [HEAD, OLD] = ['a'.repeat(40), 'b'.repeat(40)];
const [CODE, OTHER] = ['0123456789abcdef'.repeat(2), 'f'.repeat(32)];
const COMMAND = `/agent-gate approve ${CODE}`;
const PERMISSIONS = { lead: 'write', boss: 'admin', agent: 'write', guest: 'read', [BOT]: 'write' };
const review = (state, more) => ({ by: 'lead', state, commit: HEAD, ...more });
const approved = (more) => review('APPROVED', more);
const said = (more) => ({ by: 'lead', body: COMMAND, ...more });
const chatter = Array.from({ length: 4 }, () => ({ by: 'guest', body: 'Nice' }));

async function approvalsOn({ approvers = [], ...given }) {
  const github = await standIn({ permissions: PERMISSIONS, ...given });
  const api = await connector({ apiUrl: github.apiUrl, repository: REPOSITORY }, TOKEN)();
  return { ...(await readApprovals(api, pullFields(HEAD), { ...DEFAULT_POLICY, approvers })), github };
}

describe.skipIf(NO_SPECS)('on a pull request', () => {
  const pushed = (at) => [...chatter.map(() => ({ event: 'locked', at: 1 })), { event: 'head_ref_force_pushed', at }];

  test.each([
    ['a review of the head', { reviews: [approved()] }, 'all'],
    ["an admin's review", { reviews: [approved({ by: 'boss' })] }, 'all'],
    ['a review and later remarks', { reviews: [approved(), review('COMMENTED'), review('PENDING')] }, 'all'],
    ['a change of mind', { reviews: [review('CHANGES_REQUESTED'), review('DISMISSED'), approved()] }, 'all'],
    ['a review after a force push', { reviews: [approved()], timeline: pushed(9) }, 'all'],
    ['a comment on the third page', { comments: [...chatter, said()] }, [CODE]],
    ['a comment before a force push', { comments: [said()], timeline: pushed(11) }, [CODE]],
    ['a comment after an objection', { comments: [said()], reviews: [review('CHANGES_REQUESTED', { at: 9 })] }, [CODE]],
    ['a listed author', { comments: [said({ by: 'agent' })], approvers: ['agent'] }, [CODE]],
  ])('%s counts', async (_, given, codes) => {
    expect((await approvalsOn(given)).approvals).toMatchObject([{ codes }]);
  });

  test.each([
    ['a dismissed review', { reviews: [review('DISMISSED')] }],
    ['a superseded review', { reviews: [approved(), review('COMMENTED'), review('CHANGES_REQUESTED')] }],
    ['a review by a deleted account', { reviews: [approved({ by: null })] }],
    ['a review of an older commit', { reviews: [approved({ commit: OLD })] }, /earlier commit/],
    ['a review that was pointed at a new head', { reviews: [approved()], timeline: pushed(11) }, /force push/],
    ['a review in the second of a force push', { reviews: [approved()], timeline: pushed(10) }, /force push/],
    [
      'a review from before its base was merged',
      { reviews: [approved()], timeline: [{ event: 'automatic_base_change_succeeded', at: 11 }] },
      /base/,
    ],
    ['a review of another base', { reviews: [approved()], timeline: [{ event: 'base_ref_changed', at: 11 }] }, /base/],
    ["a reader's review", { reviews: [approved({ by: 'guest' })] }, /no write permission/],
    ["a stranger's comment", { comments: [said({ by: 'nobody' })] }, /no write permission/],
    ['a listed reader', { comments: [said({ by: 'guest' })], approvers: ['guest'] }, /no write permission/],
    ["the author's comment", { comments: [said({ by: 'agent' })] }, /opened the pull request/],
    ['a writer who is not listed', { reviews: [approved()], approvers: ['boss'] }, /not among/],
    ["a bot's review", { reviews: [approved({ by: BOT })] }, /only a person/],
    ['an edited comment', { comments: [said({ edited: 11 })] }, /edited/],
    [
      'a comment before an objection',
      { comments: [said()], reviews: [review('CHANGES_REQUESTED', { at: 11 })] },
      /afterwards/,
    ],
    ['a quotation', { comments: [said({ body: `> ${COMMAND}` })] }, /no line of it/],
    [
      "the gate's own comment, under a person's token",
      { comments: [said({ body: `${COMMENT_MARKER}\n\n${COMMAND}` })] },
    ],
  ])('%s does not count', async (_, given, why) => {
    const { approvals, notes } = await approvalsOn(given);
    expect([approvals, notes]).toEqual([[], why ? [expect.stringMatching(why)] : []]);
  });

  test.each(['spent', 'secondary', 'broken', 'unavailable'])(
    'a read is repeated after the reply "%s"',
    async (reply) => {
      const { approvals, github } = await approvalsOn({
        comments: [said()],
        faults: [{ on: 'permission', reply, times: 1 }],
      });
      expect(approvals).toHaveLength(1);
      expect(github.exchanges.filter(({ route }) => route.endsWith('permission'))).toHaveLength(2);
    },
  );

  test.each(['reviews', 'timeline', 'events', 'comments', 'permission'])(
    'nothing counts if %s cannot be read',
    async (on) => {
      const given = { reviews: [approved()], comments: [said()], faults: [{ on, reply: 'readOnly' }] };
      await expect(approvalsOn(given)).rejects.toThrow(/not accessible/);
    },
  );
});

test.each([
  [COMMAND, [CODE]],
  [`Fine by me.\r\n${COMMAND} ${OTHER}  \r\nThanks!`, [CODE, OTHER]],
  [`  ${COMMAND.toUpperCase()}, ${OTHER}.`, [CODE, OTHER]],
  [`/agent-gate approve\u00a0${CODE}\n${OTHER}`, [CODE, OTHER]],
  [`> ## Needs review\n\n${COMMAND}`, [CODE]],
  [`Do not write ${COMMAND} yet`, []],
  [`\`${COMMAND}\``, []],
  [`\`\`\`\n${COMMAND}\n\`\`\``, []],
  [`    ${COMMAND}`, []],
  [`<!--\n${COMMAND}\n-->`, []],
  [`> They wrote:\n> ${COMMAND}`, []],
  [COMMAND.slice(0, -1), []],
  [`${COMMAND}0`, []],
])('the codes in %j', async (body, codes) => {
  expect((await commandsIn(body)).approves).toEqual(codes);
});

test('a quotation never approves, whatever surrounds the command', async () => {
  const line = fc.constantFrom('', '```', '~~~', '<!--', '-->', '<div>', '- x', '# x', '`', '[x]: y', '    x', COMMAND);
  const quoted = async (lines) => {
    expect((await commandsIn(lines.map((text) => `> ${text}`).join('\n'))).approves).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.array(line), quoted), { seed: 5, numRuns: 300 });
});
