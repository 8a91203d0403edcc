// The options of mocha that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { JAVASCRIPT_RUNNERS, manifestKey, NODE_VARIABLES } from '../../languages/javascript/runner-settings.ts';

const SETTINGS: RunnerSettings = {
  name: 'mocha',
  family: JAVASCRIPT_RUNNERS,
  command: /^(_|ts-|electron-)?mocha(?= |$)/,
  options: {
    match: [POSITIONAL],
    exclude: ['ignore'],
    only: ['grep', 'fgrep'],
    load: ['require', 'file', 'import', 'loader'],
    lenient: ['invert', 'dry-run', 'pass-on-failing-test-suite', 'help', 'version'],
    strict: ['forbid-only', 'forbid-pending', 'check-leaks', 'fail-zero', 'recursive'],
    ceiling: ['retries'],
    config: ['config', 'opts'],
  },
  aliases: {
    spec: POSITIONAL,
    exclude: 'ignore',
    g: 'grep',
    f: 'fgrep',
    i: 'invert',
    r: 'require',
    R: 'reporter-name',
    reporter: 'reporter-name',
  },
  switches: ['b', 'c', 'full-trace', 'sort'],
  collects: /^test\/[^/]+$/,
  descendsWith: 'recursive',
  sources: [
    {
      names: [
        ...['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map((end) => `.mocharc.${end}`),
        'test/mocha.opts',
      ],
    },
    manifestKey('mocha'),
  ],
  variables: [...NODE_VARIABLES, 'MOCHA_OPTIONS'],
  patternsStartAtRun: /mocha\.opts$/,
};

export const CONFIG: ToolConfig = { runners: [SETTINGS], selfLoadingFiles: [/(^|\/)\.mocharc\.c?js$/] };
