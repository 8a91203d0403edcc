// What `doctor` asks about the vault.

import type { DoctorResult } from '../model/doctor-result.ts';
import { GateError } from '../model/error.ts';
import type { Policy } from '../model/policy.ts';
import { count } from '../model/text.ts';
import { findKey, GET_THE_KEY, KeyError, NoKey } from './keys.ts';
import { findSandbox, GET_A_SANDBOX } from './sandbox.ts';
import { loadSuite, suiteNames } from './store.ts';

async function checkKey(root: string, names: readonly string[]): Promise<DoctorResult> {
  const id = 'vault.key';
  try {
    const key = await findKey();
    for (const name of names) await loadSuite(root, name, key);
    return { id, status: 'ok', message: `The key in ${key.source} opens ${count(names.length, 'hidden suite')}.` };
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    const { message } = error;
    if (error instanceof NoKey) {
      return { id, status: 'warning', message, remedy: `That is right where an agent works. ${GET_THE_KEY}` };
    }
    return { id, status: 'failed', message, remedy: error instanceof KeyError ? GET_THE_KEY : 'Restore it from git.' };
  }
}

async function checkSandbox(isolate: Policy['isolate']): Promise<DoctorResult> {
  const id = 'vault.sandbox';
  if (isolate === 'off')
    return {
      id,
      status: 'skipped',
      message: 'The policy runs hidden tests without a sandbox.',
      remedy: 'Remove `isolate: off` to use one.',
    };
  const sandbox = await findSandbox();
  if (sandbox.program !== undefined) return { id, status: 'ok', message: 'Hidden tests run in bubblewrap.' };
  const required = isolate === 'required';
  return {
    id,
    status: required ? 'failed' : 'warning',
    message: `Hidden tests ${required ? 'cannot run' : 'run without a sandbox'}: ${sandbox.reason}.`,
    remedy: GET_A_SANDBOX,
  };
}

/** Whether the key here opens every suite, and whether the sandbox starts. Nothing if there is no suite. */
export async function checkVault(root: string, { isolate }: Policy): Promise<DoctorResult[]> {
  const names = suiteNames(root);
  if (names.length === 0) return [];
  return [await checkKey(root, names), await checkSandbox(isolate)];
}
