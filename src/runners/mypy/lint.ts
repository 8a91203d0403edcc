// Reads mypy's settings, flags and comments.
import { dig, mapping, texts } from '../../config-diff/formats/data.ts';
import type { Comment } from '../../config-diff/formats/tokens.ts';
import type {
  CommandPlace,
  Exclusion,
  LintArguments,
  LintOptions,
  LintReader,
  LintSettings,
  SilencedRules,
} from '../../config-diff/lint/linter.ts';
import { OFF } from '../../config-diff/lint/linter.ts';
import {
  CommandLine,
  commaSeparated,
  includingOnly,
  isOn,
  joinOptions,
  labelOf,
  outsideOfPaths,
} from '../../config-diff/lint/options.ts';
import { folderOf, within } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { expressionMatcher } from '../../config-diff/runs/patterns.ts';
import type { Matcher } from '../../model/glob.ts';
import { DEFAULTS, PRIORITY, rulesOfOption } from './options.ts';

type Section = Record<string, unknown>;

const VALUE_FLAGS = [
  ...['--config-file', '--config', '-p', '--package', '-m', '--module', '--exclude', '--python-version', '--platform'],
  ...['--disable-error-code', '--enable-error-code', '--follow-imports', '--cache-dir', '--python-executable'],
  ...['--junit-xml', '--html-report', '--txt-report', '--always-true', '--always-false', '-n', '--num-workers'],
];
/** In a section for some modules, these are about importing them, and the modules are other people's. */
const ABOUT_IMPORTS = ['ignore_missing_imports', 'follow_imports'];
const MODULE_SECTION = 'mypy-';
const VERBOSE_FLAG = '(?x)';
const IGNORES_FILE = /^#\s*type:\s*ignore(?:\[([^\]]*)\])?/;
const INLINE_SETTINGS = /^#\s*mypy:(.*)/;
/** `allow-untyped-defs`, `strict-optional=False` or `disable-error-code="a, b"`. */
const INLINE_OPTION = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|([^,\s]+)))?/g;

/** `cart.*` stands for the package `cart` and all below it. The gate does not know at which folder imports start. */
function moduleMatcher(patterns: readonly string[]): Matcher {
  const sources = patterns.map((pattern) =>
    pattern
      .split('.')
      .map((part) => (part === '*' ? '(/[^/]+)*' : `/${part.replace(/\W/g, '.')}`))
      .join(''),
  );
  const matches = expressionMatcher(`(${sources.join('|')})$`);
  return (path) => matches?.(`/${path.replace(/(\/__init__)?\.pyi?$/, '')}`) ?? false;
}

function excludedBy(key: string, patterns: readonly string[], { cwd, file }: CommandPlace): Exclusion[] {
  return patterns.map((written) => {
    const pattern = written.trim();
    const source = pattern.startsWith(VERBOSE_FLAG)
      ? pattern.slice(VERBOSE_FLAG.length).replace(/#.*|\s/g, '')
      : pattern;
    const fits = expressionMatcher(source);
    return { label: labelOf(key, source), file, matches: (path) => fits?.(within(cwd, path) ?? path) ?? false };
  });
}

function generalOptions(section: Section, place: CommandPlace): LintOptions {
  const rules = Object.entries(section).flatMap(([key, value]) => rulesOfOption(key, value, PRIORITY.general));
  const files = commaSeparated(texts(section, 'files')).map((one) => one.replace(/^\$MYPY_CONFIG_FILE_DIR\//, ''));
  return {
    rules: rules.map((rule) => ({ ...rule, file: place.file })),
    exclusions: [...excludedBy('exclude', texts(section, 'exclude'), place), ...includingOnly('files', files, place)],
  };
}

function moduleOptions(modules: readonly string[], section: Section, file: string): LintOptions {
  const appliesTo = moduleMatcher(modules);
  const entries = Object.entries(section).filter(([key]) => !ABOUT_IMPORTS.includes(key));
  const rules = entries.flatMap(([key, value]) => rulesOfOption(key, value, PRIORITY.modules));
  const ignored = isOn(section.ignore_errors) ? modules : [];
  return {
    rules: rules.map((rule) => ({ ...rule, file, appliesTo, patterns: modules.join() })),
    exclusions: ignored.map((one) => ({ label: `ignore_errors for ${one}`, file, matches: moduleMatcher([one]) })),
  };
}

async function settingsIn(project: Project, file: string): Promise<LintSettings | undefined> {
  const data = await project.data(file);
  const [general] = [...dig(data, 'tool', 'mypy'), ...dig(data, 'mypy')];
  const overrides = dig(general, 'overrides').map((one) => moduleOptions(texts(one, 'module'), mapping(one), file));
  for (const [heading, section] of Object.entries(mapping(data))) {
    if (!heading.startsWith(MODULE_SECTION)) continue;
    overrides.push(moduleOptions(commaSeparated([heading.slice(MODULE_SECTION.length)]), mapping(section), file));
  }
  if (general === undefined && overrides.length === 0) return undefined;
  return { ...joinOptions([generalOptions(mapping(general), { cwd: folderOf(file), file }), ...overrides]), file };
}

function argumentsOf(args: readonly string[], place: CommandPlace): LintArguments {
  const line = new CommandLine(args, VALUE_FLAGS);
  const rules = line.flags.flatMap(({ name, value }) => rulesOfOption(name, value, PRIORITY.flag));
  const packages = line.values('-p', '--package', '-m', '--module');
  const isInPackages = moduleMatcher(packages.map((name) => `${name}.*`));
  const outsideOfPackages = {
    label: `-p ${packages}`,
    file: place.file,
    matches: (path: string) => !isInPackages(path),
  };
  return {
    settingsFile: line.path(place.cwd, '--config-file', '--config'),
    rules: rules.map((rule) => ({ ...rule, file: place.file })),
    exclusions: [
      ...(packages.length > 0 ? [outsideOfPackages] : outsideOfPaths(line.operands, place)),
      ...excludedBy('--exclude', line.values('--exclude'), place),
    ],
  };
}

/** `# type: ignore` holds for the whole file only above its first statement. */
function silencedBy({ text, isBeforeCode, standsAlone }: Comment): SilencedRules {
  if (isBeforeCode && IGNORES_FILE.test(text)) return 'all';
  const options = [...((standsAlone && INLINE_SETTINGS.exec(text)?.[1]) || '').matchAll(INLINE_OPTION)];
  const rules = options.flatMap(([, key = '', quoted, bare]) => rulesOfOption(key, quoted ?? bare, PRIORITY.flag));
  const silenced = rules.filter(({ level }) => level === OFF).map(({ name }) => name);
  return silenced.includes('no_ignore_errors') ? 'all' : silenced;
}

export const READER: LintReader = { defaults: DEFAULTS, settingsIn, argumentsOf, silencedBy };
