import type { Toolchain } from '../toolchain.ts';

/** The `vendor` folder of Composer, Bundler, Go or Deno. */
export const vendorFolder: Toolchain = {
  id: 'vendor-folder',
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
