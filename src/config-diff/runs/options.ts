// Turns a runner's flags and settings into the options that bear on the tests.
import { isMapping } from '../../model/digest.ts';
import { isFlag, wordsOf } from '../../shell/words.ts';
import { memoized } from '../cache.ts';
import { dig, entriesOf, mapping, texts } from '../formats/data.ts';
import { isDynamic } from '../path-names.ts';
import { type Effect, type Option, POSITIONAL, type RunnerSettings } from './runner.ts';

interface Meaning {
  readonly key: string;
  readonly effect?: Effect;
}

/** Flags that take no value, whichever the runner. */
const COMMON_SWITCHES = [
  ...['q', 'v', 'vv', 'vvv', 'x', 's', 'quiet', 'verbose', 'silent', 'coverage', 'color', 'colors'],
  ...['ci', 'bail', 'watch', 'exit', 'parallel', 'offline'],
];
const OFF_VALUES = new Set(['false', '0', 'no', 'off', 'none', 'null', '']);
/** `--name`, `-n` or `--name=value`. */
const FLAG = /^(--?[^=]+)(?:=(.*))?$/s;
/** The values that a switch can be given, as in `--strict false` and `-W error::UserWarning`. */
const SWITCH_VALUE = /^(true|false|ignore|error\b.*)$/;
/** A word that looks like a path to tests, and not like a report about them. */
const TEST_PATH = /^\.\/|\.\.\.$|(test|spec)(?!.*\.(xml|json|out|txt|log|html|lcov)$)/i;
/** The name of a flag that asks for a path. */
const TAKES_PATH = /report|output|cov|dir|log|format|junit|temp|project|path/;
/** A list of files that is cut down at run time, as in `$(ls test | head -1)`. */
const FILTERED_LIST = /\b(grep|head)\b/;
/** Keys below these mean what they mean at the top level. */
const NESTING = /^((test|overrides)\.)+/;
const PROJECTS = /^(test\.)?(projects|workspace)(\.|$)/;
/** What to take off an entry of `projects` to get its folder: a `!`, the name of a file of settings, or a last slash. */
const AROUND_PROJECT_FOLDER = /^!|\/?[^/]*\.([cm]?[jt]s|json|\{[^/]*\})$|\/$/g;
/** The number of all the projects that are named by their folder. */
const PROJECTS_BY_FOLDER = -1;

function keyOf(name: string): string {
  return name.length === 1 ? name : name.toLowerCase().replace(/[-_]/g, '');
}

/** Whether one of `names`, as a runner's table spells them, is the option `key`. */
export function listsOption(names: readonly string[] | undefined, key: string): boolean {
  return names?.some((name) => keyOf(name) === key) ?? false;
}

export function isOff(value: string): boolean {
  return OFF_VALUES.has(value.toLowerCase());
}

const meaningsOf = memoized(({ options, aliases = {} }: RunnerSettings) => {
  const meanings = new Map<string, Meaning>();
  for (const [effect, names] of Object.entries(options) as [Effect, readonly string[]][]) {
    for (const key of names.map(keyOf)) meanings.set(key, { key, effect });
  }
  for (const [alias, name] of Object.entries(aliases)) {
    meanings.set(keyOf(alias), meanings.get(keyOf(name)) ?? { key: keyOf(name) });
  }
  return meanings;
});

function lookUp(runner: RunnerSettings, label: string): Meaning {
  const meanings = meaningsOf(runner);
  const key = keyOf(label.replace(/^-+/, ''));
  const wildcards = [...key.matchAll(/\./g)].map(({ index }) => `${key.slice(0, index)}.*`);
  const inherited = wildcards.map((wildcard) => meanings.get(wildcard)?.effect).find(Boolean);
  return meanings.get(key) ?? { key, effect: inherited };
}

/** A pattern for files can also exclude (`!slow`), or name one test in a file (`a.py::test_one`). */
function fileOptions(option: Option): Option[] {
  const { value } = option;
  if (value.startsWith('!')) return [{ ...option, effect: 'exclude', value: value.slice(1) }];
  if (isDynamic(value) && FILTERED_LIST.test(value)) return [{ ...option, effect: 'skip' }];
  const [path = '', test] = value.split('::');
  if (!test) return [option];
  return [
    { ...option, value: path },
    { ...option, key: '::', effect: 'only' },
  ];
}

function optionsFor(runner: RunnerSettings, label: string, value: string): Option[] {
  const { key, effect } = lookUp(runner, label);
  if (effect === 'flags') return fromFlags(runner, wordsOf(value));
  if (!effect || runner.harmless?.test(`${key}=${value}`)) return [];
  const option = { key, label, effect, value };
  if (effect === 'only' && value.startsWith('!')) return [{ ...option, effect: 'skip' }];
  return effect === 'match' || effect === 'within' ? fileOptions(option) : [option];
}

/** The word after an unknown flag is its value, unless it looks like a test and the flag does not ask for a path. */
function takesValue(runner: RunnerSettings, flag: string, next: string | undefined): boolean {
  const { key, effect } = lookUp(runner, flag);
  if (next === undefined || isFlag(next)) return false;
  if (effect === 'lenient' || effect === 'strict') return SWITCH_VALUE.test(next);
  if (effect) return true;
  const isSwitch = listsOption(COMMON_SWITCHES, key) || listsOption(runner.switches, key) || flag.startsWith('--no-');
  return !isSwitch && (TAKES_PATH.test(key) || !TEST_PATH.test(next));
}

export function fromFlags(runner: RunnerSettings, written: readonly string[]): Option[] {
  const args = (runner.rewriteArguments?.(written) ?? written).filter((arg) => arg !== '--');
  const options: Option[][] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    const [, flag, attached] = FLAG.exec(arg) ?? [];
    if (flag) {
      const value = attached ?? (takesValue(runner, flag, args[at + 1]) ? args[++at] : undefined);
      options.push(optionsFor(runner, flag, value ?? 'true'));
    } else if (arg !== '') {
      options.push(optionsFor(runner, POSITIONAL, arg));
    }
  }
  return options.flat();
}

/** Aliases are a table, or a list of `{ find, replacement }`. */
function redirections(aliases: unknown): string[] {
  const items = dig(aliases).map(mapping);
  const pairs = items.flatMap((item) => ('find' in item ? [[item.find, item.replacement]] : Object.entries(item)));
  return pairs.map(([from, to]) => `${from} → ${texts(to).join('/')}`);
}

function valuesOfSetting(runner: RunnerSettings, effect: Effect | undefined, value: unknown, file: string): string[] {
  if (effect === 'redirect') return redirections(value);
  if (typeof value !== 'string' || !runner.writesListsAsText?.test(file)) return texts(value).filter(Boolean);
  // The items of these two kinds can hold spaces.
  const separator = effect === 'strict' || effect === 'skip' ? '\n' : /\s+/;
  return value.split(separator).filter(Boolean);
}

function fromSetting(runner: RunnerSettings, label: string, value: unknown, file: string): Option[] {
  const { effect } = lookUp(runner, label);
  if (effect === 'flags') return fromFlags(runner, Array.isArray(value) ? texts(value) : wordsOf(`${value}`));
  return valuesOfSetting(runner, effect, value, file).flatMap((text) => optionsFor(runner, label, text));
}

function confinedTo(folder: string, project: number): Option {
  return {
    key: 'projects',
    label: 'projects',
    effect: folder.startsWith('!') ? 'exclude' : 'within',
    value: `${folder.replace(AROUND_PROJECT_FOLDER, '') || '.'}/**`,
    project,
  };
}

/** Each project picks files for itself. Those that are named by their folder, or their file of settings, count as one. */
function fromProjects(runner: RunnerSettings, projects: readonly unknown[], file: string): Option[] {
  const inline = projects.filter(isMapping).flatMap((settings, project) => {
    const own = fromData(runner, settings, file).map((option) => ({ ...option, project }));
    return [confinedTo('.', project), ...own];
  });
  return [...texts(projects).map((folder) => confinedTo(folder, PROJECTS_BY_FOLDER)), ...inline];
}

/** `data` is the runner's part of `file`: settings, or a line of flags. */
export function fromData(runner: RunnerSettings, data: unknown, file: string): Option[] {
  if (typeof data === 'string') return fromFlags(runner, wordsOf(data));
  const entries = [...entriesOf(data)].map(([keys, value]) => ({ label: keys.join('.'), value }));
  const settings = entries.filter(({ label }) => !(runner.hasProjects && PROJECTS.test(label)));
  const projects = ['projects', 'workspace'].flatMap((key) => dig([data, dig(data, 'test')], key));
  return [
    ...settings.flatMap(({ label, value }) => fromSetting(runner, label.replace(NESTING, ''), value, file)),
    ...(runner.hasProjects ? fromProjects(runner, projects, file) : []),
  ];
}
