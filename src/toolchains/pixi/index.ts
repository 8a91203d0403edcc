import type { Toolchain } from '../toolchain.ts';

export const pixi: Toolchain = {
  id: 'pixi',
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
