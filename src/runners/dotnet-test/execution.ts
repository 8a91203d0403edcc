import type { TestSelection } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { DOTNET_SOURCE } from './class-files.ts';
import targets from './probe/agent-gate.targets?raw';
import shim from './probe/shim.sh?raw';
import { CSHARP_TEST_SOURCE } from './test-source.ts';

const PLAIN_NAME = /^[\p{L}\p{N}_.]+$/u;

/** VSTest knows no files. The outermost title of a test is its class. */
function select({ titles }: TestSelection): string[] {
  if (titles.length === 0 || !titles.every((title) => PLAIN_NAME.test(title))) return [];
  return ['--filter', titles.map((title) => `FullyQualifiedName~${title}`).join('|')];
}

export const EXECUTION: ToolExecution = {
  probe: {
    files: () => ({ 'dotnet/agent-gate.targets': targets }),
    shim: { name: 'dotnet', programs: ['dotnet'], script: shim },
  },
  resultReader: {
    reports: { files: /\.trx$/, read: async (reports) => (await import('./trx.ts')).readTrxReports(reports) },
  },
  testSource: CSHARP_TEST_SOURCE,
  selector: {
    call: /(^| )dotnet test(?= |$)/,
    files: DOTNET_SOURCE,
    filterOptions: ['--filter'],
    select,
    selectsFirst: true,
    // `--filter` may be given only once.
    addsToFilters: true,
    keepsPaths: true,
  },
};
