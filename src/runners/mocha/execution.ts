import { absolutePaths, patternOfTitles } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JAVASCRIPT_FILE } from '../../languages/javascript/execution.ts';
import { nodeProbe, packageCommand } from '../../toolchains/node/runner-probe.ts';
import listener from './probe/mocha.cjs?raw';
import entry from './probe/mocha-entry.cjs?raw';

export const EXECUTION: ToolExecution = {
  probe: nodeProbe('mocha-entry.cjs', { 'mocha-entry.cjs': entry, 'mocha.cjs': listener }),
  currentTestFile: { files: JAVASCRIPT_FILE, expression: "host.process.env.AGENT_GATE_TEST_FILE.replace(/^-$/, '')" },
  selector: {
    call: /(^| )_?mocha(\.js)?(?= |$)/,
    files: JAVASCRIPT_FILE,
    filterOptions: ['-g', '--grep', '-f', '--fgrep', '--ignore', '--exclude', '--spec'],
    filterSwitches: ['-i', '--invert', '-b', '--bail'],
    otherSwitches: /^(-p|--(check-leaks|recursive|exit|parallel|forbid-.*|no-.*))$/,
    select: absolutePaths,
    selectTitles: (titles) => ['--grep', patternOfTitles(titles)],
    directCommand: packageCommand('mocha', 'mocha'),
  },
};
