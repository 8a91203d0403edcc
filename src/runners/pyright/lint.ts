// Reads pyright's settings, flags and comments.
import { dig, mapping, texts } from '../../config-diff/formats/data.ts';
import type { Comment } from '../../config-diff/formats/tokens.ts';
import type {
  CommandPlace,
  LintArguments,
  LintReader,
  LintSettings,
  RuleSetting,
  SilencedRules,
} from '../../config-diff/lint/linter.ts';
import { FAILS, OFF } from '../../config-diff/lint/linter.ts';
import {
  CommandLine,
  commaSeparated,
  DEFAULT_PRIORITY,
  excluding,
  includingOnly,
  labelOf,
  outsideOfPaths,
  pathMatcher,
} from '../../config-diff/lint/options.ts';
import { folderOf, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { rulesOfMode, rulesOfOption } from './rules.ts';

const VALUE_FLAGS = [
  ...['-p', '--project', '--level', '--pythonversion', '--pythonplatform', '--pythonpath', '-v', '--venvpath'],
  ...['-t', '--typeshedpath', '--threads'],
];
const FAILING_WARNINGS = '--warnings';
const DIRECTIVE = /^#\s*pyright:(?!\s*ignore)(.*)/;
const LOWER_MODES = ['basic', 'standard'];

interface Layer {
  readonly file: string;
  readonly settings: Record<string, unknown>;
}

/** The settings of `file` and of all that it extends, each after its parent. */
async function layersOf(project: Project, file: string, seen = new Set<string>()): Promise<Layer[]> {
  if (seen.has(file)) return [];
  seen.add(file);
  const data = await project.data(file);
  const [found] = file.endsWith('.toml')
    ? ['pyright', 'basedpyright'].flatMap((key) => dig(data, 'tool', key))
    : [data];
  if (found === undefined) return [];
  const [parent] = texts(found, 'extends');
  const parents = parent ? await layersOf(project, resolved(folderOf(file), parent), seen) : [];
  return [...parents, { file, settings: mapping(found) }];
}

function rulesOf({ file, settings }: Layer): RuleSetting[] {
  const rulesIn = (table: unknown): RuleSetting[] =>
    Object.entries(mapping(table)).flatMap(([key, value]) => rulesOfOption(key, value));
  const only = (paths: readonly string[], rules: readonly RuleSetting[]): RuleSetting[] => {
    const appliesTo = pathMatcher(folderOf(file), paths);
    return rules.map((rule) => ({ ...rule, appliesTo, patterns: paths.join() }));
  };
  // Of the environments that hold a file, the first one counts.
  const environments = dig(settings, 'executionEnvironments').toReversed();
  return [
    ...rulesIn(settings),
    ...environments.flatMap((environment) => only(texts(environment, 'root'), rulesIn(environment))),
    ...texts(settings, 'strict').flatMap((path) => only([path], rulesOfMode('strict', labelOf('strict', path)))),
  ].map((rule) => ({ ...rule, file }));
}

async function settingsIn(project: Project, named: string): Promise<LintSettings | undefined> {
  const inFolder = ['pyrightconfig.json', 'pyproject.toml'].map((name) => resolved(named, name));
  const file = await project.first('', [named, ...inFolder]);
  const layers = file ? await layersOf(project, file) : [];
  if (!file || layers.length === 0) return undefined;
  const exclusions = ['include', 'exclude', 'ignore'].flatMap((key) => {
    const layer = layers.findLast(({ settings }) => key in settings);
    if (!layer) return [];
    const place = { cwd: folderOf(layer.file), file: layer.file };
    return (key === 'include' ? includingOnly : excluding)(key, texts(layer.settings, key), place);
  });
  return { file, parents: layers.slice(0, -1).map((one) => one.file), rules: layers.flatMap(rulesOf), exclusions };
}

function argumentsOf(args: readonly string[], place: CommandPlace): LintArguments | undefined {
  const line = new CommandLine(args, VALUE_FLAGS);
  if (line.has('--verifytypes', '--createstub', '-w', '--watch')) return undefined;
  const failingWarnings = { name: FAILING_WARNINGS, level: FAILS, label: FAILING_WARNINGS, file: place.file };
  return {
    settingsFile: line.path(place.cwd, '-p', '--project'),
    rules: line.has(FAILING_WARNINGS) ? [failingWarnings] : [],
    exclusions: outsideOfPaths(line.operands, place),
  };
}

function silencedBy({ text, standsAlone }: Comment): SilencedRules {
  const options = commaSeparated([(standsAlone && DIRECTIVE.exec(text)?.[1]) || '']);
  return options.flatMap((option) => {
    if (LOWER_MODES.includes(option)) return 'strict';
    const [key = '', value] = option.split(/\s*=\s*/);
    return rulesOfOption(key, value).some(({ level }) => level === OFF) ? key : [];
  });
}

export const READER: LintReader = {
  defaults: rulesOfMode('standard', 'typeCheckingMode: standard').map((one) => ({
    ...one,
    priority: DEFAULT_PRIORITY,
  })),
  settingsIn,
  argumentsOf,
  silencedBy,
  optsIn: /^#\s*pyright:\s*strict\b/,
};
