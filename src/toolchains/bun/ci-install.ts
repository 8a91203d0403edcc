import type { CiInstall, CiProject } from '../ci-install.ts';
import { NODE_RUNTIME } from '../node/ci-install.ts';

function versionOf({ read }: CiProject): string {
  const declared = /"packageManager"\s*:\s*"bun@([\d.]+)/.exec(read('package.json'));
  return (declared ?? /^v?([\d.]+)/.exec(read('.bun-version')))?.[1] ?? 'latest';
}

export const CI_INSTALL: CiInstall = {
  runtime: NODE_RUNTIME,
  program: { names: ['bun', 'bunx'], install: (project) => `npm install --global bun@${versionOf(project)}` },
  commands: ({ has }) => (has('bun.lock') || has('bun.lockb') ? ['bun install --frozen-lockfile'] : undefined),
};
