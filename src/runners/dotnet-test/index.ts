import type { Runner } from '../runner.ts';

/** For example `CartTests > Adds > (price: 2)`. */
const ROW = / > (\w+) > \(.*\)$/s;

export const dotnetTest: Runner = {
  id: 'dotnet-test',
  resultFormat: { classFileExtensions: ['.cs'], guessesFiles: true, titleOfRow: (name) => ROW.exec(name)?.[1] },
  configPatterns: {
    formats: [{ files: [/\.\w\wproj$/, '*.props', '*.targets', '*.runsettings'], parser: 'xml' }],
    dedicated: ['*.runsettings'],
    // Directory.Build.props, and project files such as Shop.csproj and Shop.fsproj.
    shared: [/(^|\/)Directory\.Build\.\w+$/, /\.\w\wproj$/, '*.sln', '*.slnx'],
    rejectedIfDamaged: [/\.\w\wproj$/, '*.props', '*.targets'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
