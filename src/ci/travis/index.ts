import type { ConfiguredTool } from '../../config-diff/tools.ts';
import { TRAVIS_FILES } from './files.ts';

export const travis: ConfiguredTool = {
  configPatterns: { shared: TRAVIS_FILES, acceptedIfUnparsed: TRAVIS_FILES },
  config: async () => (await import('./config.ts')).CONFIG,
};
