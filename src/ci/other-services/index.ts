import type { ConfiguredTool } from '../../config-diff/tools.ts';
import { OTHER_PIPELINE_FILES } from './files.ts';

/** Services whose pipelines need nothing but the common reading. */
export const otherServices: ConfiguredTool = {
  configPatterns: { shared: OTHER_PIPELINE_FILES, acceptedIfUnparsed: OTHER_PIPELINE_FILES },
  config: async () => (await import('./config.ts')).CONFIG,
};
