import type { CiInstall } from '../ci-install.ts';
import { NODE_RUNTIME } from '../node/ci-install.ts';

const NEEDS_INSTALL = /"((dev)?dependencies|workspaces)"/i;

export const CI_INSTALL: CiInstall = {
  runtime: NODE_RUNTIME,
  commands({ has, read }) {
    if (has('package-lock.json') || has('npm-shrinkwrap.json')) return ['npm ci'];
    return NEEDS_INSTALL.test(read('package.json')) ? ['npm install'] : [];
  },
};
