import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export const KEY_VARIABLE = 'AGENT_GATE_VAULT_KEY';

/** The user's data folder. The XDG specification has a relative path ignored. */
export function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  return (process.platform === 'win32' && LOCALAPPDATA) || join(homedir(), '.local', 'share');
}

export function keyFile(): string {
  return join(dataFolder(), 'agent-gate', 'vault.key');
}
