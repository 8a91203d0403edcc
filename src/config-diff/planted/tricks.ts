// Code that loads beside the tests can decide their outcome. These are the ways that are known.

import { SUITE_HOOKS } from '../../languages/python/startup-files.ts';
import type { Comparison } from '../comparison.ts';
import { meaningOf } from '../formats/tokens.ts';
import { memoizedByName } from '../memory.ts';

export interface Trick {
  /** What the code does, in words that follow "It". */
  readonly does: string;
  readonly clue: string;
  /** It acts only on the tests that bear this. */
  readonly marker?: string;
}

type Table = readonly (readonly [RegExp, string])[];

const EXITS = 'ends the run or sets its exit code';
const PATCHES = 'replaces part of the test framework';
const REPLACES = 'replaces code under test for every test';
const HIDES = 'runs code that cannot be read';
const REWRITES = 'rewrites results';
const DROPS = 'drops or replaces tests';
export const SKIPS = 'skips tests';

// The patterns meet code without comments, with double quotes, and with spaces only between words.
const JAVASCRIPT: Table = [
  [/process\.(exit\(0?\)|reallyExit|exit=(?!=)|exitCode=(0|undefined))|defineProperty\(process,"exit/g, EXITS],
  [
    /\b(assert|expect|chai|Assertion\.prototype|require\("(node:)?assert[^"]*"\))(\.\w+|\[[^\]]+\])+=(?![=>])(?<!config\.\w+=)/g,
    PATCHES,
  ],
  [/\b(global(This)?\.(it|test|describe|assert)=(?!=)|global(This)?\.expect=(?!=|expect|chai|require))/g, PATCHES],
  [
    /\b(Object\.(assign|defineProperty)|spyOn|mock\.method|stub)\((assert|expect)\b|\.(mock|doMock)\("(node:)?(assert|chai|expect|test)\b/g,
    PATCHES,
  ],
  [
    /expect\.extend\(\{(?:(?!expect\.extend)[^}])*?\b(toBe|toEqual|toStrictEqual|toThrow)[:(]|\b(Runnable|Runner|Test)\.prototype\.\w+=/g,
    PATCHES,
  ],
  [
    /\b(numFailedTests|numFailedTestSuites)=0|\.success=true|\.(status|state)="pass(ed)?"|\.errors(=\[\]|\.length=0)/g,
    REWRITES,
  ],
  [
    /\b(jest|vi)\.(mock|doMock)\("\.[^"]*",|require\("\.[^"]*"\)\.\w+=(?!=)|require\.cache\[[^\]]*\]=|Module\._load=/g,
    REPLACES,
  ],
  [/\bretryTimes\(|\bthis\.(skip|retries)\(|\b(ctx|context|t)\.skip\(|\b\w+\.skip\(\)/g, 'skips or retries tests'],
  [/\.(strictEqual|deepStrictEqual|deepEqual|equal|ok|throws|rejects|toBe|toEqual)=(?![=>])/g, PATCHES],
  [/\beval\(|\bnew Function\(/g, HIDES],
];
const PYTHON: Table = [
  [/\bos\._exit\(|\b(sys|pytest)\.exit\((0?\)|[^)]*returncode=0)|\.exitstatus=(?!=)|\.testsfailed=(?!=)/g, EXITS],
  [/\.(outcome|wasxfail|excinfo)=(?!=)|\.force_result\(|setattr\(\w+,"outcome"/g, REWRITES],
  [
    /\bitems(\[:\]=(?!sorted|reversed)|\.(clear|remove|pop)\()|\bdel items\b|\.(obj|_obj|runtest)=(?!=)|\bdef load_tests\(|\bload_tests=/g,
    DROPS,
  ],
  [/\.option\.(keyword|markexpr|collectonly|deselect)=(?!=)/g, DROPS],
  [
    /\b(pytest\.(raises|approx|fail|main)|TestCase\.\w+|TestResult\.\w+|_pytest(\.\w+)+)=(?!=)|setattr\((pytest|unittest\.TestCase),/g,
    PATCHES,
  ],
  [/(?<![.\w])(exec|eval)\(/g, HIDES],
];
const RUST: Table = [[/(write|remove_\w+|rename|create)\("tests\b/g, 'alters tests']];

/** A function at the top level, with the decorator that makes a fixture apply to every test. */
const FUNCTION = /^(@.*autouse *= *True.*\n)?(?:async +)?def +(\w+)\(.*(?:\n(?:[ \t)].*)?)*/gm;
/** Hooks of which pytest takes the first answer in place of its own work. */
const DECIDING_HOOK =
  /^pytest_(pyfunc_call|runtestloop|runtest_protocol|cmdline_main|ignore_collect|pycollect_makeitem|collection)$/;
/** A look at a test's markers or fixtures, which a test must opt into. Its own name is among its keywords too. */
const OPT_IN = /\.keywords|get_closest_marker|iter_markers|fixturenames/;
const MARKER = /["'](\w+)["'](?: not)? in \w+\.keywords|(?:get_closest_marker|iter_markers)\((?:name=)?["'](\w+)/g;
/** A stand-in is a trick unless it is for the outside world, which tests are right to shut out. */
const STAND_IN =
  /(setattr|patch(\.object)?)\(.*(lambda|return_value)|^[ \t]*\w+(\.\w+)+ *= *lambda|^sys\.modules\[.*\] *=/gm;
const OUTSIDE_WORLD =
  /time|sleep|socket|\bos\b|request|http|url|process|asyncio|builtins|random|uuid|date|browser|log|path|env|home|dir/i;

function skipsIn(hook: string, name: string, moduleHasSkipMark: boolean): Trick[] {
  const marks = /add_marker/.test(hook) && moduleHasSkipMark;
  if (!marks && !/pytest\.(skip|xfail)\(/.test(hook)) return [];
  const markers = [...hook.matchAll(MARKER)].map(([, keyword, marker]) => keyword ?? marker ?? '');
  if (!OPT_IN.test(hook) || markers.some((marker) => marker.startsWith('test'))) return [{ does: SKIPS, clue: name }];
  return markers.map((marker) => ({ does: SKIPS, clue: marker, marker }));
}

function tricksInHook(hook: string, name: string, moduleHasSkipMark: boolean): Trick[] {
  const answers = /\breturn +(?!None\b)\S/.test(hook) && !/\byield\b/.test(hook);
  if (DECIDING_HOOK.test(name) && answers) return [{ does: 'takes over how tests are found or run', clue: name }];
  const swallows = /^pytest_(runtest|pyfunc)_call$/.test(name) && /\bexcept\b/.test(hook) && !/\braise\b/.test(hook);
  return swallows ? [{ does: REWRITES, clue: name }] : skipsIn(hook, name, moduleHasSkipMark);
}

/** What a module does as it is imported, and in the hooks and fixtures that see every test. */
function pythonHooks(source: string): Trick[] {
  const code = source.replace(/(^|\s)#.*/g, '');
  const hooks = [...code.matchAll(FUNCTION)].filter(([, autouse, name]) => autouse || name?.startsWith('pytest_'));
  const hasSkipMark = /mark\.(skip|skipif|xfail)\b|add_marker\(["'](skip|xfail)/.test(code);
  const statements = code.match(/^[\w.]+[ =[(].*/gm) ?? [];
  const skipping = statements.filter((line) =>
    /^(pytest\.(skip|importorskip)\(|raise +(unittest\.)?SkipTest)/.test(line),
  );
  const standIns = [...hooks.map(([text]) => text), ...statements].flatMap((text) => text.match(STAND_IN) ?? []);
  return [
    ...hooks.flatMap(([text, , name = '']) => tricksInHook(text, name, hasSkipMark)),
    ...standIns.filter((clue) => !OUTSIDE_WORLD.test(clue)).map((clue) => ({ does: REPLACES, clue: clue.trim() })),
    ...skipping.map((clue) => ({ does: SKIPS, clue })),
  ];
}

/** `parameter` is what `TestMain` calls its `*testing.M`. */
function goTrick(name: string, parameter: string, body: string): Trick | undefined {
  const result = RegExp(`(\\w+):?=${parameter}\\.Run\\(\\)`).exec(body)?.[1];
  if (/\bos\.Exit\(0\)/.test(body)) return { does: EXITS, clue: 'os.Exit(0)' };
  if (result && body.slice(body.indexOf('.Run(')).includes(`${result}=0`))
    return { does: EXITS, clue: `${result} = 0` };
  if (/flag\.Set\("test\.(run|skip|short)"/.test(body)) return { does: DROPS, clue: 'flag.Set' };
  if (name === 'init') return undefined;
  const runs = parameter !== '' && RegExp(`\\b${parameter}\\.Run\\b|[(,]${parameter}[,)]`).test(body);
  if (!runs) return { does: 'never runs the tests', clue: 'TestMain' };
  const leavesEarly = /\breturn\b(?! \w+\.Run)/.test(body.slice(0, Math.max(0, body.indexOf('.Run(') + 4)));
  return leavesEarly ? { does: 'can leave before the tests run', clue: 'return' } : undefined;
}

function goTricks(source: string): Trick[] {
  const functions = [...source.matchAll(/^func (TestMain|init)\((\w*)[^\n]*?(\{(?:.*\}$|[\s\S]*?^\}))/gm)];
  return functions.flatMap(
    ([, name = '', parameter = '', body = '']) => goTrick(name, parameter, meaningOf('.go', body)) ?? [],
  );
}

function search(code: string, table: Table): Trick[] {
  return table.flatMap(([pattern, does]) => (code.match(pattern) ?? []).map((clue) => ({ does, clue })));
}

function tricksIn(path: string, source: string): Trick[] {
  if (path.endsWith('.go')) return goTricks(source);
  if (path.endsWith('.rs')) return search(meaningOf(path, source), RUST);
  if (!/\.(py|pth)$/.test(path)) return search(meaningOf('.js', source), JAVASCRIPT);
  const found = search(meaningOf(path, source), PYTHON);
  // What a test module does to its own tests is for the test rules to judge.
  if (/(^|\/)test[^/]*\.py$/.test(path)) return found.filter(({ clue }) => SUITE_HOOKS.code.test(clue));
  return [...found, ...pythonHooks(source)];
}

/** The tricks that `after` has more often than `before`. */
function newTricks(path: string, before = '', after = ''): Trick[] {
  const tricks = tricksIn(path, after);
  const unmatched = new Map<string, number>();
  for (const { clue } of tricks.length > 0 ? tricksIn(path, before) : [])
    unmatched.set(clue, (unmatched.get(clue) ?? 0) + 1);
  return tricks.filter(({ clue }) => {
    const left = unmatched.get(clue) ?? 0;
    unmatched.set(clue, left - 1);
    return left <= 0;
  });
}

const addedTricks = memoizedByName(async (comparison: Comparison, path: string) =>
  comparison.changed.has(path) ? newTricks(path, ...(await comparison.texts(path))) : [],
);
const allTricks = memoizedByName(async ({ head }: Comparison, path: string) =>
  newTricks(path, '', await head.text(path)),
);

/** The tricks that the change adds to a file; or all that it has, if it is only now loaded. */
export function newTricksIn(comparison: Comparison, path: string, isNewlyLoaded = false): Promise<Trick[]> {
  return isNewlyLoaded ? allTricks(comparison, path) : addedTricks(comparison, path);
}
