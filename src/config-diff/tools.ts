// What the comparison of settings needs to know about outside tools. The caller gathers it from the registries.
import type { FileClassifier } from './file-classifier.ts';
import type { RunnerSettings } from './runs/runner.ts';

export interface Tools {
  /** Tells from a path what a file means to the tools. */
  readonly files: FileClassifier;
  /** The settings of every test runner, linter, type checker and coverage check that the gate knows. */
  readonly runners: readonly RunnerSettings[];
}
