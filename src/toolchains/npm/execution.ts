import type { ToolExecution } from '../../execution/tools.ts';
import { JAVASCRIPT_FILE } from '../../languages/javascript/execution.ts';
import { isMapping } from '../../model/digest.ts';
import { shellWord } from '../../model/text.ts';

const PLAIN_CALL = /^npm (?:run(?:-script)? (?<name>[\w:.-]+)|test|t)$/;
const SETTINGS_FOR_SCRIPTS = /script-shell|node-options|workspace/;

function parseManifest(text = ''): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(text);
    return isMapping(data) ? data : {};
  } catch {
    // It stays as it is, and the package manager reports the fault when a script is run.
    return {};
  }
}

/** The script, with the variables of npm's that programs commonly read. Undefined where npm would do more than that. */
function withoutNpm(command: string, root: string, read: (path: string) => string | undefined): string | undefined {
  const call = PLAIN_CALL.exec(command.trim());
  const { scripts, config, name: packageName = '', version = '' } = parseManifest(read('package.json'));
  if (!call || !isMapping(scripts) || process.platform === 'win32') return undefined;
  const name = call.groups?.name ?? 'test';
  const script = scripts[name];
  const doesMore =
    `pre${name}` in scripts || `post${name}` in scripts || config || SETTINGS_FOR_SCRIPTS.test(read('.npmrc') ?? '');
  if (typeof script !== 'string' || script.includes('npm_') || doesMore) return undefined;
  const variables = {
    INIT_CWD: root,
    npm_lifecycle_event: name,
    npm_package_json: `${root}/package.json`,
    npm_package_name: String(packageName),
    npm_package_version: String(version),
  };
  const assignments = Object.entries(variables).map(([variable, value]) => `${variable}=${shellWord(value)}`);
  return `export PATH=${shellWord(`${root}/node_modules/.bin`)}:"$PATH" ${assignments.join(' ')}\n${script}`;
}

function rewriteScripts(manifest: string, rewrite: (command: string) => string): string | undefined {
  const data = parseManifest(manifest);
  if (!isMapping(data.scripts)) return undefined;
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
    withoutTaskRunner: withoutNpm,
  },
  isolation: {
    redirected: ['npm_config_cache', 'npm_config_logs_dir'],
    prepare: () => ({ npm_config_update_notifier: 'false' }),
  },
};
