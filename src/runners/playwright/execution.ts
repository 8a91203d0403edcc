import { keepInstalled } from '../../execution/cache-isolation.ts';
import { absolutePaths, patternOfTitles } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JAVASCRIPT_FILE } from '../../languages/javascript/execution.ts';
import { nodeProbe } from '../../toolchains/node/runner-probe.ts';
import entry from './probe/playwright-entry.cjs?raw';
import reporter from './probe/playwright-reporter.cjs?raw';

const IMPORTS_PLAYWRIGHT = /['"](@playwright\/test|playwright\/test)['"]/;

export const EXECUTION: ToolExecution = {
  probe: nodeProbe('playwright-entry.cjs', { 'playwright-entry.cjs': entry, 'playwright-reporter.cjs': reporter }),
  selector: {
    call: /(^| )playwright test(?= |$)/,
    files: JAVASCRIPT_FILE,
    filterOptions: ['-g', '--grep', '--grep-invert', '--shard', '--max-failures'],
    filterSwitches: ['-x', '--last-failed', '--only-changed'],
    otherSwitches: /^--(headed|quiet|forbid-only|fully-parallel|fail-on-flaky-tests|pass-with-no-tests|no-.*)$/,
    // Playwright takes a path as a regular expression.
    select: (selection) => [patternOfTitles(absolutePaths(selection))],
    // `--project` takes all the words that follow it.
    selectsFirst: true,
    directCommand: {
      projectFiles: ['package.json'],
      commandFor: ({ source }) =>
        IMPORTS_PLAYWRIGHT.test(source) ? { command: 'npx --no -- playwright test', isCertain: true } : undefined,
    },
  },
  isolation: {
    // Playwright keeps each test file that it has compiled.
    redirected: ['PWTEST_CACHE_DIR'],
    prepare: () => keepInstalled('PLAYWRIGHT_BROWSERS_PATH', 'ms-playwright'),
  },
};
