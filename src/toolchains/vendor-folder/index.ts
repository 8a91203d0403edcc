import { join } from 'node:path';
import type { Toolchain } from '../toolchain.ts';

/** The `vendor` folder of Composer, Bundler, Go or Deno. */
export const vendorFolder: Toolchain = {
  id: 'vendor-folder',
  installFolders: (root) => [join(root, 'vendor')],
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
