// JavaScript runners that are told little but which files to run.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { CONVENTIONAL_TEST_FILE, JAVASCRIPT_RUNNERS } from '../../languages/javascript/runner-settings.ts';

const SETTINGS: RunnerSettings = {
  name: 'the test runner',
  family: JAVASCRIPT_RUNNERS,
  command: /^(tap|tape|borp|uvu|jasmine|lab|qunit|(bun|deno|ng) test|cypress run)(?= |$)/,
  options: {
    match: [POSITIONAL],
    within: ['files', 'include'],
    exclude: ['exclude', 'ignore'],
    only: ['grep', 'filter', 'test-name-pattern', 'spec'],
    lenient: ['only', 'invert', 'update-snapshots', 'allow-incomplete-coverage', 'allow-empty-coverage'],
  },
  aliases: { g: 'grep' },
  rewriteArguments: (args) => args.filter((arg) => arg !== 'run'),
  collects: CONVENTIONAL_TEST_FILE,
  sources: [{ names: ['.taprc', '.borp.yaml', '.borp.yml'] }],
};

export const CONFIG: ToolConfig = { runners: [SETTINGS], opaqueTestPrograms: ['detox'] };
