import { join } from 'node:path';
import { binaryWrapper } from '../../execution/binary-log.ts';
import type { ProbedCommand } from '../../execution/probe.ts';
import type { RunEvidence } from '../../execution/result-format.ts';
import type { TestSelection } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { withEarlierTests } from '../../languages/rust/test-modules.ts';
import type { RunnerWithoutResults } from '../../model/run.ts';
import binary from './probe/binary.sh?raw';
import shim from './probe/shim.sh?raw';
import { readCargoLog, readCargoOutput } from './results.ts';
import { cargoRunner } from './runner-setting.ts';

const WRAPPER = 'cargo-test';
const BINARY_RAN = /^ +Running (unittests |tests[\\/])\S+ \(.*\)$/m;
const HAS_NO_BINARY = /^ +Doc-tests |no targets matched/m;
const UNWRAPPED =
  "its test binaries did not pass through the gate's wrapper, as happens with a `runner` of your own, with another " +
  '`--target`, in a container and on Windows';
/** The name in `tests/NAME.rs` or `tests/NAME/main.rs`. */
const TEST_TARGET = /(?:^|\/)tests\/([^/]+?)(?:\.rs|\/main\.rs)$/;

/** A variable that the user has set stays as it is. */
function probeVariables({ env, root, probeFolder }: ProbedCommand): NodeJS.ProcessEnv {
  if (process.platform === 'win32') return {};
  const variables = Object.entries(cargoRunner(env, root, join(probeFolder, WRAPPER)));
  return Object.fromEntries(variables.filter(([name]) => !(name in env)));
}

function findRunsWithoutResults(evidence: RunEvidence): RunnerWithoutResults[] {
  const { launches, loggedLaunches, hasRecordedRuns, hasBinaryLogs, output } = evidence;
  const ranBinary = BINARY_RAN.test(output);
  if (launches.length === 0) {
    // The output may be that of a cargo which another runner's test has started.
    return ranBinary && !hasRecordedRuns && !hasBinaryLogs ? [{ runner: 'cargo', cause: UNWRAPPED }] : [];
  }
  if (!ranBinary && HAS_NO_BINARY.test(output)) return [];
  const unlogged = launches.filter(({ pid }) => !loggedLaunches.includes(`${pid}`));
  return unlogged.map(({ runner, version }) => ({ runner, version, cause: UNWRAPPED }));
}

function select({ paths }: TestSelection): string[] {
  const targets = paths.map((path) => TEST_TARGET.exec(path)?.[1]);
  return targets.includes(undefined) ? ['--tests'] : targets.map((name) => `--test=${name}`);
}

export const EXECUTION: ToolExecution = {
  probe: {
    files: () => ({ [WRAPPER]: binaryWrapper('cargo', binary) }),
    shim: { name: 'cargo', programs: ['cargo'], script: shim },
    env: probeVariables,
  },
  resultReader: {
    readLog: readCargoLog,
    failedLine: /^test .* FAILED\n/m,
    readOutput: readCargoOutput,
    findRunsWithoutResults,
  },
  selector: {
    call: /(^| )cargo( \+\S+)? t(est)?(?= |$)/,
    files: /\.rs$/,
    filterOptions: ['--test', '--bin', '--example', '--bench', '--skip'],
    filterSwitches: [
      ...['--lib', '--bins', '--tests', '--doc', '--examples', '--benches', '--all-targets'],
      ...['--exact', '--ignored'],
    ],
    otherSwitches:
      /^(-[qvr]+|--(quiet|verbose|release|workspace|all|all-features|no-.*|locked|offline|frozen|nocapture))$/,
    select,
    selectsFirst: true,
    addsToFilters: true,
    directCommand: { projectFiles: ['Cargo.toml'], commandFor: () => ({ command: 'cargo test' }) },
  },
  inlineTests: {
    files: /\.rs$/,
    // Test attributes, what decides whether a module is built, and the fences of examples in documentation.
    enabling: /#\[[\w:]*(test|case).*|#!?\[(cfg|path|doc *=).*|\bmod \w+;|```.*/g,
    disabling: /#!?\[(cfg(?!\(test\))|ignore|path).*|\/\*/g,
    restore: { withEarlierTests, compileError: /^error: could not compile/m },
  },
};
