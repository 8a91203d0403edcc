import type { Task } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import { type Evidence, NO_EVIDENCE, type Trial } from './trial.ts';

/** `vault.tampered`, which needs no key. */
export async function vaultObservations(_trial: Trial): Promise<Observation[]> {
  return [];
}

/** Runs the hidden suites of `tasks`. `key` is the Action's input; without it the usual places are tried. */
export async function runHiddenTests(_trial: Trial, _tasks: readonly Task[], _key?: string): Promise<Evidence> {
  return NO_EVIDENCE;
}
