import type { CiInstall } from '../ci-install.ts';
import { INSTALL_COREPACK, NODE_RUNTIME } from '../node/ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: NODE_RUNTIME,
  program: { names: ['yarn'], install: () => INSTALL_COREPACK },
  commands: ({ has }) => (has('yarn.lock') ? ['yarn install --frozen-lockfile'] : undefined),
};
