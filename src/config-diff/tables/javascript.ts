import { dig } from '../formats/data.ts';
import type { ConfigFile, RunnerSettings } from '../runs/runner.ts';

const family = 'JavaScript';
const scripts = (stem: string): string[] => ['js', 'ts', 'mjs', 'cjs', 'mts', 'cts'].map((end) => `${stem}.${end}`);
const manifest = (key: string): ConfigFile => ({ names: ['package.json'], part: (data) => dig(data, key) });
const SUFFIXED = /\.(test|spec)\.[cm]?[jt]sx?$/;
const CONVENTIONAL = /(^|\/)(tests?|__tests__)\/|[._-](test|spec)\.\w+$|(^|\/)test(-[^/]+)?\.\w+$/;
const variables = ['NODE_OPTIONS'];

export const NODE: RunnerSettings = {
  name: 'node --test',
  family,
  command: /^(node|tsx)(?=( \S+)* --test( |$))/,
  options: {
    match: '_',
    only: 'test-name-pattern test-shard',
    skip: 'test-skip-pattern test-rerun-failures',
    load: 'require import loader experimental-loader test-global-setup',
    lenient: 'test-only test-update-snapshots check help version',
    floor: 'test-coverage-lines test-coverage-branches test-coverage-functions',
  },
  aliases: 'r=require c=check h=help',
  switches:
    'test no-warnings experimental-test-coverage test-force-exit experimental-strip-types enable-source-maps expose-gc',
  collects: /(^|\/)test\/|[._-]test\.\w+$|(^|\/)test(-[^/]+)?\.\w+$/,
  variables,
};

const JEST: RunnerSettings = {
  name: 'jest',
  family,
  command: /^(jest|(react-scripts|craco) test)\b(?!-)/,
  options: {
    match: 'testMatch testRegex',
    within: '_ roots rootDir testPathPatterns',
    exclude: 'testPathIgnorePatterns modulePathIgnorePatterns',
    only: 'testNamePattern selectProjects shard',
    skip: 'ignoreProjects runner testRunner testResultsProcessor filter changedSince findRelatedTests',
    load: 'setupFiles setupFilesAfterEnv globalSetup globalTeardown testEnvironment testSequencer reporters transform.* require import',
    redirect: 'moduleNameMapper',
    lenient:
      'passWithNoTests updateSnapshot onlyChanged onlyFailures lastCommit listTests showConfig clearCache help version automock',
    floor: 'coverageThreshold.* testFailureExitCode',
    config: 'config',
  },
  aliases: 't=testNamePattern u=updateSnapshot o=onlyChanged f=onlyFailures c=config testPathPattern=testPathPatterns',
  switches: 'i runInBand forceExit detectOpenHandles runTestsByPath json watchAll collectCoverage',
  expressions: '_ testRegex testPathPatterns testPathIgnorePatterns modulePathIgnorePatterns',
  harmless: /^(test)?runner=.*jest-(circus|jasmine2)/,
  collects: /(^|\/)__tests__\/|(^|[./])(test|spec)\.[cm]?[jt]sx?$/,
  hasProjects: true,
  sources: [{ names: [...scripts('jest.config'), 'jest.config.json'] }, manifest('jest')],
  variables,
};

const VITEST: RunnerSettings = {
  name: 'vitest',
  family,
  command: /^vitest(?! (bench|init|list))( run| watch)?(?= |$)/,
  options: {
    match: 'include',
    within: '_ dir root',
    exclude: 'exclude',
    only: 'testNamePattern project shard',
    skip: 'runner onUnhandledError',
    load: 'setupFiles globalSetup environment reporters require import',
    redirect: 'alias resolve.alias',
    lenient:
      'passWithNoTests allowOnly dangerouslyIgnoreUnhandledErrors update changed typecheck.ignoreSourceErrors help version',
    strict: 'expect.requireAssertions typecheck.enabled',
    floor: 'coverage.thresholds.*',
    ceiling: 'retry',
    config: 'config',
  },
  aliases: 't=testNamePattern u=update c=config r=root typecheck=typecheck.enabled',
  switches: 'run globals ui dom',
  expressions: '_',
  collects: SUFFIXED,
  sources: [
    { names: scripts('vitest.config') },
    { names: scripts('vite.config'), part: (data) => dig(data, 'test'), isFallback: true },
    {
      names: [...scripts('vitest.workspace'), 'vitest.workspace.json'],
      part: (data) => [{ projects: dig(data, 'projects') }],
    },
  ],
  hasProjects: true,
  variables,
};

const MOCHA: RunnerSettings = {
  name: 'mocha',
  family,
  command: /^(_|ts-|electron-)?mocha(?= |$)/,
  options: {
    match: '_',
    exclude: 'ignore',
    only: 'grep fgrep',
    load: 'require file import loader',
    lenient: 'invert dry-run pass-on-failing-test-suite help version',
    strict: 'forbid-only forbid-pending check-leaks fail-zero recursive',
    ceiling: 'retries',
    config: 'config opts',
  },
  aliases: 'spec=_ exclude=ignore g=grep f=fgrep i=invert r=require R=reporter-name reporter=reporter-name',
  switches: 'b c full-trace sort',
  collects: /^test\/[^/]+$/,
  descendsWith: 'recursive',
  sources: [
    {
      names: [
        ...['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map((end) => `.mocharc.${end}`),
        'test/mocha.opts',
      ],
    },
    manifest('mocha'),
  ],
  variables: [...variables, 'MOCHA_OPTIONS'],
};

const AVA: RunnerSettings = {
  name: 'ava',
  family,
  command: /^ava(?= |$)/,
  options: {
    match: 'files',
    within: '_',
    only: 'match',
    skip: 'failWithoutAssertions',
    load: 'require import loader',
    lenient: 'update-snapshots help version',
    flags: 'nodeArguments',
    config: 'config',
  },
  aliases: 'm=match u=update-snapshots',
  switches: 'serial tap fail-fast',
  harmless: /^failwithoutassertions=true$/,
  collects: CONVENTIONAL,
  sources: [{ names: scripts('ava.config') }, manifest('ava')],
};

const PLAYWRIGHT: RunnerSettings = {
  name: 'playwright',
  family: 'browser',
  command: /^playwright test\b/,
  options: {
    within: '_ testDir',
    exclude: 'testIgnore',
    only: 'grep shard',
    skip: 'grepInvert',
    load: 'globalSetup',
    lenient: 'pass-with-no-tests update-snapshots ignoreSnapshots list only-changed last-failed',
    strict: 'forbidOnly failOnFlakyTests',
    ceiling: 'retries',
    config: 'config',
  },
  aliases: 'g=grep u=update-snapshots c=config',
  expressions: '_',
  names: 'testIgnore',
  collects: SUFFIXED,
  sources: [{ names: scripts('playwright.config') }],
  hasProjects: true,
};

const KARMA: RunnerSettings = {
  name: 'karma',
  family,
  command: /^karma(?= |$)/,
  options: { match: 'files files.pattern', exclude: 'exclude' },
  collects: CONVENTIONAL,
  sources: [{ names: scripts('karma.conf') }],
};

/** Runners that are told little but which files to run. */
const PLAIN: RunnerSettings = {
  name: 'the test runner',
  family,
  command: /^(tap|tape|borp|uvu|jasmine|lab|qunit|(bun|deno|ng) test|cypress run)(?= |$)/,
  options: {
    match: '_',
    within: 'files include',
    exclude: 'exclude ignore',
    only: 'grep filter test-name-pattern spec',
    lenient: 'only invert update-snapshots allow-incomplete-coverage allow-empty-coverage',
  },
  aliases: 'g=grep',
  prepare: (args) => args.filter((arg) => arg !== 'run'),
  collects: CONVENTIONAL,
  sources: [{ names: ['.taprc', '.borp.yaml', '.borp.yml'] }],
};

const MEASURES = 'lines branches functions statements';

export const COVERAGE: RunnerSettings = {
  name: 'the coverage check',
  family: 'threshold',
  command: /^(c8|nyc)(?= |$)/,
  options: { strict: 'check-coverage', floor: MEASURES },
  prepare: (args) =>
    args.flatMap((arg) => {
      if (arg === '--100') return ['--check-coverage', ...MEASURES.split(' ').map((measure) => `--${measure}=100`)];
      return arg === 'check-coverage' ? `--${arg}` : arg;
    }),
  sources: [
    { names: ['.c8rc', '.c8rc.json', '.nycrc', '.nycrc.json', '.nycrc.yml', '.nycrc.yaml'] },
    manifest('c8'),
    manifest('nyc'),
  ],
};

const PACKAGE_MANAGER: RunnerSettings = {
  name: 'the package manager',
  family: 'settings',
  options: {
    skip: 'script-shell',
    load: 'require import loader experimental-loader',
    flags: 'node-options',
    only: 'test-name-pattern test-shard test-skip-pattern',
    lenient: 'test-only test-update-snapshots if-present',
  },
  aliases: 'r=require',
  harmless: /^scriptshell="?(\/(usr\/)?bin\/)?(ba|z|da)?sh"?$/,
  sources: [
    { names: ['.npmrc'], part: (data) => dig(data, '') },
    { names: ['.yarnrc.yml', 'pnpm-workspace.yaml'] },
    { names: ['.yarnrc'], part: (text) => [`${text}`.replace(/^(?=\w)/gm, '--')] },
  ],
};

export const JAVASCRIPT: readonly RunnerSettings[] = [
  NODE,
  JEST,
  VITEST,
  MOCHA,
  AVA,
  PLAYWRIGHT,
  KARMA,
  PLAIN,
  COVERAGE,
  PACKAGE_MANAGER,
];
