// What a change does to the source code, as far as that explains a change to a test.

export interface SourceVersions {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  /** Settings declare only names, such as those of features, and nothing that a test is about. */
  readonly isSettings: boolean;
}

export interface SourceLine {
  readonly path: string;
  readonly text: string;
}

export interface SourceChange {
  /** For each test file of the base, the names in it whose declaration the change removes. One that has moved is alive. */
  readonly removed: ReadonlyMap<string, ReadonlySet<string>>;
  /** The names that the changed files declare, before or after. */
  readonly touched: ReadonlySet<string>;
  /** The strings that the changed files had and have no more, and those that they have gained. */
  readonly lostStrings: ReadonlySet<string>;
  readonly gainedStrings: ReadonlySet<string>;
}

/** From each old name to its new one. */
export type Renames = ReadonlyMap<string, string>;

export const NO_SOURCE_CHANGE: SourceChange = {
  removed: new Map(),
  touched: new Set(),
  lostStrings: new Set(),
  gainedStrings: new Set(),
};

export const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;

export function namesIn(text: string): Set<string> {
  return new Set(text.match(NAME));
}

export function withNames(text: string, renames: Renames = new Map()): string {
  return renames.size === 0 ? text : text.replace(NAME, (name) => renames.get(name) ?? name);
}
