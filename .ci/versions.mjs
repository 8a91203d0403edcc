// Turns versions.json into the list of installs. The install script and the version tests both read it from here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const VERSIONS = JSON.parse(readFileSync(join(import.meta.dirname, 'versions.json'), 'utf8'));
const FOLDER = join(import.meta.dirname, '../.tools/versions');

/** The folder is named for its packages, so a change of versions.json leads to a new install. */
function install(registry, packages, node) {
  const name = [...packages, ...(node ? [`node${node}`] : [])].join('_').replace(/[^\w.-]/g, '-');
  return { registry, packages, node, folder: join(FOLDER, name) };
}

export const nodeInstall = (line) => install('conda', [`nodejs=${line}`]);

/** npm picks the newest release that the Node line can run. One install of the oldest serves all lines. */
function npmCells(runner, { npm, oldest }) {
  const shared = install('npm', [`${npm}@${oldest}`], VERSIONS.nodeLines[0]);
  return VERSIONS.nodeLines.flatMap((node) => [
    { runner, age: 'oldest', ...shared, node },
    { runner, age: 'newest', ...install('npm', [npm], node) },
  ]);
}

function condaCells(runner, { conda, oldest, with: plugins = [], python }) {
  const interpreter = python ? [`python=${python}`] : [];
  return [
    { runner, age: 'oldest', ...install('conda', [`${conda}=${oldest}`, ...plugins, ...interpreter]) },
    { runner, age: 'newest', ...install('conda', [conda, ...plugins]) },
  ];
}

/** One for each runner, version and Node line. */
export const CELLS = [
  ...Object.entries(VERSIONS.runners).flatMap(([runner, row]) => (row.npm ? npmCells : condaCells)(runner, row)),
  ...VERSIONS.nodeLines
    .filter((line) => line !== VERSIONS.runners['node:test'].oldest)
    .map((line) => ({ runner: 'node:test', age: `Node ${line}`, ...nodeInstall(line) })),
];

/** Programs that no probe watches, and that must work as they do without the gate. */
export const UNWATCHED = Object.entries(VERSIONS.unwatched).map(([name, { npm, conda }]) => ({
  name,
  ...(npm ? install('npm', [npm], VERSIONS.nodeLines.at(-1)) : install('conda', [conda])),
}));
