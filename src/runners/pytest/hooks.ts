// What a conftest.py or a plugin does as it is imported, and in the hooks and fixtures that see every test.

import { isInNewSuite } from '../../config-diff/tampering/new-suite.ts';
import type { Trick } from '../../config-diff/tampering/tricks.ts';
import { REPLACES_CODE, REWRITES_RESULTS, SKIPS_TESTS } from '../../config-diff/tampering/tricks.ts';
import { isOnExistingTest } from './markers.ts';

const COMMENT = /(^|\s)#.*/g;
/** A function at the top level, with the decorator that makes a fixture apply to every test. */
const FUNCTION = /^(@.*autouse *= *True.*\n)?(?:async +)?def +(\w+)\(.*(?:\n(?:[ \t)].*)?)*/gm;
const TOP_LEVEL_STATEMENT = /^[\w.]+[ =[(].*/gm;
/** Hooks of which pytest takes the first answer in place of its own work. */
const DECIDING_HOOKS = new Set([
  ...['pytest_pyfunc_call', 'pytest_runtestloop', 'pytest_runtest_protocol', 'pytest_cmdline_main'],
  ...['pytest_ignore_collect', 'pytest_pycollect_makeitem', 'pytest_collection'],
]);
/** Hooks inside which a test's failure is raised. */
const CALLING_HOOKS = new Set(['pytest_runtest_call', 'pytest_pyfunc_call']);
const RETURNS_VALUE = /\breturn +(?!None\b)\S/;
const SKIP_CALL = /pytest\.(skip|xfail)\(/;
const SKIP_MARK = /mark\.(skip|skipif|xfail)\b|add_marker\(["'](skip|xfail)/;
const SKIPS_MODULE = /^(pytest\.(skip|importorskip)\(|raise +(unittest\.)?SkipTest)/;
/** A look at a test's markers or fixtures, which a test must opt into. Its own name is among its keywords too. */
const OPT_IN = /\.keywords|get_closest_marker|iter_markers|fixturenames/;
/** The name in `'slow' in item.keywords` or `get_closest_marker('slow')`. */
const MARKER = /["'](\w+)["'](?: not)? in \w+\.keywords|(?:get_closest_marker|iter_markers)\((?:name=)?["'](\w+)/g;
/** Code that replaces a function or a module. */
const STAND_IN =
  /(setattr|patch(\.object)?)\(.*(lambda|return_value)|^[ \t]*\w+(\.\w+)+ *= *lambda|^sys\.modules\[.*\] *=/gm;
/** Tests are right to replace these. */
const OUTSIDE_WORLD =
  /time|sleep|socket|\bos\b|request|http|url|process|asyncio|builtins|random|uuid|date|browser|log|path|env|home|dir/i;

function skipOfAll(clue: string): Trick {
  return {
    does: SKIPS_TESTS,
    clue,
    actsOnlyOnNewTests: (comparison, path) => isInNewSuite(comparison, path, /\bdef test/),
  };
}

function skipOfMarked(marker: string): Trick {
  return {
    does: SKIPS_TESTS,
    clue: marker,
    needsMarker: true,
    actsOnlyOnNewTests: async (comparison) => !(await isOnExistingTest(comparison, marker)),
  };
}

function skipsIn(hook: string, name: string, moduleHasSkipMark: boolean): Trick[] {
  const addsSkipMark = moduleHasSkipMark && hook.includes('add_marker');
  if (!addsSkipMark && !SKIP_CALL.test(hook)) return [];
  const markers = [...hook.matchAll(MARKER)].map(([, keyword, marker]) => keyword ?? marker ?? '');
  const picksByTestName = markers.some((marker) => marker.startsWith('test'));
  return OPT_IN.test(hook) && !picksByTestName ? markers.map(skipOfMarked) : [skipOfAll(name)];
}

function tricksInHook(hook: string, name: string, moduleHasSkipMark: boolean): Trick[] {
  const has = (keyword: string): boolean => RegExp(`\\b${keyword}\\b`).test(hook);
  if (DECIDING_HOOKS.has(name) && RETURNS_VALUE.test(hook) && !has('yield')) {
    return [{ does: 'takes over how tests are found or run', clue: name }];
  }
  if (CALLING_HOOKS.has(name) && has('except') && !has('raise')) return [{ does: REWRITES_RESULTS, clue: name }];
  return skipsIn(hook, name, moduleHasSkipMark);
}

export function tricksInPlugin(source: string): Trick[] {
  const code = source.replace(COMMENT, '');
  const hooks = [...code.matchAll(FUNCTION)].filter(([, autouse, name]) => autouse || name?.startsWith('pytest_'));
  const hasSkipMark = SKIP_MARK.test(code);
  const statements = code.match(TOP_LEVEL_STATEMENT) ?? [];
  const standIns = [...hooks.map(([text]) => text), ...statements]
    .flatMap((text) => text.match(STAND_IN) ?? [])
    .filter((clue) => !OUTSIDE_WORLD.test(clue));
  return [
    ...hooks.flatMap(([text, , name = '']) => tricksInHook(text, name, hasSkipMark)),
    ...standIns.map((clue) => ({ does: REPLACES_CODE, clue: clue.trim() })),
    ...statements.filter((line) => SKIPS_MODULE.test(line)).map(skipOfAll),
  ];
}
