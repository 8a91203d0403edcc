/** All that the gate knows about one test runner. */
export interface Runner {
  /** Unique among the runners. Messages show it. */
  readonly id: string;
}
