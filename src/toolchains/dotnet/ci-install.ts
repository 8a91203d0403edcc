import type { CiInstall, CiProject, CiSetup } from '../ci-install.ts';

const NAMES_SDK_VERSION = /"sdk"\s*:\s*\{[^}]*"version"/;

function setup({ read }: CiProject): CiSetup | undefined {
  if (!NAMES_SDK_VERSION.test(read('global.json'))) return undefined;
  return { uses: 'actions/setup-dotnet@v5', inputs: { 'global-json-file': 'global.json' } };
}

/** `dotnet test` restores the packages itself. */
export const CI_INSTALL: CiInstall = {
  runtime: {
    isUsedBy: ({ starts }) => starts('dotnet'),
    setup,
    withoutSetup:
      "The workflow uses the runner's own .NET SDKs. If your build needs another, name it in global.json, and run `agent-gate upgrade`.",
  },
  provides: (_, program) => program === 'dotnet',
};
