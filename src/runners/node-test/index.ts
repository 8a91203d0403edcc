import type { Runner } from '../runner.ts';

export const nodeTest: Runner = {
  id: 'node:test',
  resultFormat: { omitsTestsOfSkippedSuite: true, namesFileOfCall: true },
  // With this variable, `node --test` takes itself for a test file of an outer run, and runs nothing.
  outerRunVariables: /^NODE_TEST_CONTEXT$/,
  configPatterns: {
    dedicated: ['node.config.json'],
  },
  sourcePatterns: { detectsTestRun: /\bNODE_TEST_CONTEXT\b|\bexecArgv\b.*['"]--test\b/ },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
