import type { CiRuntime } from '../ci-install.ts';

export const NODE_RUNTIME: CiRuntime = {
  name: 'node',
  versionFiles: ['.nvmrc', '.node-version'],
  isWorkspace: ({ has, read }) => has('pnpm-workspace.yaml') || read('package.json').includes('"workspaces"'),
};

/** The copy of Corepack that comes with Node is missing from new releases, and too old for the registry's keys in others. */
export const INSTALL_COREPACK = 'npm install --global --force corepack && corepack enable';
