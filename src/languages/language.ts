/** All that the gate knows about one programming language. */
export interface Language {
  /** Unique among the languages. Messages show it. */
  readonly id: string;
}
