import type { ConfiguredTool } from '../../config-diff/tools.ts';
import { GITLAB_FILES } from './files.ts';

export const gitlab: ConfiguredTool = {
  configPatterns: {
    shared: GITLAB_FILES,
    acceptedIfUnparsed: GITLAB_FILES,
    formats: [{ files: GITLAB_FILES, parser: async () => (await import('./parse.ts')).parsePipeline }],
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
