import type { Toolchain } from '../toolchain.ts';

export const jdk: Toolchain = { id: 'jdk', ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL };
