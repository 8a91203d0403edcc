import type { Toolchain } from '../toolchain.ts';
import { BUNDLER_DETECTION } from './detect.ts';

export const bundler: Toolchain = {
  id: 'bundler',
  detection: BUNDLER_DETECTION,
  configPatterns: {
    shared: ['Rakefile', 'rakefile', 'Rakefile.rb', 'rakefile.rb'],
    // For example `test 'adds prices' do`.
    testDefinition: /^[ \t]*(test|should) ["'].* do$/m,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
