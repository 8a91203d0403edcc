import type { Toolchain } from '../toolchain.ts';

export const prettier: Toolchain = {
  id: 'prettier',
  ownFileNames: /^\.prettier/,
  wantsSingleQuotes: async (root) => (await import('./quotes.ts')).prefersSingleQuotes(root),
};
