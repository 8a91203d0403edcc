// Finds the runners that ran without a probe and so could not say so themselves. The shims and the output tell of them.
import type { Results, RunnerId, RunnerWithoutResults } from '../model/run.ts';
import { type Launch, runnerNamed } from './probe-records.ts';

/** What a probe prints when it cannot write to its folder. */
const CANNOT_RECORD = /^agent-gate: cannot record the results of (\S+): (.*)$/gm;
/** go prints this for a package whose test binary has passed, also inside the output of `-json`. */
const GO_PACKAGE_PASSED = /^ok {2}\t\S+\t(\d+\.\d+s|\(cached\))|"Output":"ok {2}\\t/m;
const CARGO_BINARY_RAN = /^ +Running (unittests |tests[\\/])\S+ \(.*\)$/m;
const CARGO_HAS_NO_BINARY = /^ +Doc-tests |no targets matched/m;

const GO_CAUSE =
  "its test binaries did not pass through the gate's wrapper, as happens when go is not called through PATH, in a " +
  'container and on Windows';
const CARGO_CAUSE =
  "its test binaries did not pass through the gate's wrapper, as happens with a `runner` of your own, with another " +
  '`--target`, in a container and on Windows';

interface Signs {
  readonly launches: readonly Launch[];
  /** The runners that the probes and shims have reported on. */
  readonly known: readonly RunnerId[];
  /** The names of the logs that the wrapper has left: the runner, the process of its shim if any, and a random part. */
  readonly logs: readonly string[];
  readonly output: string;
}

function unrecorded({ output }: Signs): RunnerWithoutResults[] {
  const reasons = new Map([...output.matchAll(CANNOT_RECORD)].map(([, name, reason]) => [name, reason]));
  return [...reasons].flatMap(([name, reason]) => {
    const runner = runnerNamed(name);
    return runner ? { runner, cause: `the gate's probe could not write its results (${reason})` } : [];
  });
}

/** Packages without tests have no binary, so only the output can show that one ran. */
function unwrappedGo({ launches, known, logs, output }: Signs): RunnerWithoutResults[] {
  if (logs.some((name) => name.startsWith('go.')) || !GO_PACKAGE_PASSED.test(output)) return [];
  const launch = launches.find(({ runner }) => runner === 'go');
  // Otherwise the output may be that of a go which another runner's test has started.
  return launch || known.length === 0 ? [{ runner: 'go', version: launch?.version, cause: GO_CAUSE }] : [];
}

function unwrappedCargo({ launches, known, logs, output }: Signs): RunnerWithoutResults[] {
  const ranBinary = CARGO_BINARY_RAN.test(output);
  const launched = launches.filter(({ runner }) => runner === 'cargo');
  if (launched.length === 0) {
    return ranBinary && known.length + logs.length === 0 ? [{ runner: 'cargo', cause: CARGO_CAUSE }] : [];
  }
  if (!ranBinary && CARGO_HAS_NO_BINARY.test(output)) return [];
  return launched
    .filter(({ pid }) => !logs.some((name) => name.startsWith(`cargo.${pid}.`)))
    .map(({ runner, version }) => ({ runner, version, cause: CARGO_CAUSE }));
}

export function unwatchedRunners(signs: Signs): Results {
  const failedToWrite = unrecorded(signs);
  const unwatched = failedToWrite.length > 0 ? failedToWrite : [...unwrappedGo(signs), ...unwrappedCargo(signs)];
  return { tests: [], runners: unwatched.map(({ runner }) => runner), unfinished: [], withoutResults: unwatched };
}
