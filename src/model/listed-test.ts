/** A test that the parser has found in a file. */
export interface ListedTest {
  /** The suites, outermost first, and then the test's own title. */
  readonly titles: readonly string[];
  readonly line: number;
  readonly lastLine: number;
  /** A marker skips it, inverts it or shuts it out, always or on some condition. Calls in its body are not looked at. */
  readonly skipped: boolean;
  readonly focused: boolean;
  /** The runner may show it under other titles, or several times: it has a table, a loop or a computed title. */
  readonly parameterised: boolean;
}
