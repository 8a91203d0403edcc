import { PROOF_OWED } from '../model/proof.ts';
import type { ContractReport } from '../model/report.ts';
import type { TaskTerms } from '../model/terms.ts';
import { titleOfGoal } from '../model/text.ts';

function listed(label: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`  ${label}: ${items.join(', ')}`] : [];
}

function taskLines({ id, desc, scope, verify, proof, hiddenSuite }: TaskTerms): string[] {
  const network = hiddenSuite?.network ? ', with the network open' : '';
  return [
    `  ${id} ${desc}`,
    `    may change: ${scope.join(', ')}`,
    `    is done when this passes: ${verify}`,
    ...(hiddenSuite ? [`    and the hidden suite: ${hiddenSuite.name}${network}`] : []),
    `    owes: ${(proof && PROOF_OWED[proof]) ?? 'no proof'}`,
  ];
}

/** Every term that permits or demands something, uncut: this is what a person approves. */
export function termLines({ name, goal, terms }: ContractReport): string[] {
  if (!terms) return [];
  const limits = Object.entries(terms.budget).flatMap(([unit, limit]) =>
    limit === undefined ? [] : `${limit} ${unit}`,
  );
  return [
    `Contract ${name} (${terms.path})${goal && `: ${titleOfGoal(goal)}`}`,
    ...terms.tasks.flatMap(taskLines),
    ...terms.constraints.map(({ id, check, blocking }) => `  ${id} ${blocking ? 'must' : 'should'} pass: ${check}`),
    ...listed('Tests that may be changed or removed with no further review', terms.mayChange),
    ...listed('Tests that may expect something else with no further review', terms.mayUpdate),
    ...listed('Pinned', terms.pinned),
    ...listed('Budget', limits),
    ...listed('Records', terms.records),
  ];
}
