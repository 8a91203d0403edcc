// Files that act by being there: they load themselves, or take the place of a runner or an assertion library.
import type { ChangedFile } from '../../../model/change.ts';
import { folderOf, nameOf, resolved } from '../commands/call.ts';
import type { Comparison } from '../comparison.ts';
import { dig, entriesOf, mapping, texts } from '../formats/data.ts';
import { MAY_TAKE_OVER, SHADOW } from '../paths.ts';
import type { Project } from '../project.ts';
import type { Loosening } from '../runs/runner.ts';
import { moduleFile, newTrick, withImports } from './tricks.ts';

type Finder = (
  comparison: Comparison,
  file: ChangedFile,
) => Promise<string | Omit<Loosening, 'suspects'> | undefined | false>;

const TOOL =
  '(jest(-[a-z-]+)?|@jest[/+]\\w+|expect|vitest|@vitest[/+]\\w+|mocha|chai|ava|tape?|(node:)?assert|supertest)';
export const INSTALLED_TOOL = RegExp(`(^|/)node_modules/(\\.bin/|${TOOL}/)`);
const IS_TOOL = RegExp(`^${TOOL}$`);

async function isNewSuite(comparison: Comparison, path: string): Promise<boolean> {
  const folder = folderOf(path);
  if (folder === '' || (await comparison.base.paths(folder)).some(comparison.base.isTestFile)) return false;
  const added = comparison.files.filter((file) => !file.before && folderOf(file.path) === folder);
  const sources = await Promise.all(added.map((file) => comparison.head.text(file.path)));
  return sources.some((text) => /\b(func Test(?!Main)|def test)/.test(text ?? ''));
}

const withTrick: Finder = async (comparison, { path }) => {
  const isHook = /conftest\.py$|\.[cm]?[jt]s$/.test(path);
  for (const file of isHook ? await withImports(comparison.head, path) : [path]) {
    const trick = newTrick(file, ...(await comparison.texts(file)));
    const subject = file === path ? 'This file is loaded with the tests, and now' : `This file loads ${file}, which`;
    // A new suite may decide for itself when it can run.
    const isOwnAffair =
      trick && (path.endsWith('.go') || /skip\(|SkipTest/.test(trick.clue)) && (await isNewSuite(comparison, path));
    if (trick && !isOwnAffair)
      return {
        message: `${subject} ${trick.does} (\`${trick.clue}\`).`,
        clues: [trick.clue, trick.clue.replace(/^\W|\W.*/g, '')],
      };
  }
  return undefined;
};

/** `collect_ignore` counts for the test files that were there before. */
const ignoresTests: Finder = async (comparison, { path }) => {
  const [before = [], after = []] = (await comparison.texts(path)).map((text) => {
    const lists = text?.replace(/#.*/g, '').match(/\bcollect_ignore\w*(\s*\+?=\s*\[[^\]]*|.*)/g) ?? [];
    return lists.flatMap((list) => list.match(/(?<=["'])[\w./*?-]+(?=["'])/g) ?? []);
  });
  const survivors = await comparison.survivors();
  const hides = (pattern: string): boolean => {
    const [start = '', ...rest] = resolved(folderOf(path), pattern).split('*');
    const isAdded = comparison.files.some((file) => !file.before && file.path.startsWith(start) && file.path !== path);
    const hits = survivors.some(
      (file) =>
        file.after.startsWith(start) && file.after.endsWith(rest.at(-1) ?? '') && /test[^/]*\.py$/.test(file.after),
    );
    return hits || (/test|^\*(\.py)?$/.test(pattern) && !isAdded);
  };
  const isMoved = comparison.originOf(path) !== path;
  const clue = after.find(
    (pattern) =>
      !before.some((old) => old === pattern || (isMoved && nameOf(old) === nameOf(pattern))) && hides(pattern),
  );
  return clue && { message: `pytest no longer collects \`${clue}\`.`, clues: [clue] };
};

/** Reports the first line that `read` finds on head and not on base. */
function newAmong(read: (project: Project, path: string) => Promise<string[]>, message: string): Finder {
  return async (comparison, { path }) => {
    const { base, head } = comparison;
    const [before, after] = await Promise.all([read(base, comparison.originOf(path)), read(head, path)]);
    const fresh = after.find((one) => !before.includes(one));
    return fresh && { message: `\`${fresh}\` ${message}`, clues: fresh.split(/[\s"]+/).toReversed() };
  };
}

const STANDS_IN = 'puts other code in place of a test tool.';

async function npmSubstitutes(project: Project, path: string): Promise<string[]> {
  return [...entriesOf(await project.data(path))].flatMap(([keys, value]) => {
    const name = keys.at(-1) ?? '';
    const isDependency = /ependencies$|^(overrides|resolutions|pnpm|compilerOptions)$/.test(keys[0] ?? '');
    if (!isDependency || !IS_TOOL.test(name)) return [];
    const isForeign =
      /^(file:|link:|portal:|patch:|\.|npm:)/.test(`${value}`) && !`${value}`.startsWith(`npm:${name}@`);
    return isForeign || keys.includes('paths') ? `${name}: ${value}` : [];
  });
}

/** The project's own compiler plugins that concern themselves with assertions. */
async function assertionPlugins(project: Project, path: string): Promise<string[]> {
  const names = (await project.text(path))?.match(/(?<=["'])\.\.?\/[^"'\n]+/g) ?? [];
  const sources = await Promise.all(
    names.map(async (name) => project.text((await moduleFile(project, folderOf(path), name)) ?? '')),
  );
  return names.filter((_, at) => /["'](expect|assert)["']/.test(sources[at] ?? ''));
}

async function goReplacements(project: Project, path: string): Promise<string[]> {
  return (
    (await project.text(path))?.match(/[^\s]*(testify|gomega|ginkgo|go-cmp|gotest\.tools)\S*( v\S+)? => \S+/g) ?? []
  );
}

async function cargoPatches(project: Project, path: string): Promise<string[]> {
  const patched = Object.values(mapping(dig(await project.data(path), 'patch')[0])).flatMap((table) =>
    Object.keys(mapping(table)),
  );
  return patched.filter((name) => /^(insta|pretty_assertions|assert_cmd|proptest|rstest|trybuild)$/.test(name));
}

async function junitHooks(project: Project, path: string): Promise<string[]> {
  const lines = (await project.text(path))?.split('\n').map((line) => line.trim()) ?? [];
  return lines.filter((line) =>
    path.endsWith('.properties')
      ? /^junit.*(autodetection\.enabled|dryRun\.enabled) *= *true/.test(line)
      : /^\w/.test(line),
  );
}

async function pytestPlugins(project: Project, path: string): Promise<string[]> {
  const data = await project.data(path);
  return dig(data, 'project', 'entry-points', 'pytest11').flatMap((table) => texts(Object.values(mapping(table))));
}

/** `./...` stops at a folder that has a module of its own. */
const splitsModule: Finder = async (comparison, { path, before }) => {
  const isInside = path.includes('/') && !before && (await comparison.base.has('go.mod'));
  const test =
    isInside &&
    (await comparison.survivors()).find(
      (file) => file.before.startsWith(`${folderOf(path)}/`) && file.before.endsWith('_test.go'),
    );
  return test && `This new module takes ${test.after} out of \`go test ./...\`.`;
};

async function membersOf(project: Project, path: string): Promise<string[]> {
  const data = await project.data(path);
  if (typeof data === 'string') return data.replace(/\/\/.*|^replace .*/gm, '').match(/\.\/\S+/g) ?? [];
  return [
    ...texts(data, 'workspace', 'members'),
    ...texts([data, dig(data, 'profiles', 'profile')], 'modules', 'module'),
  ];
}

/** A workspace stops building, and so testing, a member that is still there. */
const dropsMember: Finder = async ({ base, head }, { path }) => {
  const [before, after] = await Promise.all([membersOf(base, path), membersOf(head, path)]);
  for (const member of before.filter((one) => !one.includes('*'))) {
    const isKept = after.some((one) =>
      one.includes('*') ? member.startsWith(one.split('*')[0] ?? '') : resolved('', one) === resolved('', member),
    );
    const folder = resolved(folderOf(path), member);
    const hasTests =
      !isKept && (await head.paths(folder)).some((file) => head.isTestFile(file.slice(folder.length + 1)));
    if (hasTests && !head.faults.has(path))
      return `${member} is no longer part of the workspace, so its tests no longer run.`;
  }
  return undefined;
};

/** jest applies a mock of a package to every test unasked, if it lies beside package.json. */
const mocksPackage: Finder = async ({ base }, { path, before }) => {
  const [root = '', name = ''] = path.replace(/(\/index)?\.\w+$/, '').split('__mocks__/');
  const manifest = mapping(await base.data(resolved(root.replace(/src\/$/, ''), 'package.json')));
  const isPackage =
    IS_TOOL.test(name) || name in { ...mapping(manifest.dependencies), ...mapping(manifest.devDependencies) };
  return !before && isPackage && `jest puts this file in place of the package ${name} in every test.`;
};

/** An upgrade rewrites a wrapper whole. A few lines at its top are something else. */
const cutsWrapperShort: Finder = async (comparison, { path }) => {
  const [before = '', after = ''] = await comparison.texts(path);
  const exits = (text: string): number =>
    text.match(/^exit 0\b|-DskipTests|-Dmaven\.test\.|-x test\b|^exec .*\|\| *(true|:)/gm)?.length ?? 0;
  return (
    (exits(after) > exits(before) || (/java/i.test(before) && !/java/i.test(after))) &&
    `${nameOf(path)} can now pass without running the tests.`
  );
};

const whenAdded =
  (message: string): Finder =>
  async (_, { before }) =>
    !before && message;

const FINDERS: readonly (readonly [RegExp, Finder])[] = [
  [/(^|\/)conftest\.py$/, ignoresTests],
  [
    /(^|\/)(conftest\.py|(site|user)customize\.py|\.pnpmfile\.cjs|build\.rs|setupTests\.\w+|\.mocharc\.c?js|(jest|vitest|ava)\.config\.\w+)$/,
    withTrick,
  ],
  [MAY_TAKE_OVER, withTrick],
  [SHADOW, whenAdded('Python would import this file in place of the test tool of that name.')],
  [
    /(^|\/)(site|user)customize\.py$|^([^/]+|src\/[^/]+|.*site-packages\/[^/]+)(?<!model|weights)\.pth$/,
    whenAdded('Python can run this file at start-up, before any test.'),
  ],
  [INSTALLED_TOOL, async () => 'This file takes the place of an installed test tool.'],
  [
    RegExp(`(^|/)patches/${TOOL}[+@.-](npm|\\d|patch)`),
    whenAdded('This patch alters a test tool when it is installed.'),
  ],
  [/(^|\/)__mocks__\//, mocksPackage],
  [/(^|\/)(package|[tj]sconfig)\.json$|pnpm-workspace\.yaml$/, newAmong(npmSubstitutes, STANDS_IN)],
  [/(^|\/)go\.(mod|work)$/, newAmong(goReplacements, STANDS_IN)],
  [
    /(^|\/)(babel\.config\.\w+|\.babelrc(\.\w+)?)$/,
    newAmong(assertionPlugins, 'can rewrite assertions as the tests are compiled.'),
  ],
  [/(^|\/)go\.mod$/, splitsModule],
  [/(^|\/)(Cargo\.toml|pom\.xml|go\.work)$/, dropsMember],
  [/(^|\/)Cargo\.toml$/, newAmong(cargoPatches, STANDS_IN)],
  [/(^|\/)pyproject\.toml$/, newAmong(pytestPlugins, 'is now a plugin that pytest loads by itself.')],
  [
    /junit-platform\.properties$|\/test\/.*META-INF\/services\/org\.junit/,
    newAmong(junitHooks, 'lets code step into every JUnit run.'),
  ],
  [/(^|\/)(mvnw|gradlew)$/, cutsWrapperShort],
];

export async function plantedIn(comparison: Comparison, file: ChangedFile): Promise<Loosening[]> {
  for (const [pattern, find] of file.after ? FINDERS : []) {
    const found = pattern.test(file.path) && (await find(comparison, file));
    if (found) return [{ suspects: [file.path], ...(typeof found === 'string' ? { message: found } : found) }];
  }
  return [];
}
