import { posix } from 'node:path';
import type { TestSelection } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JVM_FILE } from '../../languages/java/execution.ts';

function select({ paths }: TestSelection): string[] {
  // The stars take in nested classes.
  const classes = paths.map((path) => `${posix.parse(path).name}*`);
  return [`-Dtest=${classes.join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false'];
}

export const EXECUTION: ToolExecution = {
  selector: {
    call: /(^| )mvnw?( \S+)* (test|verify|package|install)(?= |$)/,
    files: JVM_FILE,
    filterSwitches: ['-Dtest', '-Dgroups', '-DexcludedGroups'],
    select,
  },
};
