import { join } from 'node:path';
import { userFolder } from '../system/user-folder.ts';

export const KEY_VARIABLE = 'AGENT_GATE_VAULT_KEY';

export function keyFile(): string {
  return join(userFolder('data'), 'agent-gate', 'vault.key');
}
