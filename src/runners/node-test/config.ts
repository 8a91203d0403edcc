// The options of `node --test` that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { JAVASCRIPT_RUNNERS, NODE_VARIABLES } from '../../languages/javascript/runner-settings.ts';

const SETTINGS: RunnerSettings = {
  name: 'node --test',
  family: JAVASCRIPT_RUNNERS,
  command: /^(node|tsx)(?=( \S+)* --test( |$))/,
  options: {
    match: [POSITIONAL],
    only: ['test-name-pattern', 'test-shard'],
    skip: ['test-skip-pattern', 'test-rerun-failures'],
    load: ['require', 'import', 'loader', 'experimental-loader', 'test-global-setup'],
    lenient: ['test-only', 'test-update-snapshots', 'check', 'help', 'version'],
    floor: ['test-coverage-lines', 'test-coverage-branches', 'test-coverage-functions'],
  },
  aliases: { r: 'require', c: 'check', h: 'help' },
  switches: [
    'test',
    'no-warnings',
    'experimental-test-coverage',
    'test-force-exit',
    'experimental-strip-types',
    'enable-source-maps',
    'expose-gc',
  ],
  collects: /(^|\/)test\/|[._-]test\.\w+$|(^|\/)test(-[^/]+)?\.\w+$/,
  variables: NODE_VARIABLES,
  runsAlone: { files: /\.[cm]?[jt]s$/, takesInterpreterFlags: true },
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
