import type { ConfiguredTool } from '../../config-diff/tools.ts';
import { WORKFLOW_FILE } from './files.ts';

export const github: ConfiguredTool = {
  configPatterns: {
    shared: ['action.yml', 'action.yaml'],
    folders: ['.github'],
    // The version in `uses: actions/checkout@v4`. A line past these bounds is read in full.
    versions: { files: [WORKFLOW_FILE], version: /@(?<=^[ -]{1,40}uses: [\w./-]{1,200}@).*/gm },
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
