import { type CiInstall, type CiProject, type CiRuntime, setupFromFile, toolVersionsWith } from '../ci-install.ts';

function versionFiles(project: CiProject): string[] {
  const manifest = /"volta"\s*:/.test(project.read('package.json')) ? ['package.json'] : [];
  return ['.nvmrc', '.node-version', ...toolVersionsWith(project, 'nodejs', 'node'), ...manifest];
}

export const NODE_RUNTIME: CiRuntime = {
  isUsedBy: ({ has, starts }) => has('package.json') || starts('node', 'npm', 'npx'),
  setup: (project) => setupFromFile('node', 6, versionFiles(project))(project),
  isWorkspace: ({ has, read }) => has('pnpm-workspace.yaml') || read('package.json').includes('"workspaces"'),
};

/** The copy of Corepack that comes with Node is missing from new releases, and too old for the registry's keys in others. */
export const INSTALL_COREPACK = 'npm install --global --force corepack && corepack enable';

export const CI_INSTALL: CiInstall = {
  runtime: NODE_RUNTIME,
  provides: (_, program) => ['node', 'npm', 'npx'].includes(program),
};
