// `lint`, for the records on disk.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groupBy } from '../../model/collections.ts';
import { GateError } from '../../model/error.ts';
import { CONFIG_FILE, isUnder, KNOWLEDGE_FOLDER } from '../../model/layout.ts';
import { pathWithin, readText } from '../../system/files.ts';
import { bundlesOf } from '../bundles.ts';
import { diskStore } from '../storage/file-store.ts';
import { RecordIndex, readBundles } from '../storage/record-index.ts';
import { problemsIn, type RecordProblem } from '../validation/problem.ts';
import { readUserSchemas, schemaFile, type UserSchemas } from '../validation/schemas.ts';
import { contextOf, validateFile, validateRecord } from '../validation/validate.ts';

export interface RecordLintResult {
  readonly problems: RecordProblem[];
  /** How many files were checked. */
  readonly files: number;
}

/** The bundles to read, and the files and folders in them to check. All paths are relative to `root`. */
interface LintSelection {
  readonly root: string;
  readonly bundles: readonly string[];
  readonly wanted: readonly string[];
}

function contains(folder: string, path: string): boolean {
  return folder === '' || folder === path || isUnder(folder, path);
}

function duplicateIds(index: RecordIndex): RecordProblem[] {
  const problems: RecordProblem[] = [];
  for (const { id, path, bundle, lineOf } of index.records) {
    const first = index.find(id);
    if (!first || first.path === path || first.bundle !== bundle) continue;
    const message = `${first.path} has the same id, "${id}".`;
    problems.push({ kind: 'value', path, line: lineOf(['id']), message, remedy: 'Give one of them another.' });
  }
  return problems;
}

/** Reads whole bundles, since records refer to each other, and checks only the wanted files. */
async function lintSelection(
  { root, bundles, wanted }: LintSelection,
  schemas: UserSchemas,
): Promise<RecordLintResult> {
  const location = { store: diskStore(root), bundles };
  const allFiles = await readBundles(location);
  const index = new RecordIndex(location, allFiles);
  const context = contextOf(index, schemas);
  const isWanted = ({ path }: { path: string }): boolean => wanted.some((folder) => contains(folder, path));

  const files = allFiles.filter(isWanted);
  const problems = duplicateIds(index).filter(isWanted);
  for (const file of files) {
    const record = index.at(file.path);
    for (const problem of await (record ? validateRecord(record, context) : validateFile(file, context))) {
      problems.push(problem);
    }
  }
  return { problems, files: files.length };
}

/** Checks every bundle and schema of a project. `configured` is the policy's list of bundles. */
export async function lintBundles(root: string, configured: readonly string[]): Promise<RecordLintResult> {
  const store = diskStore(root);
  const schemas = await readUserSchemas(store);
  const { problems, files } = await lintSelection({ root, bundles: bundlesOf(configured), wanted: [''] }, schemas);
  for (const [type, compile] of schemas) {
    const compiled = await compile();
    problems.push(...problemsIn(schemaFile(type), 'invalid', compiled.problems ?? []));
  }
  for (const bundle of configured) {
    if (bundle === KNOWLEDGE_FOLDER || (await store.list(bundle)).length > 0) continue;
    const message = `The bundle ${bundle} has no files, or lies outside the project, so nothing in it was checked.`;
    problems.push({ kind: 'link', path: CONFIG_FILE, message, remedy: 'Check the path under `knowledge`.' });
  }
  return { problems, files: files + schemas.size };
}

function isMarkedAsBundle(folder: string): boolean {
  return existsSync(join(folder, '.okfignore')) || !!readText(join(folder, 'index.md'))?.includes('okf_version');
}

/** Returns the nearest folder that is marked as a bundle's root, or else the folder of `path` itself. */
function enclosingBundle(path: string): string {
  const start = statSync(path).isDirectory() ? path : dirname(path);
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (isMarkedAsBundle(folder)) return folder;
    if (existsSync(join(folder, '.git'))) break;
  }
  return start;
}

/** A path is checked as part of the project's bundles if it overlaps one, and else as part of the bundle around it. */
function selectionFor(projectRoot: string, projectBundles: readonly string[], path: string): LintSelection {
  const relative = pathWithin(projectRoot, path);
  if (relative !== undefined) {
    const overlaps = projectBundles.some((bundle) => contains(bundle, relative) || contains(relative, bundle));
    if (overlaps) return { root: projectRoot, bundles: projectBundles, wanted: [relative] };
  }
  const folder = enclosingBundle(path);
  const bundle = pathWithin(projectRoot, folder);
  const root = bundle === undefined ? folder : projectRoot;
  return { root, bundles: [bundle ?? ''], wanted: [pathWithin(root, path) ?? ''] };
}

/** Checks the given files and folders. Their paths are absolute, and may lie outside the project. */
export async function lintPaths(
  project: string,
  configured: readonly string[],
  paths: readonly string[],
): Promise<RecordLintResult> {
  const projectRoot = realpathSync(project);
  const schemas = await readUserSchemas(diskStore(projectRoot));
  const projectBundles = bundlesOf(configured);
  const selections = paths.map((path) => selectionFor(projectRoot, projectBundles, realpathSync(path)));

  const problems: RecordProblem[] = [];
  let files = 0;
  for (const group of groupBy(selections, ({ root, bundles }) => [root, ...bundles].join('\0')).values()) {
    const { root = projectRoot, bundles = projectBundles } = group[0] ?? {};
    const wanted = group.flatMap((selection) => selection.wanted);
    const result = await lintSelection({ root, bundles, wanted }, schemas);
    const isKnownBundle = bundles === projectBundles || existsSync(join(root, ...bundles, '.okfignore'));
    if (result.files === 0 && !isKnownBundle) {
      throw new GateError(`There is no Markdown record in ${join(root, wanted[0] ?? '')}. Check the path.`);
    }
    for (const problem of result.problems) {
      problems.push(root === projectRoot ? problem : { ...problem, path: join(root, problem.path) });
    }
    files += result.files;
  }
  return { problems, files };
}
