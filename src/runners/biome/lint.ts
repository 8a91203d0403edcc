// Reads Biome's settings, flags and comments, in the forms of versions 1 and 2.
import { dig, mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import type { Comment } from '../../config-diff/formats/tokens.ts';
import type {
  CommandPlace,
  Exclusion,
  LintArguments,
  LintOptions,
  LintReader,
  LintSettings,
  RuleSetting,
  SilencedRules,
} from '../../config-diff/lint/linter.ts';
import { FAILS, OFF, WARNS } from '../../config-diff/lint/linter.ts';
import {
  CommandLine,
  defaultLevel,
  excluding,
  isOn,
  joinOptions,
  labelOf,
  outsideOfPaths,
  pathMatcher,
} from '../../config-diff/lint/options.ts';
import { folderOf, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { isMapping } from '../../model/digest.ts';
import type { Matcher } from '../../model/glob.ts';
import { inheritedFile } from '../linters/packages.ts';

const LEVELS: ReadonlyMap<unknown, number> = new Map(
  Object.entries({ off: OFF, info: WARNS / 2, on: WARNS, warn: WARNS, error: FAILS }),
);
const CHECKING_SUBCOMMANDS = ['check', 'lint', 'ci'];
const VALUE_FLAGS = [
  ...['--config-path', '--skip', '--only', '--reporter', '--max-diagnostics', '--diagnostic-level', '--colors'],
  ...['--since', '--log-level'],
];
const DIRECTIVE = /^\/[/*]\s*biome-ignore-(all|start|end)\s+([^:]*)/;
const PRIORITY = { all: 0, group: 1, rule: 2, flag: 3 } as const;
const ALL_RULES = '*';
const FAILING_WARNINGS = '--error-on-warnings';

type Rule = Omit<RuleSetting, 'file'>;

const ruleNameOf = (name: string): string => name.slice(name.indexOf('/') + 1);

/** `name` is `*`, a group or `group/rule`. A rule stays the same when a release moves it to another group. */
function rule(name: string, level: number | undefined, label: string): Rule {
  if (name === ALL_RULES)
    return { name, level, label, priority: PRIORITY.all, covers: (one) => one !== FAILING_WARNINGS };
  if (name.includes('/')) {
    return { name, level, label, priority: PRIORITY.rule, covers: (one) => ruleNameOf(one) === ruleNameOf(name) };
  }
  return { name, level, label, priority: PRIORITY.group, covers: (one) => one.startsWith(`${name}/`) };
}

/** Which rules are recommended differs from release to release, so their level is not known. */
function rulesOfGroup(group: string, settings: unknown): Rule[] {
  if (!isMapping(settings)) return [rule(group, LEVELS.get(settings), labelOf(group, settings))];
  return Object.entries(settings).flatMap(([key, value]) => {
    const label = labelOf(group === ALL_RULES ? key : `${group}.${key}`, isMapping(value) ? value.level : value);
    if (key === 'recommended') return rule(group, isOn(value) ? undefined : OFF, label);
    if (key === 'preset') return rule(group, value === 'none' ? OFF : undefined, label);
    if (key === 'all') return isOn(value) ? rule(group, WARNS, label) : [];
    if (group === ALL_RULES) return rulesOfGroup(key, value);
    return rule(`${group}/${key}`, LEVELS.get(isMapping(value) ? value.level : value), label);
  });
}

/** Version 1 has `include` and `ignore`, whose patterns fit in any folder. Version 2 has `includes`, with `!`. */
function exclusionsOf(section: unknown, place: CommandPlace): Exclusion[] {
  const anywhere = (key: string): string[] => texts(section, key).map((one) => one.replace(/^(?![.*]{1,2}\/)/, '**/'));
  const patterns = [...texts(section, 'includes'), ...anywhere('include')];
  const wanted = patterns.filter((one) => !one.startsWith('!'));
  const isWanted = pathMatcher(place.cwd, wanted);
  const isIncluded = pathMatcher(place.cwd, wanted.length > 0 ? patterns : ['**', ...patterns]);
  const negated = patterns.filter((one) => one.startsWith('!'));
  return [
    { label: labelOf('includes', wanted.join(', ')), matches: (path: string) => wanted.length > 0 && !isWanted(path) },
    ...negated.map((pattern) => {
      const isNamed = pathMatcher(place.cwd, [pattern.replace(/^!+/, '')]);
      return { label: labelOf('includes', pattern), matches: (path: string) => isNamed(path) && !isIncluded(path) };
    }),
    ...excluding('ignore', anywhere('ignore'), place),
  ].map((exclusion) => ({ ...exclusion, file: place.file }));
}

function optionsOf(section: unknown, place: CommandPlace, scope: readonly Exclusion[] = []): LintOptions {
  const { file } = place;
  const appliesTo: Matcher = (path) => !scope.some(({ matches }) => matches(path));
  const patterns = scope.map(({ label }) => label).join(', ');
  const within = scope.length > 0 ? { appliesTo, patterns } : {};
  const switches = [...texts(section, 'linter', 'enabled'), ...texts(section, 'javascript', 'linter', 'enabled')];
  const switchedOff = { label: `linter.enabled: false${patterns && ` for ${patterns}`}`, file, matches: appliesTo };
  return {
    rules: rulesOfGroup(ALL_RULES, tableAt(section, 'linter', 'rules')).map((one) => ({ ...one, file, ...within })),
    exclusions: switches.includes('false') ? [switchedOff] : [],
  };
}

async function layersOf(project: Project, path: string, cwd: string, seen: Set<string>): Promise<LintOptions[]> {
  if (seen.has(path)) return [];
  seen.add(path);
  const data = await project.data(path);
  const layers: LintOptions[] = [];
  for (const name of texts(data, 'extends')) {
    const isRoot = name === '//';
    const parent = await (isRoot
      ? project.first('', ['biome.json', 'biome.jsonc'])
      : inheritedFile(project, path, name, []));
    if (parent) layers.push(...(await layersOf(project, parent, isRoot ? '' : cwd, seen)));
    else layers.push({ rules: [{ ...rule(ALL_RULES, undefined, `extends: ${name}`), file: path }], exclusions: [] });
  }
  const place = { cwd, file: path };
  const exclusions = ['files', 'linter'].flatMap((key) => exclusionsOf(mapping(data)[key], place));
  const overrides = dig(data, 'overrides').map((one) => optionsOf(one, place, exclusionsOf(one, place)));
  return [...layers, { rules: [], exclusions }, optionsOf(data, place), ...overrides];
}

async function settingsIn(project: Project, named: string): Promise<LintSettings | undefined> {
  const path = await project.first('', [named, resolved(named, 'biome.json'), resolved(named, 'biome.jsonc')]);
  if (!path) return undefined;
  const seen = new Set<string>();
  const options = joinOptions(await layersOf(project, path, folderOf(path), seen));
  return { ...options, file: path, parents: [...seen].slice(1) };
}

function argumentsOf(args: readonly string[], place: CommandPlace): LintArguments | undefined {
  const line = new CommandLine(args, VALUE_FLAGS);
  const [subcommand = '', ...paths] = line.operands;
  if (!CHECKING_SUBCOMMANDS.includes(subcommand) || line.values('--linter-enabled').includes('false')) return undefined;
  const withoutPrefix = (name: string): string => name.replace(/^lint\//, '');
  const only = line.values('--only');
  const rules = [
    ...only.slice(0, 1).map((name) => rule(ALL_RULES, OFF, labelOf('--only', name))),
    ...only.map((name) => rule(withoutPrefix(name), FAILS, labelOf('--only', name))),
    ...line.values('--skip').map((name) => rule(withoutPrefix(name), OFF, labelOf('--skip', name))),
    ...(line.has(FAILING_WARNINGS) ? [{ name: FAILING_WARNINGS, level: FAILS, label: FAILING_WARNINGS }] : []),
  ];
  return {
    settingsFile: line.path(place.cwd, '--config-path'),
    rules: rules.map((one) => ({ ...one, file: place.file, priority: PRIORITY.flag })),
    exclusions: outsideOfPaths(paths, place),
  };
}

/** A part of a file between `biome-ignore-start` and `biome-ignore-end` is no whole file. */
function silencedBy({ text }: Comment, later: readonly Comment[]): SilencedRules {
  const [, kind, list = ''] = DIRECTIVE.exec(text) ?? [];
  const isEnded = later.some((comment) => DIRECTIVE.exec(comment.text)?.[1] === 'end');
  if (kind !== 'all' && (kind !== 'start' || isEnded)) return [];
  const categories = list.trim().split(/\s+/);
  return categories.includes('lint') ? 'all' : categories.filter((category) => category.startsWith('lint/'));
}

export const READER: LintReader = {
  defaults: [
    { ...defaultLevel(ALL_RULES, undefined, (name) => name !== FAILING_WARNINGS), label: 'recommended: true' },
  ],
  settingsIn,
  argumentsOf,
  silencedBy,
};
