import type { CiInstall } from '../ci-install.ts';
import { INSTALL_COREPACK, NODE_RUNTIME } from '../node/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: NODE_RUNTIME,
  program: { names: ['pnpm', 'pnpx'], install: () => INSTALL_COREPACK },
  commands({ has, starts }) {
    if (has('pnpm-lock.yaml')) return ['pnpm install --frozen-lockfile'];
    return starts('pnpm') && !has('package-lock.json') ? ['pnpm install'] : undefined;
  },
};
