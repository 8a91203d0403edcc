// Deno's node_modules and vendor folders are borrowed as those of other tools are.

import { dirname, join } from 'node:path';
import type { DependencySharing } from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { platformFolder } from '../user-settings.ts';

const DEPENDENCIES: DependencySharing = {
  localFiles: /^deno\.lock$/,
  prepare({ scratchFolder }, env) {
    // Deno keeps each compiled TypeScript file in its cache, below the file's full path.
    const cache = env.DENO_DIR || join(platformFolder('cache', env), 'deno');
    const temporaryFolder = dirname(scratchFolder).replace(/^(\w):/, '$1');
    return { leftovers: [join(cache, 'gen/file', temporaryFolder)] };
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
