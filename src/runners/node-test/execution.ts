import { absolutePaths } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JAVASCRIPT_FILE } from '../../languages/javascript/execution.ts';
import { nodeProbe } from '../../toolchains/node/runner-probe.ts';
import listener from './probe/node-test.cjs?raw';
import entry from './probe/node-test-entry.cjs?raw';
import shim from './probe/shim.sh?raw';

const IMPORTS_RUNNER = /['"]node:test['"]/;

export const EXECUTION: ToolExecution = {
  probe: {
    ...nodeProbe('node-test-entry.cjs', { 'node-test-entry.cjs': entry, 'node-test.cjs': listener }),
    shim: { name: 'node', programs: [], script: shim },
  },
  // Each test file is the program of a process of its own.
  currentTestFile: {
    files: JAVASCRIPT_FILE,
    expression: '(host.process.env.NODE_TEST_CONTEXT && host.process.argv[1])',
  },
  selector: {
    call: /(^| )(node|tsx)( \S+)*? --test(?= |$)/,
    files: JAVASCRIPT_FILE,
    filterOptions: ['--test-name-pattern', '--test-skip-pattern', '--test-shard'],
    filterSwitches: ['--test-only'],
    otherSwitches: /^--(experimental-(test|strip|vm)-.*|no-.*|enable-.*|test-force-exit)$/,
    select: absolutePaths,
    directCommand: {
      projectFiles: ['package.json'],
      commandFor: ({ source }) =>
        IMPORTS_RUNNER.test(source) ? { command: 'node --test', isCertain: true } : undefined,
    },
  },
};
