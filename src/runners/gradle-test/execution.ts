import { posix } from 'node:path';
import type { TestSelection } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JVM_FILE } from '../../languages/java/execution.ts';

function select({ paths }: TestSelection): string[] {
  const filters = paths.flatMap((path) => ['--tests', posix.parse(path).name]);
  // Gradle's daemon and build cache would outlive the run, with the compiled tests in them.
  return [...filters, '--no-daemon', '--no-build-cache'];
}

export const EXECUTION: ToolExecution = {
  selector: {
    call: /(^| )gradlew?( \S+)* \S*test(?= |$)/,
    files: JVM_FILE,
    filterOptions: ['--tests'],
    filterSwitches: ['--fail-fast'],
    select,
    selectsFirst: true,
  },
};
