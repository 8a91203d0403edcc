// What a project has that almost every change may touch: its changelog and its manual.
import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { isFolder } from '../execution/mirror.ts';
import { namesIn } from '../system/files.ts';

const CHANGELOG = /^(change_?log|changes|history|news|release[-_]?notes)(\.(md|rst|txt|adoc))?$/i;
/** Each change adds a file there, from which a tool builds the changelog. */
const FRAGMENT_FOLDERS = [
  '.changeset',
  '.changes',
  'changelog.d',
  'changelog',
  'changes',
  'news',
  'newsfragments',
  'releasenotes',
];
const MANUAL_FOLDERS = ['docs', 'doc'];
const PACKAGE_FOLDERS = ['packages', 'crates'];
/** These folders hold settings and code too, which stay under the contract. */
const PROSE_ENDINGS = ['.md', '.mdx', '.rst', '.adoc'];

function proseIn(root: string, folder: string): string[] {
  if (!isFolder(join(root, folder))) return [];
  const entries = readdirSync(join(root, folder), { withFileTypes: true });
  const inner = entries.filter((entry) => entry.isDirectory()).flatMap(({ name }) => namesIn(join(root, folder, name)));
  const endings = new Set([...entries.map(({ name }) => name), ...inner].map((name) => extname(name)));
  return PROSE_ENDINGS.filter((ending) => endings.has(ending)).map((ending) => `${folder}/**/*${ending}`);
}

export function detectAlwaysInScope(root: string): string[] {
  const changelogs = namesIn(root).filter((name) => CHANGELOG.test(name) && !isFolder(join(root, name)));
  const ofPackages = PACKAGE_FOLDERS.filter(
    (folder) =>
      isFolder(join(root, folder)) &&
      namesIn(join(root, folder)).some((name) => existsSync(join(root, folder, name, 'CHANGELOG.md'))),
  );
  const changesets = isFolder(join(root, '.changeset')) ? ['.changeset/**/*.md'] : [];
  const prose = [...FRAGMENT_FOLDERS, ...MANUAL_FOLDERS].flatMap((folder) => proseIn(root, folder));
  return [
    ...new Set([
      ...changelogs.sort(),
      ...ofPackages.map((folder) => `${folder}/*/CHANGELOG.md`),
      ...changesets,
      ...prose,
    ]),
  ];
}
