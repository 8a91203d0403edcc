// Gathers from the registries what runners and languages say about source code. Every check loads this.
import { LANGUAGES } from '../languages/index.ts';
import { RUNNERS } from '../runners/index.ts';
import type { SourcePatterns } from '../source-diff/source-reader.ts';

/** The gate's own variables give a test run away too. */
const GATE: SourcePatterns = { detectsTestRun: /\bAGENT_GATE_(RESULTS|FILES|CHECKOUT|TEST_FILE)/ };

export const SOURCE_PATTERNS: readonly SourcePatterns[] = [
  GATE,
  ...[...LANGUAGES, ...RUNNERS].flatMap(({ sourcePatterns }) => sourcePatterns ?? []),
];
