import type { Graph, WorkEntry } from './knowledge.ts';
import type { Report } from './report.ts';

/** A changed file, and how it stands to the scope. */
export interface PlacedFile {
  readonly path: string;
  readonly verb: 'added' | 'deleted' | 'changed';
  /** Lines added plus lines removed. */
  readonly lines: number;
  /** `exempt` is a file that scope does not apply to; `free` is any other file where no contract governs. */
  readonly place: 'outside' | 'inside' | 'test' | 'exempt' | 'free';
  /** The tasks whose scope holds it. */
  readonly tasks: readonly string[];
}

/** All that the report page shows. */
export interface Overview {
  readonly report: Report;
  readonly taskDetails: readonly {
    readonly contract: string;
    readonly id: string;
    readonly scope: readonly string[];
    readonly verify: string;
  }[];
  readonly files: readonly PlacedFile[];
  /** Oldest first. */
  readonly worklog: readonly WorkEntry[];
  readonly graph: Graph;
}
