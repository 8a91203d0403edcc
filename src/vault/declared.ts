// The tests that a suite's source declares. Their order gives them their numbers.
import type { Suite } from './suite.ts';

export interface HiddenTest {
  readonly number: number;
  readonly path: string;
  /** Its suites, and its own title. */
  readonly titles: readonly string[];
  /** Where a title is computed: the fixed text around the computed parts. */
  readonly pieces?: readonly string[];
  readonly skipped: boolean;
}

export interface Contents {
  readonly tests: readonly HiddenTest[];
  /** The files that a runner is pointed at. */
  readonly entries: readonly string[];
}

const SUPPORT = /(^|\/)(_*fixtures?_*\/|testdata\/|__snapshots__\/|conftest\.py$|__init__\.py$)/;
const NAMED_AS_TEST = /(^|[/._-])(test|spec)s?[._-][^/]*$|Tests?\.\w+$/;

export async function contentsOf({ files }: Suite): Promise<Contents> {
  const paths = files.map(({ path }) => path).filter((path) => !SUPPORT.test(path));
  const named = paths.filter((path) => NAMED_AS_TEST.test(path));
  return { tests: [], entries: named.length > 0 ? named : paths };
}
