import { expect, test } from 'vitest';
import { FIND_BROWSER, openBrowser } from '../support/browser.ts';
import { contract, fix, library, OTHER, SOURCE, SPEC, stray } from '../support/library.ts';
import { lacks } from '../support/tools.ts';

const MARKUP = '<img src=x onerror=alert(1)></style><b>bold';

function busyRepository() {
  const repo = library().freeze(contract({ goal: `Fines are right ${MARKUP}` }));
  const lesson = repo.sh(
    `agent-gate record WikiEntry --title 'Fines are in cents ${MARKUP}' --source ${SOURCE} --format json`,
  );
  repo.sh(`agent-gate record Decision --title 'Never round a fine' --source ${JSON.parse(lesson).path}`);
  repo.sh(`agent-gate log 'Found the extra day ${MARKUP}' --task T1 --evidence ${SOURCE} --next 'Mend it'`);
  repo.sh("agent-gate handoff 'Is the first day free?'");
  stray(fix(repo)).replace(SPEC, 'assert.equal(fine(2), 50)', 'assert.ok(fine(2) < 99)');
  return repo.write(`src/loans/${'<i>long'.repeat(25)}.js`, '');
}

test('the page is written outside the working tree, unless told otherwise', () => {
  const repo = fix(library().freeze(contract()));
  const path = repo.at('src').sh('agent-gate report');
  expect(repo.read(path)).toContain('Pass: the work is done');
  expect(repo.sh('git status --porcelain')).toBe(`M ${SOURCE}`);
  expect(repo.sh('agent-gate report --static -o -')).not.toMatch(/the work is done|Worklog|Provenance/);
  expect(repo.run('agent-gate report --base nowhere -o page.html').status).toBe(2);
  expect(repo.has('page.html')).toBe(false);
});

test.skipIf(lacks(FIND_BROWSER))('the page shows the whole change in a browser', async () => {
  const url = `file://${busyRepository().sh('agent-gate report')}`;
  const page = await openBrowser();
  const requests = [];
  await page.on('request', (request) => requests.push(request.url())).goto(url);
  const text = async (selector) => (await page.locator(selector).allTextContents()).join('\n');

  expect(await text('h1')).toBe('Fail');
  expect(await text('#tasks')).toMatch(/T1.*node --test \(exit 0, 2 passed/s);
  expect(await text('#findings del')).toContain('assert.equal(fine(2), 50)');
  expect(await text('#findings ins')).toContain('fine(2) < 99');
  expect(await text(`#files tr:has-text("${OTHER}")`)).toContain('outside the scope');
  expect(await text(`#files tr:has-text("${SOURCE}")`)).toContain('in T1');
  expect(await text('#worklog li')).toMatch(/first day free.*Found the extra day/s);
  expect(await text('svg g.stale')).toMatch(/^(?=.*fine\.js)(?=.*in cents)(?=.*Never round)/s);

  expect(await text('#tasks h3')).toContain(MARKUP);
  expect(await page.locator('img, b, i, script').count()).toBe(0);
  expect(requests).toEqual([url]);

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
