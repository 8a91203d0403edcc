import { join, posix } from 'node:path';
import { binaryWrapper } from '../../execution/binary-log.ts';
import type { ProbedCommand } from '../../execution/probe.ts';
import type { RunEvidence } from '../../execution/result-format.ts';
import type { TestSelection } from '../../execution/select-tests.ts';
import { absolutePaths } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import type { RunnerWithoutResults } from '../../model/run.ts';
import binary from './probe/binary.sh?raw';
import shim from './probe/shim.sh?raw';
import { readGoLog, readGoOutput } from './results.ts';

const WRAPPER = 'go-test';
const CALLED_BY_PATH = /\/go['"]? +test\b/;
/** go prints this for a package whose test binary has passed, also inside the output of `-json`. */
const PACKAGE_PASSED = /^ok {2}\t\S+\t(\d+\.\d+s|\(cached\))|"Output":"ok {2}\\t/m;
const UNWRAPPED =
  "its test binaries did not pass through the gate's wrapper, as happens when go is not called through PATH, in a " +
  'container and on Windows';

/** Called by its path, go passes the shim by. Old versions know no quotes in GOFLAGS. */
function probeVariables({ env: { GOFLAGS = '' }, command, probeFolder }: ProbedCommand): NodeJS.ProcessEnv {
  if (process.platform === 'win32' || !CALLED_BY_PATH.test(command) || GOFLAGS.includes('-exec=')) return {};
  const wrapper = join(probeFolder, WRAPPER);
  return { GOFLAGS: `${GOFLAGS} ${/\s/.test(wrapper) ? `'-exec="${wrapper}"'` : `-exec=${wrapper}`}` };
}

/** Packages without tests have no binary, so only the output can show that one ran. */
function findRunsWithoutResults(evidence: RunEvidence): RunnerWithoutResults[] {
  const { launches, loggedLaunches, hasRecordedRuns, output } = evidence;
  if (loggedLaunches.length > 0 || !PACKAGE_PASSED.test(output)) return [];
  const [launch] = launches;
  // The output may be that of a go which another runner's test has started.
  if (!launch && hasRecordedRuns) return [];
  return [{ runner: 'go', version: launch?.version, cause: UNWRAPPED }];
}

/** go runs packages, and not files. So the tests are picked by name within their packages. */
function select(selection: TestSelection): string[] {
  const packages = new Set(absolutePaths(selection).map((path) => posix.dirname(path)));
  const titles = [...new Set(selection.titles)];
  const byTitle = titles.length > 0 ? [`-run=^(${titles.join('|')})$`] : [];
  // The gate keeps the filters when it tries code that it has edited. To vet that code only costs time.
  return [...packages, ...byTitle, ...(selection.keepsFilters ? ['-vet=off'] : [])];
}

const withBothDashes = (names: readonly string[]): string[] => names.flatMap((name) => [`-${name}`, `--${name}`]);

export const EXECUTION: ToolExecution = {
  probe: {
    files: () => ({ [WRAPPER]: binaryWrapper('go', binary) }),
    shim: { name: 'go', programs: ['go'], script: shim },
    env: probeVariables,
  },
  resultReader: {
    readLog: readGoLog,
    failedLine: /^\W?--- FAIL: .*\n/m,
    readOutput: readGoOutput,
    findRunsWithoutResults,
  },
  selector: {
    call: /(^| )go test(?= |$)/,
    files: /_test\.go$/,
    filterOptions: withBothDashes(['run', 'skip', 'bench', 'fuzz']),
    filterSwitches: withBothDashes(['short', 'failfast']),
    otherSwitches: /^--?(v|race|cover|json|x)$/,
    select,
    selectsFirst: true,
    directCommand: { projectFiles: ['go.mod'], commandFor: () => ({ command: 'go test' }) },
  },
};
