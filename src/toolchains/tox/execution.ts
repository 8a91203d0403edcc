import type { ToolExecution } from '../../execution/tools.ts';
import { probeModules } from '../python/runner-probe.ts';
import probe from './probe/agent_gate_tox.py?raw';

/** tox runs no test itself. The probes of pytest and unittest record the results, once they reach its commands. */
export const EXECUTION: ToolExecution = {
  probe: {
    files: () => probeModules({ agent_gate_tox: probe }),
    manifest: { file: 'python/runners', lines: ['attach tox agent_gate_tox'] },
  },
};
