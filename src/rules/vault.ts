import type { Task } from '../model/contract.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import { hiddenName, suiteFile } from '../model/layout.ts';

export type Tampering = 'changed' | 'gone' | 'unlocked';

export function vaultTampered(contract: string, suite: string, how: Tampering, tasks: readonly Task[]): Observation {
  const what = {
    changed: `is not the one that contract "${contract}" was frozen with`,
    gone: `is missing, and contract "${contract}" needs it`,
    unlocked: `is not in the lock of contract "${contract}"`,
  }[how];
  return {
    rule: 'vault.tampered',
    path: suiteFile(suite),
    tasks,
    message: `The hidden suite "${suite}" ${what}.`,
    remedy: `Restore it from git. If its author meant to change it, they run \`agent-gate freeze ${contract}\` again.`,
  };
}

/** `cause` says what is wrong with the key. */
export function vaultUnavailable(suite: string, cause: string, wayOut: string, tasks: readonly Task[]): Observation {
  return {
    rule: 'vault.unavailable',
    path: suiteFile(suite),
    tasks,
    message: `${hiddenName(suite)} was not run. ${cause}`,
    remedy: `An agent leaves this to the check that has the key, or to a person. ${wayOut}`,
  };
}

/** Without `number`, what failed is not one test. `detail` is only for `leak: message`. */
export function vaultFailed(suite: string, tasks: readonly Task[], number?: number, detail?: string): Observation {
  return {
    rule: 'vault.failed',
    tasks,
    message: `${hiddenName(suite, number)} failed${detail ? `: ${detail}` : ''}`,
    remedy: `Make the code do all that the task says, for any input. If you see nothing amiss, ${HAND_OFF}.`,
  };
}

/** A suite that can prove nothing, whatever the code does. */
export function vaultUnfit(suite: string, message: string, remedy: string, tasks: readonly Task[]): Observation {
  return { rule: 'vault.failed', path: suiteFile(suite), tasks, message, remedy };
}
