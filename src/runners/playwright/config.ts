// The options of Playwright that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import {
  JAVASCRIPT_RUNNERS,
  SUFFIXED_TEST_FILE,
  withScriptEndings,
} from '../../languages/javascript/runner-settings.ts';

const SETTINGS: RunnerSettings = {
  name: 'playwright',
  // No runner of unit tests can take its place.
  family: { ...JAVASCRIPT_RUNNERS },
  command: /^playwright test\b/,
  options: {
    within: [POSITIONAL, 'testDir'],
    exclude: ['testIgnore'],
    only: ['grep', 'shard'],
    skip: ['grepInvert'],
    load: ['globalSetup'],
    lenient: ['pass-with-no-tests', 'update-snapshots', 'ignoreSnapshots', 'list', 'only-changed', 'last-failed'],
    strict: ['forbidOnly', 'failOnFlakyTests'],
    ceiling: ['retries'],
    config: ['config'],
  },
  aliases: { g: 'grep', u: 'update-snapshots', c: 'config' },
  regexOptions: [POSITIONAL],
  anyFolderOptions: ['testIgnore'],
  collects: SUFFIXED_TEST_FILE,
  sources: [{ names: withScriptEndings('playwright.config') }],
  hasProjects: true,
  rootOptions: ['testDir'],
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
