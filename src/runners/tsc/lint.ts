// Reads tsconfig.json and the flags of tsc.
import { mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import type {
  CommandPlace,
  Exclusion,
  LintArguments,
  LintReader,
  LintSettings,
  RuleSetting,
} from '../../config-diff/lint/linter.ts';
import { CommandLine, excluding, isOn, labelOf, outsideOfPaths, pathMatcher } from '../../config-diff/lint/options.ts';
import { folderOf, nameOf, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { inheritedFile } from '../linters/packages.ts';
import { DEFAULTS, rulesOfOption, rulesOfPreset, rulesOfVersion } from './options.ts';

const JAVASCRIPT_FILE = /\.[cm]?jsx?$/;
const NO_CHECK = /^\/\/\/?\s*@ts-nocheck\b/;
const OWN_FOLDER = /^\$\{configDir\}\/?/;
const VALUE_FLAGS = ['-p', '--project', '--outDir', '--target', '--module', '--moduleResolution', '--lib', '--jsx'];

/** A file of settings, or the name of an installed one. */
type Layer = { readonly file: string } & ({ readonly data: unknown } | { readonly preset: string });

/** `path` and all that it extends, each after its parents. */
async function layersOf(project: Project, path: string, seen = new Set<string>()): Promise<Layer[]> {
  if (seen.has(path)) return [];
  seen.add(path);
  const data = await project.data(path);
  const layers: Layer[] = [];
  for (const preset of texts(data, 'extends')) {
    const parent = await inheritedFile(project, path, preset, ['.json', '/tsconfig.json']);
    layers.push(...(parent ? await layersOf(project, parent, seen) : [{ file: path, preset }]));
  }
  return [...layers, { file: path, data }];
}

function rulesOf(layer: Layer): RuleSetting[] {
  if ('preset' in layer) return rulesOfPreset(layer.preset, layer.file);
  const options = Object.entries(tableAt(layer.data, 'compilerOptions'));
  return options.flatMap(([name, value]) => rulesOfOption(name, value, labelOf(name, value), layer.file));
}

/** A list of files replaces the inherited one. Its patterns start beside the file that has it, and come back from the root. */
function fileList(
  layers: readonly Layer[],
  key: string,
  path: string,
): { file: string; patterns: string[] } | undefined {
  const layer = layers.findLast((one) => 'data' in one && key in mapping(one.data));
  if (!layer || !('data' in layer)) return undefined;
  const fromRoot = (pattern: string): string =>
    resolved(folderOf(OWN_FOLDER.test(pattern) ? path : layer.file), pattern.replace(OWN_FOLDER, ''));
  return { file: layer.file, patterns: texts(layer.data, key).map(fromRoot) };
}

function uncheckedJavaScript(layers: readonly Layer[], path: string): Exclusion[] {
  const values = layers.flatMap((layer) => ('data' in layer ? texts(layer.data, 'compilerOptions', 'checkJs') : []));
  if (isOn(values.at(-1))) return [];
  return [{ label: 'checkJs: false', file: path, matches: (source) => JAVASCRIPT_FILE.test(source) }];
}

async function settingsIn(project: Project, path: string): Promise<LintSettings | undefined> {
  if (!(await project.has(path))) return undefined;
  const layers = await layersOf(project, path);
  const [files, include, exclude] = ['files', 'include', 'exclude'].map((key) => fileList(layers, key, path));
  const listing = include ?? files;
  const patterns = listing ? [...(include?.patterns ?? []), ...(files?.patterns ?? [])] : [folderOf(path)];
  const [isIncluded, isListed] = [pathMatcher('', patterns), pathMatcher('', files?.patterns ?? [])];
  const label = labelOf(files && !include ? 'files' : 'include', patterns.join(', ') || '[]');
  const excluded = excluding('exclude', exclude?.patterns ?? [], { cwd: '', file: exclude?.file });
  const version = texts(await project.data('package.json'), 'devDependencies', 'typescript')[0];
  return {
    file: path,
    parents: layers.map(({ file }) => file).filter((file) => file !== path),
    namesItsFiles: listing?.file === path,
    rules: [...rulesOfVersion(version), ...layers.flatMap(rulesOf)],
    exclusions: [
      { label, file: listing?.file ?? path, matches: (source) => !isIncluded(source) },
      ...excluded.map((one) => ({ ...one, matches: (source: string) => one.matches(source) && !isListed(source) })),
      ...uncheckedJavaScript(layers, path),
    ],
  };
}

function argumentsOf(args: readonly string[], place: CommandPlace): LintArguments | undefined {
  const line = new CommandLine(args, VALUE_FLAGS);
  if (line.has('--init', '--clean', '--showConfig', '--listFilesOnly', '-v', '-w', '--watch')) return undefined;
  const rules = line.flags.flatMap(({ name, value }) =>
    rulesOfOption(name.replace(/^-+/, ''), value ?? true, labelOf(name, value), place.file),
  );
  // A build follows the references between projects, so each file is held to its own project's settings.
  if (line.has('-b', '--build')) {
    const folders = line.operands.map((one) => (nameOf(one).endsWith('.json') ? `${one}/..` : one));
    return { rules, exclusions: outsideOfPaths(folders, place) };
  }
  const sources = line.operands.filter((one) => /\.[cm]?tsx?$/.test(one));
  if (sources.length > 0) return { rules, exclusions: outsideOfPaths(sources, place) };
  const project = line.path(place.cwd, '-p', '--project') ?? place.cwd;
  const settingsFile = project.endsWith('.json') ? project : resolved(project, 'tsconfig.json');
  return { rules, exclusions: [], settingsFile };
}

export const READER: LintReader = {
  defaults: DEFAULTS,
  settingsIn,
  argumentsOf,
  optsIn: /^\/\/\/?\s*@ts-check\b/,
  silencedBy: ({ text, isBeforeCode }) => (isBeforeCode && NO_CHECK.test(text) ? 'all' : []),
};
