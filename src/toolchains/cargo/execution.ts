import { join } from 'node:path';
import type { ToolExecution } from '../../execution/tools.ts';
import { CARGO_DEPENDENCIES } from './dependencies.ts';

export const EXECUTION: ToolExecution = {
  dependencies: CARGO_DEPENDENCIES,
  isolation: {
    prepare: ({ root }) => ({
      CARGO_TARGET_DIR: join(root, 'target'),
      CARGO_BUILD_BUILD_DIR: join(root, 'target'),
      // A wrapper such as sccache keeps what it compiles.
      RUSTC_WRAPPER: '',
      CARGO_NET_OFFLINE: 'true',
    }),
  },
};
