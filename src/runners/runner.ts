import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { Probe } from '../execution/probe.ts';
import type { ResultFormat, ResultReader } from '../execution/result-format.ts';

/** All that the gate knows about one test runner. */
export interface Runner extends ConfiguredTool {
  /** Unique among the runners. Messages show it. */
  readonly id: string;
  /** Loads what records the result of each test while the runner runs. docs/probes.md says how to write one. */
  readonly probe?: () => Promise<Probe>;
  /** Loads the readers of the runner's own output, for a probe that cannot write records. */
  readonly resultReader?: () => Promise<ResultReader>;
  /** What is special about its results, and where it writes JUnit XML by default. */
  readonly resultFormat?: ResultFormat;
  /** Matches the names of variables that it sets for its own children. Commands of the gate do not inherit them. */
  readonly outerRunVariables?: RegExp;
  /** Returns the variables that make it run the other test files when one fails to load. Runs on the base get them. */
  readonly envToRunPastLoadErrors?: (env: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
  /** Set if it also runs tests that stand inside source files. The run with the base's tests then restores those. */
  readonly inlineTests?: {
    /** Matches the output of a run in which those tests did not compile. */
    readonly compileError: RegExp;
  };
}
