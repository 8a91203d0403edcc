// The options of AVA that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import {
  CONVENTIONAL_TEST_FILE,
  JAVASCRIPT_RUNNERS,
  manifestKey,
  withScriptEndings,
} from '../../languages/javascript/runner-settings.ts';

const SETTINGS: RunnerSettings = {
  name: 'ava',
  family: JAVASCRIPT_RUNNERS,
  command: /^ava(?= |$)/,
  options: {
    match: ['files'],
    within: [POSITIONAL],
    only: ['match'],
    skip: ['failWithoutAssertions'],
    load: ['require', 'import', 'loader'],
    lenient: ['update-snapshots', 'help', 'version'],
    flags: ['nodeArguments'],
    config: ['config'],
  },
  aliases: { m: 'match', u: 'update-snapshots' },
  switches: ['serial', 'tap', 'fail-fast'],
  harmless: /^failwithoutassertions=true$/,
  collects: CONVENTIONAL_TEST_FILE,
  sources: [{ names: withScriptEndings('ava.config') }, manifestKey('ava')],
};

export const CONFIG: ToolConfig = { runners: [SETTINGS], selfLoadingFiles: [/(^|\/)ava\.config\.\w+$/] };
