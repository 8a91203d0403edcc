import { absolutePaths, patternOfTitles } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JAVASCRIPT_FILE } from '../../languages/javascript/execution.ts';
import { nodeProbe, packageCommand } from '../../toolchains/node/runner-probe.ts';
import viteHooks from './probe/vite-hooks.cjs?raw';
import attach from './probe/vitest.cjs?raw';
import entry from './probe/vitest-entry.cjs?raw';
import reporter from './probe/vitest-reporter.mjs?raw';

export const EXECUTION: ToolExecution = {
  probe: nodeProbe('vitest-entry.cjs', {
    'vitest-entry.cjs': entry,
    'vitest.cjs': attach,
    'vitest-reporter.mjs': reporter,
    'vite-hooks.cjs': viteHooks,
  }),
  // Without `globals`, source code has no public way to ask. If this one goes, a mutant is only tried on more tests.
  currentTestFile: { files: JAVASCRIPT_FILE, expression: '(host.__vitest_worker__ || {}).filepath' },
  selector: {
    call: /(^| )vitest(\.mjs)?( run)?(?= |$)/,
    files: JAVASCRIPT_FILE,
    filterOptions: ['-t', '--testNamePattern', '--shard', '--dir', '--exclude', '--bail'],
    filterSwitches: ['--changed'],
    otherSwitches: /^--(run|coverage|globals|no-.*)$/,
    select: absolutePaths,
    selectTitles: (titles) => [`--testNamePattern=${patternOfTitles(titles)}`],
    directCommand: packageCommand('vitest', 'vitest run', /from ['"]vitest['"]/),
  },
  inlineTests: { files: JAVASCRIPT_FILE, enabling: /.*import\.meta\.vitest.*|^\s+(it|test)[.(].*/gm },
};
