import type { Toolchain } from '../toolchain.ts';

export const turbo: Toolchain = {
  id: 'turbo',
  // Otherwise Turborepo would replay cached output in place of a run, and hide the probes' variables from its tasks.
  commandEnv: () => ({ TURBO_FORCE: 'true', TURBO_ENV_MODE: 'loose' }),
};
