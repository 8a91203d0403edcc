import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groupBy } from '../../model/collections.ts';
import { GateError } from '../../model/error.ts';
import type { Observation } from '../../model/finding.ts';
import { CONFIG_FILE, isUnder, KNOWLEDGE_FOLDER } from '../../model/layout.ts';
import { pathWithin, readText } from '../../system/files.ts';
import { bundlesOf } from '../bundles.ts';
import { diskStore } from '../storage/file-store.ts';
import { RecordIndex, readBundles } from '../storage/record-index.ts';
import { observe } from '../validation/fields.ts';
import { readUserSchemas, schemaFile, type UserSchemas } from '../validation/schemas.ts';
import { validateFile, validateRecord } from '../validation/validate.ts';

interface Linted {
  observations: Observation[];
  files: number;
}

/** Bundles to read from `top`, and the paths in them to judge. */
interface Selection {
  readonly top: string;
  readonly bundles: readonly string[];
  readonly wanted: readonly string[];
}

const covers = (folder: string, path: string): boolean => folder === '' || folder === path || isUnder(folder, path);

function sharedIds(library: RecordIndex): Observation[] {
  return library.records.flatMap(({ id, path, bundle, lineOf }) => {
    const first = library.find(id);
    if (!first || first.path === path || first.bundle !== bundle) return [];
    const [message, remedy] = [`${first.path} has the same id, "${id}".`, 'Give one of them another.'];
    return observe('knowledge.value', path, [{ line: lineOf(['id']), message, remedy }]);
  });
}

/** Reads whole bundles, since records refer to each other, and judges the files below `wanted`. */
async function lintShelf({ top, bundles, wanted }: Selection, schemas: UserSchemas): Promise<Linted> {
  const shelf = { store: diskStore(top), bundles };
  const all = await readBundles(shelf);
  const library = new RecordIndex(shelf, all);
  const around = { ...shelf, schemas, library: async () => library };
  const isWanted = ({ path = '' }: { path?: string }): boolean => wanted.some((folder) => covers(folder, path));
  const files = all.filter(isWanted);
  const found = [sharedIds(library).filter(isWanted)];
  for (const file of files) {
    const record = library.at(file.path);
    found.push(await (record ? validateRecord(record, around) : validateFile(file, around)));
  }
  return { observations: found.flat(), files: files.length };
}

export async function lintBundles(root: string, configured: readonly string[]): Promise<Linted> {
  const store = diskStore(root);
  const schemas = await readUserSchemas(store);
  const { observations, files } = await lintShelf({ top: root, bundles: bundlesOf(configured), wanted: [''] }, schemas);
  for (const [type, compile] of schemas) {
    observations.push(...observe('knowledge.invalid', schemaFile(type), (await compile()).problems ?? []));
  }
  for (const bundle of configured.filter((folder) => folder !== KNOWLEDGE_FOLDER)) {
    if ((await store.list(bundle)).length > 0) continue;
    const message = `The bundle ${bundle} has no files, or lies outside the project, so nothing in it was checked.`;
    observations.push({
      rule: 'knowledge.link',
      path: CONFIG_FILE,
      message,
      remedy: 'Check the path under `knowledge`.',
    });
  }
  return { observations, files: files + schemas.size };
}

/** For a file or folder that no configured bundle holds: the nearest folder that is marked as a bundle's root. */
function bundleAround(path: string): string {
  const start = statSync(path).isDirectory() ? path : dirname(path);
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.okfignore')) || readText(join(folder, 'index.md'))?.includes('okf_version'))
      return folder;
    if (existsSync(join(folder, '.git'))) break;
  }
  return start;
}

/** A path is judged within the project's bundles if it meets one, else within the bundle around it. */
function selectionFor(root: string, known: readonly string[], path: string): Selection {
  const inside = pathWithin(root, path);
  if (inside !== undefined && known.some((bundle) => covers(bundle, inside) || covers(inside, bundle)))
    return { top: root, bundles: known, wanted: [inside] };
  const folder = bundleAround(path);
  const bundle = pathWithin(root, folder);
  const top = bundle === undefined ? folder : root;
  return { top, bundles: [bundle ?? ''], wanted: [pathWithin(top, path) ?? ''] };
}

/** Each of `paths` is absolute, and may lie anywhere. */
export async function lintPaths(
  project: string,
  configured: readonly string[],
  paths: readonly string[],
): Promise<Linted> {
  const root = realpathSync(project);
  const schemas = await readUserSchemas(diskStore(root));
  const known = bundlesOf(configured);
  const selections = paths.map((path) => selectionFor(root, known, realpathSync(path)));
  const total: Linted = { observations: [], files: 0 };
  for (const group of groupBy(selections, ({ top, bundles }) => [top, ...bundles].join('\0')).values()) {
    const { top = root, bundles = known } = group[0] ?? {};
    const wanted = group.flatMap((selection) => selection.wanted);
    const { observations, files } = await lintShelf({ top, bundles, wanted }, schemas);
    if (files === 0 && bundles !== known && !existsSync(join(top, ...bundles, '.okfignore'))) {
      throw new GateError(`There is no Markdown record in ${join(top, wanted[0] ?? '')}. Check the path.`);
    }
    const placed =
      top === root ? observations : observations.map((one) => ({ ...one, path: join(top, one.path ?? '') }));
    total.observations = total.observations.concat(placed);
    total.files += files;
  }
  return total;
}
