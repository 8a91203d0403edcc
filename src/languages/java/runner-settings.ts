// What the settings of Maven and Gradle have in common.
import type { Option, RunnerFamily } from '../../config-diff/runs/runner.ts';

export const JVM_RUNNERS: RunnerFamily = { checks: 'tests', sourceFiles: /\.(java|kt)$/ };

/** A pattern may name compiled classes. */
export function sourcesOfClasses({ value }: Option): string {
  return value.replace(/\.class$/, '.java');
}
