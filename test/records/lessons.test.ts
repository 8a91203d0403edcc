import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { quarantine, seal } from '../../src/records/commands/maintenance.ts';
import { relevantLessons } from '../../src/records/search/lessons.ts';
import { userFolder } from '../../src/system/user-folder.ts';
import { scratch } from '../support/repo.ts';
import { BUNDLE, experience, page, project, wiki, worklog } from './support.ts';

const about = (path) => ({ sources: [{ resource: `../../${path}` }] });
const found = async ({ dir }, query) => (await relevantLessons(dir, { limit: 10, ...query })).map(({ id }) => id);
const skill = (title, status) => page({ type: 'AgentSkill', title, version: '1', status }, 'Keep cents to the end.');
const RECORDS = {
  'cents.md': wiki('Money is integer cents', 'Never floats: round once.', about('src/cart/total.js')),
  'icon.md': wiki('The icon is teal', 'Design chose it.', about('src/cart/icon.js')),
  'discount.md': wiki('A discount defaults to zero', 'Else it is NaN.', { sources: [{ resource: 'verdict.md' }] }),
  'verdict.md': experience({ title: 'Check of coupons: fail', verdict: 'fail', paths: ['src/promo/coupon.js'] }),
  'entry.md': worklog({ title: 'Money in cents', evidence: ['src/cart/total.js'] }),
  'active.md': skill('Print receipts last', 'active'),
  'trial.md': skill('Print receipts first', 'experimental'),
};

beforeEach(() => void vi.stubEnv('XDG_CACHE_HOME', scratch().dir));
afterEach(() => vi.useRealTimers().unstubAllEnvs());

test.each([
  [{ paths: ['src/cart/total.js'] }, ['cents']],
  [{ words: ['Fix the rounding of money'], paths: ['src/cart/**'] }, ['cents', 'icon']],
  [{ words: ['Make the icon blue'], paths: ['src/cart/**'] }, ['icon', 'cents']],
  [{ paths: ['src/cart/**', '!src/cart/icon.js'] }, ['cents']],
  [{ paths: ['src/promo/**'] }, ['discount']],
  [{ words: ['It fails at /home/a/shop/src/cart/total.js:12:5'] }, ['cents']],
  [{ words: ['Print the receipt'] }, ['active']],
  [{ paths: ['src/cart'], except: ['cents'] }, ['icon']],
  [{ words: ['Please fix the login page, and add tests'], paths: ['**'] }, []],
  [{ words: ['Ask the design team whether the login page needs a second password box'] }, []],
  [{}, []],
])('%j', async (query, ids) => expect(await found(project(RECORDS), query)).toEqual(ids));

test('nothing retracted is shown, nor what rests on a record that cannot be trusted', async () => {
  const folder = project({ ...RECORDS, 'own.md': experience({ title: 'Icons blur', ...about('src/cart/icon.js') }) });
  const all = async () => (await found(folder, { paths: ['src/cart', 'src/promo'] })).sort();
  expect(await all()).toEqual(['cents', 'discount', 'icon', 'own']);
  await seal(folder.dir);
  folder.append(`${BUNDLE}/own.md`, 'Added later.\n');
  await quarantine(folder.dir, ['verdict'], {});
  folder.write(`${BUNDLE}/icon.md`, RECORDS['icon.md'].replace('active', 'deprecated'));
  folder.write(`${BUNDLE}/decimal.md`, wiki('Money is decimal', '', { supersedes: 'cents' }));
  expect(await all()).toEqual(['decimal']);
});

test('a lesson is stale while its source differs', async () => {
  const folder = project({}, { 'src/a.js': 'one\n' });
  await addRecord(folder.dir, { type: 'WikiEntry', title: 'One', body: 'Not two.', sources: ['src/a.js'] });
  const lessonWith = (text) => relevantLessons(folder.write('src/a.js', text).dir, { paths: ['src/a.js'] });
  expect(await lessonWith('two\n')).toMatchObject([{ title: 'One', text: 'Not two.', stale: true }]);
  expect(await lessonWith('one\n')).toMatchObject([{ stale: false }]);
});

test('a damaged index is built again', async () => {
  const folder = project(RECORDS);
  await found(folder, {});
  const cache = join(userFolder('cache'), 'agent-gate/lessons');
  for (const name of readdirSync(cache)) if (name.endsWith('-lessons')) writeFileSync(join(cache, name), '[1]\n');
  expect(await found(folder, { paths: ['src/cart/total.js'] })).toEqual(['cents']);
});

test('in a large bundle, a new or retired lesson is noticed at once, and any other edit within minutes', async () => {
  const entries = Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`log/${n}.md`, worklog()]));
  const folder = project({ ...RECORDS, ...entries });
  const inCart = async () => (await found(folder, { paths: ['src/cart'] })).sort();
  expect(await inCart()).toEqual(['cents', 'icon']);
  folder.write(`${BUNDLE}/icon.md`, RECORDS['icon.md'].replace('active', 'deprecated'));
  expect(await inCart()).toEqual(['cents']);
  folder.write(`${BUNDLE}/new.md`, wiki('New', '', about('src/cart/new.js')));
  expect(await inCart()).toEqual(['cents', 'new']);
  folder.write(`${BUNDLE}/icon.md`, RECORDS['icon.md']);
  vi.setSystemTime(Date.now() + 6 * 60_000);
  expect(await inCart()).toEqual(['cents', 'icon', 'new']);
});
