// The options of vitest that bear on the tests, and where they can be set.

import { dig } from '../../config-diff/formats/data.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import {
  JAVASCRIPT_RUNNERS,
  NODE_VARIABLES,
  SUFFIXED_TEST_FILE,
  withScriptEndings,
} from '../../languages/javascript/runner-settings.ts';

const SETTINGS: RunnerSettings = {
  name: 'vitest',
  emptyRunOption: 'passWithNoTests',
  family: JAVASCRIPT_RUNNERS,
  command: /^vitest(?! (bench|init|list))( run| watch)?(?= |$)/,
  options: {
    match: ['include'],
    within: [POSITIONAL, 'dir', 'root'],
    exclude: ['exclude'],
    only: ['testNamePattern', 'project', 'shard'],
    skip: ['runner', 'onUnhandledError'],
    load: ['setupFiles', 'globalSetup', 'environment', 'reporters', 'require', 'import'],
    redirect: ['alias', 'resolve.alias'],
    lenient: [
      'passWithNoTests',
      'allowOnly',
      'dangerouslyIgnoreUnhandledErrors',
      'update',
      'changed',
      'typecheck.ignoreSourceErrors',
      'help',
      'version',
    ],
    strict: ['expect.requireAssertions', 'typecheck.enabled'],
    floor: ['coverage.thresholds.*'],
    ceiling: ['retry'],
    config: ['config'],
  },
  aliases: { t: 'testNamePattern', u: 'update', c: 'config', r: 'root', typecheck: 'typecheck.enabled' },
  switches: ['run', 'globals', 'ui', 'dom'],
  regexOptions: [POSITIONAL],
  collects: SUFFIXED_TEST_FILE,
  sources: [
    { names: withScriptEndings('vitest.config') },
    { names: withScriptEndings('vite.config'), part: (data) => dig(data, 'test'), isFallback: true },
    {
      names: [...withScriptEndings('vitest.workspace'), 'vitest.workspace.json'],
      part: (data) => [{ projects: dig(data, 'projects') }],
    },
  ],
  hasProjects: true,
  variables: NODE_VARIABLES,
  rootOptions: ['root', 'dir'],
};

export const CONFIG: ToolConfig = { runners: [SETTINGS], selfLoadingFiles: [/(^|\/)vitest\.config\.\w+$/] };
