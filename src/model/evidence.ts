// What a report says was shown about the work. schemas/report.json describes it for users.

export interface TestEvidence {
  readonly path?: string;
  readonly line?: number;
  /** Its suites and its title, joined by " > ". For a hidden suite or a whole command, the name of that. */
  readonly name: string;
  readonly kind: 'test' | 'hidden-suite' | 'command';
  readonly added: boolean;
  /** Missing if it was not run without the change. */
  readonly failsWithoutChange?: boolean;
  /** The tasks that it proves. */
  readonly tasks: readonly string[];
}

/** The changed lines that could get a mutant. */
export interface LineEvidence {
  /** A test failed on the mutant. */
  readonly checked: number;
  readonly untested: number;
  /** The time ran out first. */
  readonly untried: number;
}

export interface EvidenceReport {
  readonly added: number;
  readonly failingWithoutChange?: number;
  /** The added tests, and those that fail without the change. These come first. */
  readonly tests: readonly TestEvidence[];
  readonly lines?: LineEvidence;
}
