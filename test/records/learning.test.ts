import { expect, test } from 'vitest';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { dismiss } from '../../src/records/commands/dismiss.ts';
import { quarantine } from '../../src/records/commands/maintenance.ts';
import { promote } from '../../src/records/commands/promote.ts';
import { unreadExperiences } from '../../src/records/learning/unread.ts';
import { formatPromotion } from '../../src/report/record-detail.ts';
import { BUNDLE, experience, linted, page, project, wiki } from './support.ts';

test('an experience is unread until it is cited or dismissed, however old it is', async () => {
  const folder = project({
    ...Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}.md`, experience({ title: `Attempt ${n}` })])),
    'later.md': wiki('Later', 'See [this](4.md).', { generated: { by: 'a/1', at: '2030-01-01' } }),
  });
  const unread = async () => (await unreadExperiences(folder.dir)).map(({ id }) => id);
  expect(await unread()).toEqual(['1', '2', '3']);
  await addRecord(folder.dir, { type: 'WikiEntry', title: 'Learned', fields: { evidence: 'Attempt 1' } });
  await dismiss(folder.dir, { experiences: ['Attempt 2'], reason: 'Routine' });
  expect([await unread(), await linted(folder)]).toEqual([['3'], []]);
  await quarantine(folder.dir, ['Learned'], {});
  expect(await unread()).toEqual(['1', '3']);
  await expect(dismiss(folder.dir, { experiences: ['3'] })).rejects.toThrow('--reason');
  await expect(dismiss(folder.dir, { experiences: ['2'], reason: 'Again' })).rejects.toThrow('already');
  await expect(dismiss(folder.dir, { experiences: ['later'], reason: 'No' })).rejects.toThrow('is a WikiEntry');
});

const evaluation = (decision, day) =>
  page({ type: 'SkillEvaluation', title: 'Trial', proposal: 'proposal', decision, timestamp: `2026-03-0${day}` });
const SKILL = {
  'skill.md': page({ type: 'AgentSkill', title: 'Round once', version: '1', status: 'experimental' }),
  'proposal.md': page({ type: 'SkillProposal', title: 'P', status: 'draft', target_skill: 'skill', based_on: 'a' }),
  'a.md': experience({ status: 'failure' }),
};

test('a rejection stands until a later evaluation accepts the proposal', async () => {
  const folder = project({ ...SKILL, '1.md': evaluation('accepted', 1), '2.md': evaluation('rejected', 2) });
  await expect(promote(folder.dir, 'P')).rejects.toThrow('rejected by the evaluation');
  await expect(promote(folder.write(`${BUNDLE}/3.md`, evaluation('inconclusive', 3)).dir, 'P')).rejects.toThrow('2.md');
  expect((await promote(folder.write(`${BUNDLE}/4.md`, evaluation('accepted', 4)).dir, 'P')).evaluations).toHaveLength(
    4,
  );
  expect(folder.read(`${BUNDLE}/skill.md`)).toContain('status: active');
});

test('promote tells how tasks went with and without the skill, and refuses one in quarantine', async () => {
  const folder = project({
    ...SKILL,
    'b.md': experience({ status: 'failure', contract: 'fines', skills: ['skill'] }),
    'c.md': experience({ status: 'success', contract: 'fines', timestamp: '2026-03-02' }),
    'd.md': experience({ status: 'partial', skill_used: 'skill' }),
    'e.md': experience({ status: 'observation' }),
  });
  expect(
    formatPromotion(await promote(folder.dir, 'P'))
      .split('\n')
      .slice(2, 4),
  ).toEqual([
    'With the skill: 1 of 2 tasks succeeded, 1 partly, 0 failed.',
    'Without the skill: 0 of 1 task succeeded, 0 partly, 1 failed.',
  ]);
  await quarantine(folder.dir, ['skill'], {});
  await expect(promote(folder.dir, 'P')).rejects.toThrow('is quarantined');
});
