import { delimiter, join, posix } from 'node:path';
import type { ProbedCommand } from '../../execution/probe.ts';
import { absolutePaths, type TestSelection } from '../../execution/select-tests.ts';
import { foldersAbove } from '../../execution/task-files.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import command from './probe/command.php?raw';
import prepend from './probe/prepend.php?raw';
import record from './probe/record.php?raw';
import report from './probe/report.php?raw';
import shim from './probe/shim.sh?raw';
import watch from './probe/watch.php?raw';
import { PHP_TEST_SOURCE } from './test-source.ts';

function probeFiles(probeFolder: string): Record<string, string> {
  const prependFile = join(probeFolder, 'php/prepend.php').replaceAll('\\', '/');
  return {
    'php/agent-gate.ini': `auto_prepend_file = "${prependFile.replace(/["$]/g, '\\$&')}"\n`,
    'php/prepend.php': prepend,
    'php/record.php': record,
    'php/command.php': command,
    'php/report.php': report,
    'php/watch.php': watch,
  };
}

function probeVariables({ command: line, env, probeFolder }: ProbedCommand): NodeJS.ProcessEnv {
  // PHP may then not read the probe. The shim does the same for the lines of a script.
  if (line.includes('open_basedir')) return {};
  const folder = join(probeFolder, 'php');
  // An empty entry stands for PHP's own folder of settings. An empty variable turns that folder off.
  return { PHP_INI_SCAN_DIR: env.PHP_INI_SCAN_DIR === '' ? folder : [env.PHP_INI_SCAN_DIR, folder].join(delimiter) };
}

/** Up to version 9, PHPUnit takes only one path. So several files are chosen by their folder and their classes. */
function select(selection: TestSelection): string[] {
  const { root, paths } = selection;
  const [first = '', ...others] = paths;
  if (others.length === 0) return absolutePaths(selection);
  const folder = foldersAbove(first).find((one) => others.every((path) => foldersAbove(path).includes(one))) ?? '.';
  const classes = paths.map((path) => posix.parse(path).name.replace(/\W/g, '.'));
  return ['--filter', `/\\b(${classes.join('|')})::/`, posix.join(root, folder)];
}

export const EXECUTION: ToolExecution = {
  probe: {
    files: (_, probeFolder) => probeFiles(probeFolder),
    shim: { name: 'php', programs: ['php'], script: shim },
    env: probeVariables,
  },
  testSource: PHP_TEST_SOURCE,
  selector: {
    call: /(^| )phpunit(\.phar)?(?= |$)/,
    files: /\.php$/,
    filterOptions: ['--filter', '--exclude-filter', '--group', '--exclude-group', '--testsuite', '--exclude-testsuite'],
    filterSwitches: ['--stop-on-failure', '--stop-on-error', '--stop-on-defect'],
    otherSwitches:
      /^(-v|--(verbose|debug|colors|testdox|teamcity|stderr|coverage-text|process-isolation|(no|fail-on|stop-on|display|strict|disallow|do-not|dont)-.*))$/,
    select,
    // A second `--filter` would replace the command's own.
    addsToFilters: true,
    directCommand: {
      projectFiles: ['composer.json'],
      commandFor: ({ source }) =>
        /\bextends \S*TestCase\b/.test(source) ? { command: 'vendor/bin/phpunit' } : undefined,
    },
  },
};
