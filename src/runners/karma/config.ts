// The options of Karma that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import {
  CONVENTIONAL_TEST_FILE,
  JAVASCRIPT_RUNNERS,
  withScriptEndings,
} from '../../languages/javascript/runner-settings.ts';

const SETTINGS: RunnerSettings = {
  name: 'karma',
  family: JAVASCRIPT_RUNNERS,
  command: /^karma(?= |$)/,
  options: { match: ['files', 'files.pattern'], exclude: ['exclude'] },
  collects: CONVENTIONAL_TEST_FILE,
  sources: [{ names: withScriptEndings('karma.conf') }],
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
