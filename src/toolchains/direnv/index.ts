import type { Toolchain } from '../toolchain.ts';

export const direnv: Toolchain = {
  id: 'direnv',
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
