import { absolutePaths, patternOfTitles } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JAVASCRIPT_FILE } from '../../languages/javascript/execution.ts';
import { nodeProbe, packageCommand } from '../../toolchains/node/runner-probe.ts';
import attach from './probe/jest.cjs?raw';
import entry from './probe/jest-entry.cjs?raw';
import reporter from './probe/jest-reporter.cjs?raw';

export const EXECUTION: ToolExecution = {
  probe: nodeProbe('jest-entry.cjs', { 'jest-entry.cjs': entry, 'jest.cjs': attach, 'jest-reporter.cjs': reporter }),
  currentTestFile: {
    files: JAVASCRIPT_FILE,
    expression: '(host.expect && host.expect.getState && host.expect.getState().testPath)',
  },
  selector: {
    call: /(^| )(jest(\.js)?|react-scripts test)(?= |$)/,
    files: JAVASCRIPT_FILE,
    filterOptions: [
      ...['-t', '--testNamePattern', '--testPathPattern', '--testPathPatterns', '--testPathIgnorePatterns'],
      ...['--shard', '--changedSince'],
    ],
    filterSwitches: [
      ...['-o', '--onlyChanged', '--onlyFailures', '--lastCommit', '--findRelatedTests', '--runTestsByPath'],
      ...['-b', '--bail'],
    ],
    otherSwitches: /^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit))$/,
    select: (selection) => ['--runTestsByPath', ...absolutePaths(selection)],
    selectTitles: (titles) => [`--testNamePattern=${patternOfTitles(titles)}`],
    directCommand: packageCommand('jest', 'jest'),
  },
};
