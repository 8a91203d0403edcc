import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { lacks, NODE_24 } from '../support/tools.ts';
import { inCheckout, listed, withRunners } from './checkout.ts';

const suite = (imports) => `${imports}
describe('fines', () => {
  it('grows', () => {});
  it('grows', () => {});
  it('is capped', () => { throw new Error('too much'); });
  it.skip('is waived', () => {});
});
`;
const RESULTS = [
  'failed test/a.test.js fines > is capped',
  'passed test/a.test.js fines > grows',
  'passed test/a.test.js fines > grows',
  'skipped test/a.test.js fines > is waived',
];
const NODE_TEST = "const { describe, it, test } = require('node:test');";

function project(script, files) {
  const manifest = { name: 'library', scripts: { test: script } };
  return withRunners(repository({ 'package.json': manifest, 'test/a.test.js': suite(''), ...files }));
}

async function expectResults(checkout, command) {
  const run = await checkout.run(command);
  expect(listed(run), `${command}\n${run.output}`).toEqual(RESULTS);
  expect(run.unfinished, command).toEqual([]);
  expect(run.tests.find(({ status }) => status === 'failed').message).toContain('too much');
  return run;
}

describe.each([
  ['this Node', process.execPath],
  ['Node 24', NODE_24],
])('node:test on %s', (_, node) => {
  const it = test.skipIf(lacks(`${node} --version`));
  const on = (repo, use) => inCheckout(repo, use, { env: { PATH: `${dirname(node)}:${repo.env.PATH}` } });

  it('is watched however it is started, and keeps its reporters', () =>
    on(
      project('node --test', { 'test/a.test.js': suite(NODE_TEST), Makefile: 'check:\n\tnode --test\n' }),
      async (checkout) => {
        for (const command of [
          'make check',
          'node test/a.test.js',
          `${node} --test`,
          'NODE_OPTIONS=--no-warnings node --test',
        ]) {
          await expectResults(checkout, command);
        }
        const reporters = '--test-reporter=dot --test-reporter-destination=stdout --test-reporter=junit';
        const run = await expectResults(
          checkout,
          `node --test ${reporters} --test-reporter-destination=a.xml; cat a.xml`,
        );
        expect(run.output).toMatch(/\.\.X.*<testcase/s);
      },
    ));

  it('tells of a file that stops early, fails to load or has no tests', () => {
    const files = {
      'stop.js': 'module.exports = () => process.exit(0);\n',
      'test/a.test.js': `${NODE_TEST} test('one', require('../stop.js'));`,
      'test/b.test.js': "require('./missing.js');",
      'test/c.test.js': 'process.exit(0);',
    };
    return on(project('', files), async (checkout) => {
      const run = await checkout.run('node --test');
      expect(listed(run)).toEqual(['failed test/b.test.js', 'passed test/a.test.js', 'passed test/c.test.js']);
      expect(run.unfinished).toEqual(['test/a.test.js stopped before all of its tests had run.']);
    });
  });

  it('leaves out a run that a test starts', () => {
    const files = {
      'inner.js': `${NODE_TEST} test('inner', () => { throw new Error(); });`,
      'test/a.test.js': `${NODE_TEST} test('outer', () => {
        require('node:child_process').spawnSync('node', ['--test', 'inner.js'], { env: { ...process.env, NODE_TEST_CONTEXT: undefined } });
        require('node:assert').equal(process.env.NODE_OPTIONS, undefined);
      });`,
    };
    return on(project('', files), async (checkout) =>
      expect(listed(await checkout.run('node --test'))).toEqual(['passed test/a.test.js outer']),
    );
  });

  it('watches mocha', () =>
    on(project('true && mocha --reporter dot'), async (checkout) => {
      expect((await expectResults(checkout, 'npm test')).output).not.toContain('grows');
      await expectResults(checkout, 'node_modules/.bin/mocha --no-deprecation --parallel --jobs 2');
    }));

  it('watches jest', () =>
    on(
      project('jest --json --outputFile=out.json; cat out.json', { '.npmrc': 'node-options=--no-warnings\n' }),
      async (checkout) => {
        expect((await expectResults(checkout, 'npm test')).output).toContain('"numFailedTests":1');
      },
    ));

  it('watches vitest', () => {
    const config = "export default { test: { globals: true, reporters: ['junit'], outputFile: 'out.xml' } };";
    return on(project('', { 'vitest.config.mjs': config }), async (checkout) => {
      const vitest = 'node_modules/.bin/vitest run';
      expect((await expectResults(checkout, `${vitest}; cat out.xml`)).output).toContain('<testcase');
      const run = await expectResults(checkout, `${vitest} --reporter json --outputFile out.json; cat out.json`);
      expect(run.output).toContain('"numFailedTests":1');
    });
  });
});

test.skipIf(lacks(`${NODE_24} --version`))(
  "node:test's coverage, permissions and shared process work as they do unwatched",
  () =>
    inCheckout(project('', { 'test/a.test.js': suite(NODE_TEST) }), async (checkout) => {
      await expectResults(checkout, `${NODE_24} --test --test-isolation=none`);
      expect((await expectResults(checkout, `${NODE_24} --test --experimental-test-coverage`)).output).not.toContain(
        '.cjs',
      );
      const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? 'permission' : 'experimental-permission';
      expect(await checkout.run(`node --${flag} -e 0 && ${NODE_24} --permission -e 0`)).toMatchObject({ exitCode: 0 });
    }),
);

test('vitest loads an installed set-up file in a browser-like environment', () => {
  const files = {
    'vitest.config.mjs': `export default { test: { globals: true, environment: './page.mjs',
      setupFiles: ['mocha/package.json'], server: { deps: { inline: true } } } };`,
    'page.mjs': "export default { name: 'page', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };",
  };
  return inCheckout(project('', files), (checkout) => expectResults(checkout, 'node_modules/.bin/vitest run'));
});

test('both runs of a compound script count', () =>
  inCheckout(
    project('', { 'test/a.test.js': suite(NODE_TEST), 'spec/b.js': "it('other', () => {});" }),
    async (checkout) => {
      const run = await checkout.run('node --test test/a.test.js; node_modules/.bin/mocha spec');
      expect(listed(run)).toEqual([...RESULTS, 'passed spec/b.js other'].sort());
      expect(run.runners.toSorted()).toEqual(['mocha', 'node:test']);
    },
  ));

test.each([
  ['mocha', 'process.exit(0);'],
  ['mocha', "it('one', () => {}); it('two', () => process.exit(0));"],
  ['mocha', "it('one', () => {}); it.only('two', () => {});"],
  ['jest', "it('one', () => process.exit(0));"],
])('%s is seen to stop early: %s', (runner, text) =>
  inCheckout(project('', { 'test/a.test.js': text }), async (checkout) => {
    const run = await checkout.run(`node_modules/.bin/${runner}`);
    expect(run).toMatchObject({ exitCode: 0, unfinished: [`${runner} stopped before all of its tests had run.`] });
  }),
);

test.each(['jest', 'vitest run'])('%s tells of a file that does not load', (runner) =>
  inCheckout(project('', { 'test/a.test.js': "throw new Error('broken');" }), async (checkout) => {
    const { tests } = await checkout.run(`node_modules/.bin/${runner}`);
    expect(tests).toMatchObject([{ file: 'test/a.test.js', name: '', status: 'failed' }]);
    expect(tests[0].message).toContain('broken');
  }),
);

test('jest with nothing to run has not stopped early', () =>
  inCheckout(project(''), async (checkout) => {
    const run = await checkout.run('node_modules/.bin/jest --passWithNoTests nothing');
    expect(run).toMatchObject({ exitCode: 0, runners: ['jest'], unfinished: [] });
  }));
