// The options of `dotnet test` that bear on the tests, and where they can be set.
import { entriesOf, texts } from '../../config-diff/formats/data.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

/** The settings of a project or run file that bear on tests, wherever they stand in it. */
function settingsInProject(data: unknown): unknown[] {
  return [...entriesOf(data)].flatMap(([keys, value]) => {
    const key = keys.slice(-2).join('.');
    if (key === 'Compile.Remove') return { removed: texts(value).filter((path) => /test/i.test(path)) };
    if (key.endsWith('.IsTestProject')) return { 'not-a-test-project': texts(value).includes('false') };
    return key.endsWith('TestCaseFilter') ? { filter: value } : [];
  });
}

const SETTINGS: RunnerSettings = {
  name: 'dotnet test',
  family: { checks: 'tests' },
  command: /^dotnet test\b/,
  options: {
    only: [POSITIONAL, 'filter'],
    skip: ['removed'],
    lenient: ['list-tests', 'not-a-test-project'],
    config: ['settings'],
  },
  aliases: { s: 'settings', t: 'list-tests' },
  sources: [
    {
      names: ['Directory.Build.props', 'Directory.Build.targets'],
      also: /\.(\w\wproj|runsettings)$/,
      part: settingsInProject,
    },
  ],
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
