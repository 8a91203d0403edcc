import type { Runner } from '../runner.ts';

export const dotnetTest: Runner = {
  id: 'dotnet-test',
  resultFormat: { classFileExtensions: ['.cs'] },
  configPatterns: {
    dedicated: ['*.runsettings'],
    // Directory.Build.props, and project files such as Shop.csproj and Shop.fsproj.
    shared: [/(^|\/)Directory\.Build\.\w+$/, /\.\w\wproj$/],
    rejectedIfDamaged: [/\.\w\wproj$/, '*.props', '*.targets'],
  },
};
