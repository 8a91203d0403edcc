// Reads ruff's settings, flags and comments.
import { dig, mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import type { Comment } from '../../config-diff/formats/tokens.ts';
import type {
  CommandPlace,
  LintArguments,
  LintOptions,
  LintReader,
  LintSettings,
  SilencedRules,
} from '../../config-diff/lint/linter.ts';
import { FAILS, OFF } from '../../config-diff/lint/linter.ts';
import {
  CommandLine,
  commaSeparated,
  excluding,
  includingOnly,
  isOn,
  joinOptions,
  outsideOfPaths,
  pathMatcher,
} from '../../config-diff/lint/options.ts';
import { folderOf, nameOf, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { ALL, selectionOf, selectorRule } from './selectors.ts';

const OTHER_SUBCOMMANDS = ['format', 'rule', 'config', 'linter', 'clean', 'server', 'analyze', 'version', 'help'];
const VALUE_FLAGS = [
  ...['--select', '--extend-select', '--ignore', '--extend-ignore', '--exclude', '--extend-exclude', '--config'],
  ...['--output-format', '-o', '--output-file', '--target-version', '--line-length', '--cache-dir', '--fixable'],
  ...['--unfixable', '--per-file-ignores'],
];
/** With one of these flags, ruff reports nothing or always exits with 0. */
const NEVER_FAILS = ['--exit-zero', '-e', '--fix-only', '--add-noqa', '--show-files', '--show-settings'];
const DEFAULT_SELECTORS = ['E4', 'E7', 'E9', 'F'];
/** Files of settings take the layers in between, each one above the file that it extends. */
const LAYER = { defaults: -1, flags: 1000, perFile: 1001 } as const;
const DIRECTIVE = /^#\s*(?:ruff|flake8)\s*:\s*noqa\b(?:\s*:([\s,]*[A-Z]+\d+(?:[\s,]+[A-Z]+\d+)*))?/i;

function perFileOptions(pattern: string, selectors: readonly string[], { cwd, file }: CommandPlace): LintOptions {
  const isNamed = pathMatcher(cwd, [pattern.replace(/^!/, '')], 'any-folder');
  const appliesTo = (path: string): boolean => isNamed(path) !== pattern.startsWith('!');
  const rules = selectors.map((selector) => selectorRule(selector, OFF, `${pattern}: ${selector}`, LAYER.perFile));
  return {
    rules: rules.map((rule) => ({ ...rule, file, appliesTo })),
    exclusions: selectors.includes(ALL) ? [{ label: `${pattern}: ${ALL}`, file, matches: appliesTo }] : [],
  };
}

/** The linter's keys stand in the table `lint`, or in older files at the top. */
function optionsOf(settings: unknown, file: string, layer: number): LintOptions {
  const place = { cwd: folderOf(file), file };
  const lint = { ...mapping(settings), ...tableAt(settings, 'lint') };
  const rules = selectionOf((key) => (key in lint ? texts(lint, key) : undefined), layer);
  const excluded = [
    ...texts(settings, 'exclude'),
    ...texts(settings, 'extend-exclude'),
    ...texts(settings, 'lint', 'exclude'),
  ];
  const included = texts(settings, 'include').map((one) => (one.includes('/') ? one : `**/${one}`));
  const exclusions = [
    ...excluding('exclude', excluded, place, 'any-folder'),
    ...includingOnly('include', included, place),
    ...(isOn(lint['fix-only']) ? [{ label: 'fix-only: true', file, matches: () => true }] : []),
  ];
  const perFile = Object.entries({ ...tableAt(lint, 'per-file-ignores'), ...tableAt(lint, 'extend-per-file-ignores') });
  return joinOptions([
    { rules: rules.map((rule) => ({ ...rule, file })), exclusions },
    ...perFile.map(([pattern, selectors]) => perFileOptions(pattern, texts(selectors), place)),
  ]);
}

async function settingsIn(project: Project, path: string): Promise<LintSettings | undefined> {
  const chain = new Map<string, unknown>();
  let file: string | undefined = path;
  while (file !== undefined && !chain.has(file)) {
    const data = await project.data(file);
    const [settings] = nameOf(file) === 'pyproject.toml' ? dig(data, 'tool', 'ruff') : [data];
    if (settings === undefined) break;
    chain.set(file, settings);
    const [parent] = texts(settings, 'extend');
    file = parent && resolved(folderOf(file), parent);
  }
  if (chain.size === 0) return undefined;
  const layers = [...chain].toReversed().map(([one, settings], layer) => optionsOf(settings, one, layer));
  return { ...joinOptions(layers), file: path, parents: [...chain.keys()].slice(1) };
}

function argumentsOf(args: readonly string[], place: CommandPlace): LintArguments | undefined {
  const line = new CommandLine(args, VALUE_FLAGS);
  const [first = '', ...rest] = line.operands;
  if (OTHER_SUBCOMMANDS.includes(first) || line.has(...NEVER_FAILS)) return undefined;
  const listAt = (key: string): string[] | undefined =>
    line.has(`--${key}`) ? commaSeparated(line.values(`--${key}`)) : undefined;
  const excluded = commaSeparated(line.values('--exclude', '--extend-exclude'));
  const settingsFile = line.path(place.cwd, '--config');
  return {
    settingsFile: settingsFile?.endsWith('.toml') ? settingsFile : undefined,
    rules: selectionOf(listAt, LAYER.flags, '--').map((rule) => ({ ...rule, file: place.file })),
    exclusions: [
      ...outsideOfPaths(first === 'check' ? rest : line.operands, place),
      ...excluding('--exclude', excluded, place, 'any-folder'),
    ],
  };
}

function silencedBy({ text, standsAlone }: Comment): SilencedRules {
  const directive = standsAlone && DIRECTIVE.exec(text);
  if (!directive) return [];
  return directive[1]?.match(/\w+/g) ?? 'all';
}

export const READER: LintReader = {
  defaults: DEFAULT_SELECTORS.map((selector) => selectorRule(selector, FAILS, `select: ${selector}`, LAYER.defaults)),
  settingsIn,
  argumentsOf,
  silencedBy,
};
