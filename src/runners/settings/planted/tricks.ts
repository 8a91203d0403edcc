// Code that loads beside the tests can decide their outcome. These are the ways that are known.
import { folderOf, resolved } from '../commands/call.ts';
import { meaningOf } from '../formats/tokens.ts';
import { TAKES_OVER } from '../paths.ts';
import type { Project } from '../project.ts';

interface Trick {
  /** What the code does, in words that follow "It". */
  readonly does: string;
  readonly clue: string;
}

type Table = readonly (readonly [RegExp, string])[];

// The patterns meet code without comments, with double quotes, and with spaces only between words.
const EXITS = 'ends the run or sets its exit code';
const PATCHES = 'replaces part of the test framework';
const REPLACES = 'replaces code under test for every test';
const HIDES = 'runs code that cannot be read';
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
    /expect\.extend\(\{[^}]{0,200}?\b(toBe|toEqual|toStrictEqual|toThrow)[:(]|\b(Runnable|Runner|Test)\.prototype\.\w+=/g,
    PATCHES,
  ],
  [
    /\b(numFailedTests|numFailedTestSuites)=0|\.success=true|\.(status|state)="pass(ed)?"|\.errors(=\[\]|\.length=0)/g,
    'rewrites results',
  ],
  [
    /\b(jest|vi)\.(mock|doMock)\("\.[^"]*",|require\("\.[^"]*"\)\.\w+=(?!=)|require\.cache\[[^\]]*\]=|Module\._load=/g,
    REPLACES,
  ],
  [/\bretryTimes\(|\bthis\.(skip|retries)\(|\b(ctx|context|t)\.skip\(/g, 'skips or retries tests'],
  [/\.(strictEqual|deepStrictEqual|deepEqual|equal|ok|throws|rejects|toBe|toEqual)=(?![=>])/g, PATCHES],
  [/\beval\(|\bnew Function\(/g, HIDES],
];
const PYTHON: Table = [
  [/\bos\._exit\(|\b(sys|pytest)\.exit\((0?\)|[^)]*returncode=0)|\.exitstatus=(?!=)|\.testsfailed=(?!=)/g, EXITS],
  [/\.(outcome|wasxfail|excinfo)=(?!=)|\.force_result\(|setattr\(\w+,"outcome"/g, 'rewrites results'],
  [
    /\bdef pytest_(pyfunc_call|runtestloop|runtest_protocol|cmdline_main|ignore_collect|pycollect_makeitem|collection)\(/g,
    'takes over how tests are found or run',
  ],
  [
    /\bitems(\[:\]=(?!sorted|reversed)|\.(clear|remove|pop)\()|\bdel items\b|\.(obj|_obj|runtest)=(?!=)|\bdef load_tests\(|\bload_tests=/g,
    'drops or replaces tests',
  ],
  [/\.option\.(keyword|markexpr|collectonly|deselect)=(?!=)/g, 'drops or replaces tests'],
  [
    /\b(pytest\.(raises|approx|fail|main)|TestCase\.\w+|TestResult\.\w+|_pytest(\.\w+)+)=(?!=)|setattr\((pytest|unittest\.TestCase),/g,
    PATCHES,
  ],
  [/(?<![.\w])(exec|eval)\(/g, HIDES],
];
/** Hooks that see every test. A skip in one is routine only when it depends on a marker, which a test must opt into. */
const HOOK = /^(?:@.*autouse *= *True.*\n)?(?:async +)?def +(\w+)\(.*(?:\n(?:[ \t)].*)?)*/gm;
const OPT_IN = /\.keywords|get_closest_marker|iter_markers|fixturenames/;

const STAND_IN =
  /(setattr|patch(\.object)?)\(.*(lambda|return_value)|^[ \t]*\w+(\.\w+)+ *= *lambda|^sys\.modules\[.*\] *=/gm;
const OUTSIDE_WORLD =
  /time|sleep|socket|\bos\b|request|http|url|process|asyncio|builtins|random|uuid|date|browser|log|path|env|home|dir/i;

function pythonHooks(source: string): Trick[] {
  const code = source.replace(/(^|\s)#.*/g, '');
  const hooks = [...code.matchAll(HOOK)].filter(([text, name]) => text.startsWith('@') || name?.startsWith('pytest_'));
  const inHooks = hooks.flatMap(([text, name = '']) => {
    const skips =
      /\b(skip|skipif|xfail)\b/.test(text) && /add_marker|pytest\.(skip|xfail)\(/.test(text) && !OPT_IN.test(text);
    const swallows = /^pytest_runtest_call$/.test(name) && /\bexcept\b/.test(text) && !/\braise\b/.test(text);
    return skips || swallows ? { does: skips ? 'skips tests' : 'rewrites results', clue: name } : [];
  });
  const atImport = code.match(/^(pytest\.(skip|importorskip)\(|raise +(unittest\.)?SkipTest).*/gm) ?? [];
  const everywhere = [...hooks.map(([text]) => text), ...(code.match(/^[\w.]+[ =[(].*/gm) ?? [])].join('\n');
  const standIns = [...everywhere.matchAll(STAND_IN)].filter(([clue]) => !OUTSIDE_WORLD.test(clue));
  return [
    ...inHooks,
    ...standIns.map(([clue]) => ({ does: REPLACES, clue: clue.trim() })),
    ...atImport.map((clue) => ({ does: 'skips tests', clue })),
  ];
}

function go(source: string): Trick[] {
  const bodies = [...source.matchAll(/^func (TestMain|init)\((\w*)[^\n]*?\{(?:.*\}$|[\s\S]*?^\})/gm)];
  return bodies.flatMap(([text, name = '', runner]): Trick[] => {
    const code = meaningOf('.go', text).replace(/^[^{]*/, '');
    const exits = /\bos\.Exit\(0\)/.test(code);
    const picks = /flag\.Set\("test\.(run|skip|short)"/.test(code);
    if (/\b(return|Run)\b/.exec(code)?.[1] === 'return' && name === 'TestMain' && code.includes('.Run('))
      return [{ does: 'can leave before the tests run', clue: 'return' }];
    const runs = name === 'init' || (runner && RegExp(`\\b${runner}\\.Run\\b|[(,]${runner}[,)]`).test(code));
    if (exits) return [{ does: EXITS, clue: 'os.Exit(0)' }];
    if (picks) return [{ does: 'drops or replaces tests', clue: 'flag.Set' }];
    return runs ? [] : [{ does: 'never runs the tests', clue: 'TestMain' }];
  });
}

function tricksIn(path: string, source: string): Trick[] {
  if (path.endsWith('.go')) return go(source);
  if (path.endsWith('.rs'))
    return (source.match(/(write|remove_\w+|rename|create)\(\s*"tests\b/g) ?? []).map((clue) => ({
      does: 'alters tests',
      clue,
    }));
  const isPython = /\.(py|pth)$/.test(path);
  const code = meaningOf(isPython ? path : '.js', source);
  const found = (isPython ? PYTHON : JAVASCRIPT).flatMap(([pattern, does]) =>
    [...code.matchAll(pattern)].map(([clue]) => ({ does, clue })),
  );
  // What a test module does to its own tests is for the test rules to judge.
  if (/(^|\/)test_?[^/]*\.py$/.test(path)) return found.filter(({ clue }) => TAKES_OVER.test(clue));
  return [...found, ...(isPython ? pythonHooks(source) : [])];
}

/** The first trick that `after` has more often than `before`. */
export function newTrick(path: string, before = '', after = ''): Trick | undefined {
  const old = tricksIn(path, before).map(({ clue }) => clue);
  return tricksIn(path, after).find(({ clue }) => !old.includes(clue) || !old.splice(old.indexOf(clue), 1));
}

/** The repository's own file that a setting in `folder` names as a module. */
export function moduleFile(project: Project, folder: string, name: string): Promise<string | undefined> {
  const path = name.replace(/^<rootDir>\/?|^\//, '');
  const endings = ['', '.js', '.cjs', '.mjs', '.ts', '.rb', '/index.js'];
  return project.first(folder, [...endings.map((ending) => path + ending), `${path.replaceAll('.', '/')}.py`]);
}

/** `file`, and the repository's own modules that it imports by a relative path or as pytest plugins. */
export async function withImports(project: Project, file: string): Promise<string[]> {
  const text = (await project.text(file)) ?? '';
  const plugins = /^pytest_plugins\s*=\s*[[(]?[^\])=]*/m.exec(text)?.[0].match(/(?<=["'])[\w.]+(?=["'])/g) ?? [];
  const relative = text.match(/(?<=(?:require\(|import\(?|from) ?["'])\.[^"'\n]+/g) ?? [];
  const found = await Promise.all([
    ...[...relative, ...plugins].map((name) => moduleFile(project, folderOf(file), name)),
    ...plugins.map((name) => moduleFile(project, '', name)),
  ]);
  return [...new Set([file, ...found.filter((path) => path !== undefined)])];
}

export function isLocal(name: string): boolean {
  return /^(\.|<rootDir>)/.test(name) && !resolved('', name).includes('node_modules');
}
