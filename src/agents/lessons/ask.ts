// Asks for a lesson once work that failed has come to pass.
import { join } from 'node:path';
import type { Policy } from '../../model/policy.ts';
import { bundlesOf } from '../../records/bundles.ts';
import { hasNameIn } from '../../system/files.ts';
import { type Reader, union } from './memory.ts';

export const LESSON_REQUEST =
  'the tests failed, and now pass. If that taught something that the next agent here could not tell from the code, ' +
  'keep it as a lesson: `agent-gate record WikiEntry --title "THE RULE" --body "WHY" --source FILE`. This is optional.';

/** A handoff is the way out of any contract, so it does not show that a project wants records. */
export function keepsRecords(root: string, policy: Policy): boolean {
  const isRecords = (name: string): boolean => name !== 'handoffs' && !name.startsWith('.');
  return bundlesOf(policy.knowledge).some((bundle) => hasNameIn(join(root, bundle), isRecords));
}

export function noteFailure(reader: Reader, contracts: readonly string[]): void {
  const { failed = [] } = reader.memory;
  if (contracts.some((name) => !failed.includes(name))) reader.remember({ failed: union(failed, contracts) });
}

/** True once for each contract of which a command has failed. The commands of `contracts` have just passed. */
export function takeTurnToAsk(reader: Reader, contracts: readonly string[]): boolean {
  const { failed = [], asked = [] } = reader.memory;
  const due = contracts.filter((name) => failed.includes(name) && !asked.includes(name));
  return due.length > 0 && reader.remember({ asked: union(asked, due) });
}
