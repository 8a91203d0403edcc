// The options of jest that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import {
  JAVASCRIPT_RUNNERS,
  manifestKey,
  NODE_VARIABLES,
  withScriptEndings,
} from '../../languages/javascript/runner-settings.ts';
import { findMockedPackage } from './mocks.ts';

const SETTINGS: RunnerSettings = {
  name: 'jest',
  emptyRunOption: 'passWithNoTests',
  family: JAVASCRIPT_RUNNERS,
  command: /^(jest|(react-scripts|craco) test)\b(?!-)/,
  options: {
    match: ['testMatch', 'testRegex'],
    within: [POSITIONAL, 'roots', 'rootDir', 'testPathPatterns'],
    exclude: ['testPathIgnorePatterns', 'modulePathIgnorePatterns'],
    only: ['testNamePattern', 'selectProjects', 'shard'],
    skip: [
      'ignoreProjects',
      'runner',
      'testRunner',
      'testResultsProcessor',
      'filter',
      'changedSince',
      'findRelatedTests',
    ],
    load: [
      'setupFiles',
      'setupFilesAfterEnv',
      'globalSetup',
      'globalTeardown',
      'testEnvironment',
      'testSequencer',
      'reporters',
      'transform.*',
      'require',
      'import',
    ],
    redirect: ['moduleNameMapper'],
    lenient: [
      'passWithNoTests',
      'updateSnapshot',
      'onlyChanged',
      'onlyFailures',
      'lastCommit',
      'listTests',
      'showConfig',
      'clearCache',
      'help',
      'version',
      'automock',
    ],
    floor: ['coverageThreshold.*', 'testFailureExitCode'],
    config: ['config'],
  },
  aliases: {
    t: 'testNamePattern',
    u: 'updateSnapshot',
    o: 'onlyChanged',
    f: 'onlyFailures',
    c: 'config',
    testPathPattern: 'testPathPatterns',
  },
  switches: [
    'i',
    'runInBand',
    'forceExit',
    'detectOpenHandles',
    'runTestsByPath',
    'json',
    'watchAll',
    'collectCoverage',
  ],
  regexOptions: [POSITIONAL, 'testRegex', 'testPathPatterns', 'testPathIgnorePatterns', 'modulePathIgnorePatterns'],
  harmless: /^(test)?runner=.*jest-(circus|jasmine2)/,
  collects: /(^|\/)__tests__\/|(^|[./])(test|spec)\.[cm]?[jt]sx?$/,
  hasProjects: true,
  sources: [{ names: [...withScriptEndings('jest.config'), 'jest.config.json'] }, manifestKey('jest')],
  variables: NODE_VARIABLES,
  rootOptions: ['rootDir'],
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  selfLoadingFiles: [/(^|\/)(jest\.config|setupTests)\.\w+$/],
  fileChecks: [{ files: /(^|\/)__mocks__\//, inspect: findMockedPackage }],
};
