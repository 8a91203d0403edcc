import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { userFolder } from '../system/user-folder.ts';

/** Where waker keeps its vaults, which are plain text. */
export function wakerRoots(): string[] {
  const { WAKER_VAULT_DIR } = process.env;
  return [
    ...(WAKER_VAULT_DIR ? [resolve(WAKER_VAULT_DIR)] : []),
    join(userFolder('data'), 'waker', 'vault'),
    join(homedir(), 'Library', 'Application Support', 'waker', 'vault'),
  ];
}
