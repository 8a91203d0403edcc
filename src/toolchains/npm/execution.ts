import type { ToolExecution } from '../../execution/tools.ts';
import { JAVASCRIPT_FILE } from '../../languages/javascript/execution.ts';
import { isMapping } from '../../model/digest.ts';

function rewriteScripts(manifest: string, rewrite: (command: string) => string): string | undefined {
  let data: unknown;
  try {
    data = JSON.parse(manifest);
  } catch {
    // It stays as it is, and the package manager reports the fault when a script is run.
    return undefined;
  }
  if (!isMapping(data) || !isMapping(data.scripts)) return undefined;
  const before = Object.entries(data.scripts);
  const after = before.map(([name, script]) => [name, typeof script === 'string' ? rewrite(script) : script]);
  if (after.every(([, script], index) => script === before[index]?.[1])) return undefined;
  return `${JSON.stringify({ ...data, scripts: Object.fromEntries(after) }, null, 2)}\n`;
}

export const EXECUTION: ToolExecution = {
  taskFile: {
    name: 'package.json',
    usedBy: /\b(p?npm|yarn|node --run)\b/,
    // The script itself chooses the tests, so this only takes the filters out of what is passed on to it.
    selector: {
      call: /(^| )((npm|pnpm)( \S+)* --|(pnpm|yarn)( run)? test\S*)(?= |$)/,
      files: JAVASCRIPT_FILE,
      filterOptions: [
        ...['-t', '-g', '-f', '--grep', '--fgrep', '--shard', '--test-name-pattern'],
        ...['--testNamePattern', '--testPathPattern', '--testPathPatterns'],
      ],
      filterSwitches: ['--bail', '--invert'],
      select: () => [],
    },
    rewriteTasks: rewriteScripts,
  },
  isolation: {
    redirected: ['npm_config_cache', 'npm_config_logs_dir'],
    prepare: () => ({ npm_config_update_notifier: 'false' }),
  },
};
