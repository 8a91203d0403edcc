import type { Runner } from '../runner.ts';

export const dotnetTest: Runner = {
  id: 'dotnet-test',
  resultFormat: { classFileExtensions: ['.cs'] },
  configPatterns: {
    formats: [{ files: [/\.\w\wproj$/, '*.props', '*.targets', '*.runsettings'], parser: 'xml' }],
    dedicated: ['*.runsettings'],
    // Directory.Build.props, and project files such as Shop.csproj and Shop.fsproj.
    shared: [/(^|\/)Directory\.Build\.\w+$/, /\.\w\wproj$/],
    rejectedIfDamaged: [/\.\w\wproj$/, '*.props', '*.targets'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
