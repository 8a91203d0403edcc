// What a run is for: a contract, or a learning pass. The loop in run.ts is the same for both.
import type { CourseOfWork } from '../../gate/records/record-verdict.ts';
import type { WorkEntry } from '../../model/knowledge.ts';
import type { Report } from '../../model/report.ts';
import type { Restored, TurnReport } from '../../model/supervision.ts';
import type { Supervision } from '../supervised.ts';

/** A verdict on the working tree as it is now. */
export interface Examination {
  readonly report: Report;
  /** The open ones that belong to this work. */
  readonly handoffs: readonly WorkEntry[];
}

export interface PromptRequest {
  readonly report: Report;
  readonly lastTurn?: TurnReport;
  /** The agent does not remember its earlier turns. */
  readonly isNewConversation: boolean;
}

export interface Prompt {
  readonly text: string;
  /** The ids of the skills that it holds. */
  readonly skills: readonly string[];
}

export interface Assignment {
  /** Completes "Supervising AGENT …". */
  readonly title: string;
  /** Of what the work is held to. A run is resumed only under the same. */
  readonly digest: string;
  /** Says why a run cannot be resumed under another digest, and what to do. */
  readonly whyNotResumable: string;
  /** For a learning pass, the paths of the experiences that it must read. */
  readonly experiences?: readonly string[];
  /** What the agent must be able to run without asking. */
  readonly commands: readonly string[];
  readonly supervision: Supervision;
  prompt(request: PromptRequest): Promise<Prompt>;
  examine(): Promise<Examination>;
  /** Is called before the first turn that this process takes. */
  begin?(): Promise<void>;
  /** Puts back what was tampered with. The agent's versions go below `folder`. */
  repair?(folder: string): Promise<Restored[]>;
  /** Writes the run's Experience, and returns its path. */
  record?(course: CourseOfWork): Promise<string>;
}
