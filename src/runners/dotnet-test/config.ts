// The options of `dotnet test` that bear on the tests, and where they can be set.
import { entriesOf, texts } from '../../config-diff/formats/data.ts';
import { fromFlags } from '../../config-diff/runs/options.ts';
import type { Option, RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';
import { rewriteArguments } from './arguments.ts';
import { callsByProject } from './projects.ts';

/** The file of a project in `src`, with nothing in its path that speaks of tests. */
const PRODUCT_PROJECT = /^src\/(?!.*(test|spec)).*proj$/i;

/** The settings of a project or run file that bear on tests, wherever they stand in it. */
function settingsInProject(data: unknown): unknown[] {
  return [...entriesOf(data)].flatMap(([keys, value]) => {
    const key = keys.slice(-2).join('.');
    if (key === 'Compile.Remove') return { removed: texts(value).filter((path) => /test/i.test(path)) };
    if (key.endsWith('.IsTestProject')) return { 'not-a-test-project': texts(value).includes('false') };
    return key.endsWith('TestCaseFilter') ? { filter: value } : [];
  });
}

/** A project that never had tests may say so. */
function isAboutProduct({ key, file = '' }: Option): boolean {
  return key === 'notatestproject' && PRODUCT_PROJECT.test(file);
}

const SETTINGS: RunnerSettings = {
  name: 'dotnet test',
  family: { checks: 'tests' },
  command: /^dotnet test\b/,
  options: {
    only: [
      POSITIONAL,
      'filter',
      'filter-class',
      'filter-method',
      'filter-namespace',
      'filter-query',
      'treenode-filter',
    ],
    skip: [
      'removed',
      'filter-not',
      'filter-not-class',
      'filter-not-method',
      'filter-not-namespace',
      'ignore-exit-code',
    ],
    lenient: ['list-tests', 'not-a-test-project'],
    config: ['settings'],
  },
  aliases: { s: 'settings', t: 'list-tests', project: POSITIONAL, solution: POSITIONAL },
  switches: ['nologo', 'blame', 'report-trx'],
  // The exit code 8 says that a project has no tests.
  harmless: /^removed=TestResults\b|^ignoreexitcode=8$/,
  rewriteArguments,
  adjustOptions: (options) => options.filter((option) => !isAboutProduct(option)),
  sources: [
    {
      names: ['Directory.Build.props', 'Directory.Build.targets'],
      also: /\.(\w\wproj|runsettings)$/,
      part: settingsInProject,
    },
  ],
};

const byProject: TaskReader = (project, call) => {
  const targets = fromFlags(SETTINGS, call.words.slice(2)).filter(({ key }) => key === POSITIONAL);
  return callsByProject(
    project,
    call,
    targets.map(({ value }) => value),
  );
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  taskRunners: [{ command: /^dotnet (test|run)( |$)/, read: byProject }],
};
