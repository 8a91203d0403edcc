import { join } from 'node:path';
import { keepInstalled } from '../../execution/cache-isolation.ts';
import type { ProbedCommand } from '../../execution/probe.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { nodeModules } from './dependencies.ts';
import launch from './probe/launch.cjs?raw';
import preload from './probe/preload.cjs?raw';
import record from './probe/record.cjs?raw';
import shim from './probe/shim.sh?raw';

const PERMISSION_MODEL = /--(experimental-)?permission(?![\w-])/;

function probeVariables({ command, env, probeFolder }: ProbedCommand): NodeJS.ProcessEnv {
  // Under the permission model Node may not read the probe. The shim adds it for the command's other processes.
  if (PERMISSION_MODEL.test(`${command} ${env.NODE_OPTIONS}`)) return {};
  const preloadOption = `--require ${JSON.stringify(join(probeFolder, 'preload.cjs'))}`;
  return { NODE_OPTIONS: `${preloadOption} ${env.NODE_OPTIONS ?? ''}`.trim() };
}

export const EXECUTION: ToolExecution = {
  probe: {
    files: () => ({ 'preload.cjs': preload, 'launch.cjs': launch, 'record.cjs': record }),
    shim: { name: 'node', programs: ['node'], script: shim },
    env: probeVariables,
    // Node's coverage report counts every file that is loaded, unless it lies in a folder of this name.
    folderName: 'node_modules',
  },
  dependencies: nodeModules,
  isolation: {
    removed: ['NODE_COMPILE_CACHE', 'NODE_V8_COVERAGE', 'BABEL_CACHE_PATH'],
    installationLinks: ['node_modules'],
    prepare: () => keepInstalled('COREPACK_HOME', 'node/corepack'),
  },
};
