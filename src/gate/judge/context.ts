import type { Change } from '../../git/change.ts';
import type { ActiveContract, Task } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import type { Matcher } from '../../model/glob.ts';
import type { Policy } from '../../model/policy.ts';
import type { Progress } from '../../model/progress.ts';
import type { CommandReport } from '../../model/report.ts';

/**
 * How much is judged.
 * - `static`: unfinished work; no command runs.
 * - `push`: unfinished work; the `verify` of each task touched so far runs.
 * - `full`: finished work; everything runs.
 * - `suite`: only the policy's `test` runs, and no rule about the diff applies.
 */
export type CheckMode = 'static' | 'push' | 'full' | 'suite';

/** A change, and the rules that it is held to. */
export interface CheckContext {
  readonly change: Change;
  readonly policy: Policy;
  readonly contracts: readonly ActiveContract[];
  readonly checkMode: CheckMode;
  readonly isTestFile: Matcher;
  readonly progress: Progress;
  /** A git hook or an agent's hook is waiting for the answer. */
  readonly isHook?: boolean;
}

/** What running commands showed. */
export interface Evidence {
  readonly observations: readonly Observation[];
  /** The static observations that the commands have put to rest. */
  readonly settled?: ReadonlySet<Observation>;
  readonly commands: readonly CommandReport[];
  /** The tasks whose command was seen to pass. */
  readonly passed: ReadonlySet<Task>;
  readonly notes: readonly string[];
}

export interface HiddenEvidence extends Evidence {
  /** The tasks for which a hidden test fails without their work. */
  readonly proven: ReadonlySet<Task>;
}

export const NO_EVIDENCE: Evidence = { observations: [], commands: [], passed: new Set(), notes: [] };
export const NO_HIDDEN_EVIDENCE: HiddenEvidence = { ...NO_EVIDENCE, proven: new Set() };
