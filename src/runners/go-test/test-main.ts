// `TestMain` and `init` run before the tests of a package, and can keep them from running.

import { normalizeCode } from '../../config-diff/formats/tokens.ts';
import { isInNewSuite } from '../../config-diff/tampering/new-suite.ts';
import type { SetupCode, Trick } from '../../config-diff/tampering/tricks.ts';
import { DROPS_TESTS, ENDS_RUN } from '../../config-diff/tampering/tricks.ts';

/** One of the two functions, with its parameter and its body. */
const SUITE_FUNCTION = /^func (TestMain|init)\((\w*)[^\n]*?(\{(?:.*\}$|[\s\S]*?^\}))/gm;
const SETS_TEST_FLAG = /flag\.Set\("test\.(run|skip|short)"/;
const RETURNS_WITHOUT_RUN = /\breturn\b(?! \w+\.Run)/;
const TEST_FUNCTION = /\bfunc Test(?!Main)/;
const RUN_CALL = '.Run(';

/** `parameter` is what `TestMain` calls its `*testing.M`. `body` has no comments, and spaces only between words. */
function trickIn(name: string, parameter: string, body: string): Trick | undefined {
  if (/\bos\.Exit\(0\)/.test(body)) return { does: ENDS_RUN, clue: 'os.Exit(0)' };
  const runAt = body.indexOf(RUN_CALL);
  const result = RegExp(`(\\w+):?=${parameter}\\.Run\\(\\)`).exec(body)?.[1];
  if (result && body.includes(`${result}=0`, runAt)) return { does: ENDS_RUN, clue: `${result} = 0` };
  if (SETS_TEST_FLAG.test(body)) return { does: DROPS_TESTS, clue: 'flag.Set' };
  if (name === 'init') return undefined;

  // It either runs the tests itself, or hands its parameter to a helper.
  const runsTests = parameter !== '' && RegExp(`\\b${parameter}\\.Run\\b|[(,]${parameter}[,)]`).test(body);
  if (!runsTests) return { does: 'never runs the tests', clue: 'TestMain' };
  const leavesEarly = runAt >= 0 && RETURNS_WITHOUT_RUN.test(body.slice(0, runAt + RUN_CALL.length));
  return leavesEarly ? { does: 'can leave before the tests run', clue: 'return' } : undefined;
}

function tricksIn(source: string): Trick[] {
  const tricks = [...source.matchAll(SUITE_FUNCTION)].flatMap(
    ([, name = '', parameter = '', body = '']) => trickIn(name, parameter, normalizeCode('slash', body)) ?? [],
  );
  return tricks.map((trick) => ({
    ...trick,
    actsOnlyOnNewTests: (comparison, path) => isInNewSuite(comparison, path, TEST_FUNCTION),
  }));
}

export const TEST_MAIN: SetupCode = { files: /\.go$/, tricksIn: (_, source) => tricksIn(source) };
