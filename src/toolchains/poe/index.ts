import type { Toolchain } from '../toolchain.ts';

/** Poe the Poet, a task runner for Python projects. */
export const poe: Toolchain = {
  id: 'poe',
  config: async () => (await import('./config.ts')).CONFIG,
};
