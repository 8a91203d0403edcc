import type { Toolchain } from '../toolchain.ts';

export const nx: Toolchain = {
  id: 'nx',
  // Otherwise Nx would replay cached output in place of a run, and leave a daemon behind.
  commandEnv: () => ({ NX_SKIP_NX_CACHE: 'true', NX_DAEMON: 'false' }),
};
