import { absolutePaths } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { PYTHON_FILE } from '../../languages/python/execution.ts';
import { DOCTESTS, moduleCommand, pythonProbe, usesOnlyUnittest } from '../../toolchains/python/runner-probe.ts';
import plugin from './probe/agent_gate_pytest.py?raw';
import start from './probe/agent_gate_pytest_start.py?raw';

export const EXECUTION: ToolExecution = {
  probe: pythonProbe({
    id: 'pytest',
    modules: { agent_gate_pytest: plugin, agent_gate_pytest_start: start },
    entryModule: 'agent_gate_pytest_start',
    watchedModules: ['pytest', '_pytest', 'pytest.__main__'],
    programs: ['pytest'],
  }),
  selector: {
    call: /(^| )py\.?test(-3)?(?= |$)/,
    files: PYTHON_FILE,
    filterOptions: ['-k', '-m', '--deselect', '--ignore', '--ignore-glob'],
    filterSwitches: ['--lf', '--last-failed', '--sw', '--stepwise', '--pyargs'],
    otherSwitches: /^(-[qvsxl]+|--(quiet|verbose|strict-.*|no-.*))$/,
    // The empty filters override those in `addopts`.
    select: (selection) => [
      ...(selection.keepsFilters ? [] : ['-k', '', '-m', '']),
      '--maxfail=0',
      ...absolutePaths(selection),
    ],
    selectTitles: (titles) => (titles.every((title) => /^\w+$/.test(title)) ? ['-k', titles.join(' or ')] : []),
    directCommand: moduleCommand('pytest', (source) => !usesOnlyUnittest(source)),
  },
  inlineTests: DOCTESTS,
  // What a fixture makes during the set-up of one test may serve the tests of other files too.
  currentTestFile: {
    files: PYTHON_FILE,
    expression: `(os.environ.get("PYTEST_CURRENT_TEST", "").endswith("(call)") and os.environ["PYTEST_CURRENT_TEST"].partition("::")[0])`,
  },
};
