// What a contract permits and demands, as a report holds it.
import type { ActiveContract, Contract, ProofKind } from './contract.ts';

export interface TaskTerms {
  readonly id: string;
  readonly desc: string;
  readonly scope: readonly string[];
  readonly verify: string;
  readonly proof?: ProofKind;
  readonly hiddenSuite?: { readonly name: string; readonly network: boolean };
}

export interface ContractTerms extends Pick<Contract, 'mayChange' | 'mayUpdate' | 'budget' | 'records'> {
  readonly path: string;
  readonly tasks: readonly TaskTerms[];
  readonly constraints: readonly { readonly id: string; readonly check: string; readonly blocking: boolean }[];
  readonly pinned: readonly string[];
}

export function contractTerms({ path, contract, lock }: ActiveContract): ContractTerms {
  const { tasks, constraints, mayChange, mayUpdate, budget, records } = contract;
  return {
    path,
    tasks: tasks.map(({ id, desc, scope, verify, proof, blind }) => {
      const hiddenSuite = blind && { name: blind.suite, network: blind.network };
      return { id, desc, scope, verify, proof, hiddenSuite };
    }),
    constraints: constraints.map(({ id, check, blocking }) => ({ id, check, blocking })),
    mayChange,
    mayUpdate,
    pinned: Object.keys(lock?.tests ?? {}),
    budget,
    records,
  };
}
