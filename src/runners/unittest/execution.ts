import { absolutePaths } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { PYTHON_FILE } from '../../languages/python/execution.ts';
import { DOCTESTS, moduleCommand, pythonProbe, usesOnlyUnittest } from '../../toolchains/python/runner-probe.ts';
import listener from './probe/agent_gate_unittest.py?raw';

export const EXECUTION: ToolExecution = {
  probe: pythonProbe({
    id: 'unittest',
    modules: { agent_gate_unittest: listener },
    entryModule: 'agent_gate_unittest',
  }),
  selector: {
    call: / -m unittest(?= |$)/,
    files: PYTHON_FILE,
    filterOptions: ['-k', '-s', '--start-directory', '-p', '--pattern', '-t', '--top-level-directory'],
    filterSwitches: ['-f', '--failfast'],
    otherSwitches: /^(-[vqbc]+|--(verbose|quiet|buffer|catch|locals))$/,
    select: absolutePaths,
    selectTitles: (titles) => titles.flatMap((title) => ['-k', `*.${title}`]),
    directCommand: moduleCommand('unittest', usesOnlyUnittest),
  },
  inlineTests: DOCTESTS,
  currentTestFile: { files: PYTHON_FILE, expression: 'os.environ.get("AGENT_GATE_TEST_FILE")' },
};
