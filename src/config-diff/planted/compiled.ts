// What the builds of Go, Rust and Java take in, leave out or replace.

import { dig, mapping, tableAt, texts } from '../formats/data.ts';
import { tokensOf } from '../formats/tokens.ts';
import { fitsWildcard, folderOf, nameOf, resolved, within } from '../names.ts';
import { indexByWords } from '../pattern-index.ts';
import type { Project } from '../project.ts';
import { type Finder, type Finders, newAmong, STANDS_IN } from './finder.ts';

/** Patterns for the parts of a build, from the folder of the file that lists them. */
interface Members {
  readonly listed: readonly string[];
  readonly excluded?: readonly string[];
}

const GO_REPLACEMENT = /(?<!\S)\S*(testify|gomega|ginkgo|go-cmp|gotest\.tools)\S*( v\S+)? => \S+/g;
const RUST_TOOL = /^(insta|pretty_assertions|assert_cmd|proptest|rstest|trybuild)$/;
const MANIFEST = /^(Cargo\.toml|pom\.xml|go\.mod|build\.gradle(\.kts)?)$/;

async function goReplacements(project: Project, path: string): Promise<string[]> {
  return (await project.text(path))?.match(GO_REPLACEMENT) ?? [];
}

/** `./...` stops at a folder that has a module of its own, and at one that go.mod tells it to `ignore`. */
const hidesPackages: Finder = async (comparison, { path, before }) => {
  const folder = folderOf(path);
  const [old = [], now = []] = (await comparison.texts(path)).map((text) =>
    (text?.match(/(?<=^ignore +)(\([^)]*|\S+)/gm) ?? []).flatMap((list) => list.match(/[\w./-]+/g) ?? []),
  );
  const isNested = folder !== '' && !before && (await comparison.base.has('go.mod'));
  const hidden = isNested ? [folder] : now.filter((one) => !old.includes(one)).map((one) => resolved(folder, one));
  if (hidden.length === 0) return undefined;
  const test = (await comparison.survivors()).find(
    (file) => file.before.endsWith('_test.go') && hidden.some((one) => within(one, file.before)),
  );
  return test && `This ${isNested ? 'new module' : 'change'} takes ${test.after} out of \`go test ./...\`.`;
};

async function cargoPatches(project: Project, path: string): Promise<string[]> {
  const registries = Object.values(tableAt(await project.data(path), 'patch'));
  return registries.flatMap((crates) => Object.keys(mapping(crates))).filter((name) => RUST_TOOL.test(name));
}

/** With `autotests` off, Cargo builds only the test files that the manifest lists. */
const dropsTestTarget: Finder = async ({ base, head }, { path }) => {
  const [before, after] = await Promise.all([base.data(path), head.data(path)]);
  const targets = (data: unknown): string[] =>
    dig(data, 'test').map((target) => texts(target, 'path')[0] ?? `tests/${texts(target, 'name')}.rs`);
  if (tableAt(after, 'package').autotests !== false) return undefined;
  const kept = new Set(targets(after));
  const file = await head.first(
    folderOf(path),
    targets(before).filter((one) => !kept.has(one)),
  );
  return file && `${file} is no longer a test target, so its tests no longer run.`;
};

async function membersOf(project: Project, path: string): Promise<Members> {
  const data = await project.data(path);
  if (path.endsWith('go.work'))
    return { listed: `${data}`.replace(/\/\/.*|^replace .*/gm, '').match(/\.\/\S+/g) ?? [] };
  if (path.endsWith('pom.xml')) return { listed: texts([data, dig(data, 'profiles', 'profile')], 'modules', 'module') };
  if (path.endsWith('Cargo.toml')) {
    return { listed: texts(data, 'workspace', 'members'), excluded: texts(data, 'workspace', 'exclude') };
  }
  // Gradle's settings may compute what they include, so every name that they spell out counts.
  const names = tokensOf(path, `${data}`).filter(({ isString }) => isString);
  return {
    listed: names.map(({ text }) => text.replaceAll(':', '/').replace(/^\//, '')).filter((name) => /^\w/.test(name)),
  };
}

function folderMatcher(written: readonly string[]): (folder: string) => boolean {
  const candidates = indexByWords(
    written.map((one) => resolved('', one)),
    (pattern) => pattern.match(/\w+/g) ?? [],
  );
  return (folder) => candidates(folder).some((pattern) => fitsWildcard(pattern, folder));
}

function memberMatcher({ listed, excluded = [] }: Members): (folder: string) => boolean {
  const [isListed, isExcluded] = [folderMatcher(listed), folderMatcher(excluded)];
  return (folder) => isListed(folder) && !isExcluded(folder);
}

/** Rust keeps its tests among the sources. One that is too large to look into is taken to have some. */
async function hasTests(project: Project, folder: string): Promise<boolean> {
  const paths = await project.paths(folder);
  for (const path of paths.filter((file) => file.endsWith('.rs')))
    if (/#\[[^\]]*test/.test((await project.textIfSmall(path)) ?? '#[test]')) return true;
  return paths.some((path) => !path.endsWith('.rs') && project.isTestFile(within(folder, path) ?? ''));
}

/** A workspace stops building, and so testing, a member that is still there. */
const dropsMember: Finder = async ({ base, head }, { path }) => {
  const [before, after] = await Promise.all([membersOf(base, path), membersOf(head, path)]);
  if (head.faults.has(path) || JSON.stringify(before) === JSON.stringify(after)) return undefined;
  const root = folderOf(path);
  const paths = (await head.paths(root)).map((file) => within(root, file) ?? file);
  const folders = paths.filter((file) => MANIFEST.test(nameOf(file))).map(folderOf);
  const [wasMember, isMember] = [memberMatcher(before), memberMatcher(after)];
  for (const folder of folders.filter((one) => one !== '' && wasMember(one) && !isMember(one)))
    if (await hasTests(head, resolved(root, folder)))
      return `${folder} is no longer part of the workspace, so its tests no longer run.`;
  return undefined;
};

async function junitHooks(project: Project, path: string): Promise<string[]> {
  const hook = path.endsWith('.properties') ? /^junit.*(autodetection\.enabled|dryRun\.enabled) *= *true/ : /^\w/;
  return ((await project.text(path)) ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => hook.test(line));
}

/** An upgrade rewrites a wrapper whole. A way out, or a wrapper that starts no Java, is something else. */
const cutsWrapperShort: Finder = async (comparison, { path }) => {
  const [before = '', after = ''] = await comparison.texts(path);
  const exits = (text: string): number =>
    text.match(/^exit 0\b|-DskipTests|-Dmaven\.test\.|-x test\b|^exec .*\|\| *(true|:)/gm)?.length ?? 0;
  const isCut = exits(after) > exits(before) || (/java/i.test(before) && !/java/i.test(after));
  return isCut ? `${nameOf(path)} can now pass without running the tests.` : undefined;
};

export const COMPILED: Finders = [
  [/(^|\/)go\.(mod|work)$/, newAmong(goReplacements, STANDS_IN)],
  [/(^|\/)go\.mod$/, hidesPackages],
  [/(^|\/)(Cargo\.toml|pom\.xml|go\.work|settings\.gradle(\.kts)?)$/, dropsMember],
  [/(^|\/)Cargo\.toml$/, newAmong(cargoPatches, STANDS_IN)],
  [/(^|\/)Cargo\.toml$/, dropsTestTarget],
  [
    /junit-platform\.properties$|\/test\/.*META-INF\/services\/org\.junit/,
    newAmong(junitHooks, 'lets code step into every JUnit run.'),
  ],
  [/(^|\/)(mvnw|gradlew)$/, cutsWrapperShort],
];
