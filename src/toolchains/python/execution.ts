import { delimiter, join } from 'node:path';
import type { ProbedCheckout } from '../../execution/probe.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import imports from './probe/agent_gate_imports.py?raw';
import record from './probe/agent_gate_record.py?raw';
import shim from './probe/shim.sh?raw';
import sitecustomize from './probe/sitecustomize.py?raw';
import { probeModules, VENV_INTERPRETERS } from './runner-probe.ts';
import { projectVenvs, pythonProjects } from './venv.ts';

/** The probe leads imports from the user's folders, or from an installed copy of the project, to the checkout. */
function probeFiles({ root, userRoots, files }: ProbedCheckout): Record<string, string> {
  return {
    ...probeModules({ sitecustomize, agent_gate_imports: imports, agent_gate_record: record }),
    'python/folders': [root, ...userRoots].join('\0'),
    'python/projects': pythonProjects(root, files).flat().join('\0'),
  };
}

export const EXECUTION: ToolExecution = {
  probe: {
    files: probeFiles,
    shim: { name: 'python', programs: ['python', 'python3'], script: shim },
    env: ({ env, probeFolder }) => ({
      PYTHONPATH: [join(probeFolder, 'python'), env.PYTHONPATH || []].flat().join(delimiter),
    }),
  },
  dependencies: projectVenvs,
  isolation: { removed: ['PYTHONPYCACHEPREFIX'], installationLinks: VENV_INTERPRETERS },
};
