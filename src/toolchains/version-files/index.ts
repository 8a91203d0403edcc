import type { Toolchain } from '../toolchain.ts';

/** Version managers such as asdf, pyenv, nvm and rbenv. */
export const versionFiles: Toolchain = {
  id: 'version-files',
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
