// What `doctor` asks about the vault.
import { GateError } from '../model/error.ts';
import type { Policy } from '../model/policy.ts';
import { count } from '../model/text.ts';
import { findKey, GET_THE_KEY, KeyError, NoKey } from './keys.ts';
import { findSandbox } from './sandbox.ts';
import { loadSuite, suiteNames } from './store.ts';

export interface Health {
  readonly status: 'ok' | 'warning' | 'problem';
  readonly message: string;
  readonly remedy?: string;
}

/** Whether the key here opens every suite. Nothing if the project has none. */
export async function keyHealth(root: string): Promise<Health | undefined> {
  const names = suiteNames(root);
  if (names.length === 0) return undefined;
  try {
    const key = await findKey();
    for (const name of names) await loadSuite(root, name, key);
    return { status: 'ok', message: `The key in ${key.source} opens ${count(names.length, 'hidden suite')}.` };
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    const { message } = error;
    if (!(error instanceof KeyError)) return { status: 'problem', message, remedy: 'Restore the suite from git.' };
    if (!(error instanceof NoKey)) return { status: 'problem', message, remedy: GET_THE_KEY };
    return { status: 'warning', message, remedy: `That is right where an agent works. Elsewhere: ${GET_THE_KEY}` };
  }
}

/** Whether hidden tests would run in a sandbox. Nothing if the project has no use for one. */
export async function sandboxHealth(root: string, isolate: Policy['isolate']): Promise<Health | undefined> {
  if (isolate === 'off' || (isolate === 'auto' && suiteNames(root).length === 0)) return undefined;
  const sandbox = await findSandbox();
  if (sandbox.program !== undefined) return { status: 'ok', message: 'Hidden tests run in bubblewrap.' };
  const required = isolate === 'required';
  return {
    status: required ? 'problem' : 'warning',
    message: `Hidden tests ${required ? 'cannot run' : 'run without a sandbox'}: ${sandbox.reason}.`,
    remedy: 'Install bubblewrap on Linux, and allow it user namespaces.',
  };
}
