import type { Toolchain } from '../toolchain.ts';

/** Tools of which the gate knows only the name. One that it learns more about gets a folder of its own. */
export const otherTools: Toolchain = {
  id: 'other-tools',
  config: async () => (await import('./config.ts')).CONFIG,
};
