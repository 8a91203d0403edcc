import type { Matcher } from './glob.ts';

/** What a task must show besides passing commands: a fail-to-pass test, a change of code, or nothing. */
export const PROOF_KINDS = ['test', 'refactor', 'none'] as const;
export type ProofKind = (typeof PROOF_KINDS)[number];

export interface Task {
  readonly id: string;
  readonly desc: string;
  readonly scope: readonly string[];
  readonly inScope: Matcher;
  readonly verify: string;
  /** Without it the task is done without proof, and the lack of a fail-to-pass test is a warning. */
  readonly proof?: ProofKind;
  /** Patterns of the JUnit XML files that `verify` writes. */
  readonly report: readonly string[];
  readonly timeoutMs?: number;
  readonly dependsOn: readonly string[];
  readonly publicApi: readonly string[];
  readonly blind?: HiddenTestSettings;
  /** Where the task starts in its contract. */
  readonly line: number;
}

/** A task's hidden tests. */
export interface HiddenTestSettings {
  readonly suite: string;
  readonly baseline: 'red' | 'green';
  readonly leak: 'minimal' | 'message';
  /** The sandbox leaves the network open, for a suite that needs a service. */
  readonly network: boolean;
  readonly timeoutMs?: number;
}

export interface Constraint {
  readonly id: string;
  readonly desc: string;
  readonly check: string;
  readonly blocking: boolean;
  readonly timeoutMs?: number;
  readonly line: number;
}

export interface Contract {
  /** Of the contract's meaning: comments, key order and line ends do not count. */
  readonly digest: string;
  readonly goal: string;
  /** Patterns of the branches that it is issued to. Empty for a contract that a branch brings with it. */
  readonly branches: readonly string[];
  readonly tasks: readonly Task[];
  readonly constraints: readonly Constraint[];
  readonly frozen: readonly string[];
  readonly mayChange: readonly string[];
  /** As `mayChange`, but nothing in these tests may be removed, skipped or weakened. */
  readonly mayUpdate: readonly string[];
  readonly budget: { readonly files?: number; readonly lines?: number };
  readonly records: readonly string[];
}

export interface Pin {
  readonly sha256: string;
  /** Git's id of the base's version at the freeze, which tells the base's later edits from the branch's. */
  readonly base?: string;
}

export interface Lock {
  readonly version: 1;
  readonly contract: string;
  readonly tests: Readonly<Record<string, Pin>>;
  /** SHA-256 of each encrypted suite. */
  readonly vaults: Readonly<Record<string, string>>;
}

export type Trust = 'branch' | 'approved' | 'base';

/** A contract that applies to this change, in the version that is in force. */
export interface ActiveContract {
  readonly name: string;
  readonly path: string;
  readonly kind: 'own' | 'issued' | 'named';
  readonly trust: Trust;
  readonly contract: Contract;
  readonly lock?: Lock;
}

/** The contracts whose scope, budget and `may_change` count: beside a trusted one, the others only add checks. */
export function permittingContracts(contracts: readonly ActiveContract[]): readonly ActiveContract[] {
  const trusted = contracts.filter(({ trust }) => trust !== 'branch');
  return trusted.length > 0 ? trusted : contracts;
}

export function tasksOf(contracts: readonly ActiveContract[]): Task[] {
  return contracts.flatMap(({ contract }) => contract.tasks);
}

export function suitesOf({ tasks }: Contract): string[] {
  return [...new Set(tasks.flatMap(({ blind }) => blind?.suite ?? []))];
}
