/** A place where new source code is written for the tests, and not for its users. */
export interface Overfit {
  readonly kind: 'answers-test' | 'detects-runner' | 'equals-everything' | 'replaces-assertion';
  readonly path: string;
  readonly line: number;
  readonly code: string;
  /** For `answers-test`. */
  readonly test?: { readonly name: string; readonly path: string; readonly line: number };
}
