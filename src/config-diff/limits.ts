// How much the gate reads and follows. Input past a limit throws `LimitError`, which ends in a finding.

const MEBIBYTE = 1 << 20;

export interface Limit {
  readonly most: number;
  /** What is wrong with input past the limit, in words that follow "because". */
  readonly reason: string;
}

function limit(most: number, reason: (amount: string) => string): Limit {
  return { most, reason: reason(`${most}`.replace(/\B(?=(\d{3})+$)/g, ',')) };
}

function sizeLimit(mebibytes: number, reason: string): Limit {
  return { most: mebibytes * MEBIBYTE, reason: `${reason} ${mebibytes} MiB` };
}

export const LIMITS = {
  searchedFile: sizeLimit(16, 'it is larger than'),
  parsedFile: sizeLimit(4, 'it is larger than'),
  yamlFile: sizeLimit(1, 'it is larger than'),
  constants: sizeLimit(4, 'its constants or aliases expand to more than'),
  variables: sizeLimit(32, 'its variables expand to more than'),
  scriptsRead: sizeLimit(64, 'the scripts that one command runs add up to more than'),
  dataDepth: limit(64, (amount) => `it nests deeper than ${amount} levels`),
  syntaxDepth: limit(200, (amount) => `its blocks, calls or variables nest deeper than ${amount} levels`),
  commandDepth: limit(64, (amount) => `commands start each other more than ${amount} levels deep`),
  prerequisiteDepth: limit(1000, (amount) => `prerequisites nest deeper than ${amount} levels`),
  commands: limit(100_000, (amount) => `it leads to more than ${amount} commands`),
  repeats: limit(20_000, (amount) => `repeated calls of its functions lead to more than ${amount} commands`),
  conditions: limit(1000, (amount) => `a command runs under more than ${amount} conditions`),
  matrixRows: limit(10_000, (amount) => `a matrix has more than ${amount} rows`),
  matrixRules: limit(
    1_000_000,
    (amount) => `a matrix has more than ${amount} pairs of a row and an include or exclude`,
  ),
  alternatives: limit(10_000, (amount) => `a pattern stands for more than ${amount} names`),
  pattern: limit(32_000, (amount) => `a pattern is longer than ${amount} characters`),
  matchSeconds: limit(2, (amount) => `a regular expression takes more than ${amount} seconds to match one path`),
  pairsOfRuns: limit(100_000, (amount) => `more than ${amount} pairs of changed test commands have to be compared`),
} as const;

export class LimitError extends Error {
  /** The files that were being read, innermost first. */
  readonly files: readonly string[];

  constructor(reason: string, files: readonly string[] = []) {
    super(reason);
    this.files = files;
  }
}

export function checkLimit({ most, reason }: Limit, amount: number, files?: readonly string[]): void {
  if (amount > most) throw new LimitError(reason, files);
}

/** A running total that must stay within a limit. */
export class Budget {
  readonly #limit: Limit;
  #spent = 0;

  constructor(within: Limit) {
    this.#limit = within;
  }

  spend(amount = 1, files?: readonly string[]): void {
    this.#spent += amount;
    checkLimit(this.#limit, this.#spent, files);
  }
}

/** For a `catch`: adds `files` to those that a `LimitError` names. Any other error stays as it is. */
export function withFiles(error: unknown, files: readonly string[]): unknown {
  return error instanceof LimitError ? new LimitError(error.message, [...error.files, ...files]) : error;
}
