// Turns a runner's flags and settings into the options that bear on the tests.
import { isMapping } from '../../model/digest.ts';
import { isFlag, wordsOf } from '../../shell/words.ts';
import { dig, entriesOf, mapping, texts } from '../formats/data.ts';
import { isDynamic } from '../names.ts';
import type { Effect, Option, RunnerSettings } from './runner.ts';

interface Meaning {
  readonly key: string;
  readonly effect?: Effect;
}

/** Flags that take no value, whichever the runner. */
const SWITCHES = 'q v vv vvv x s quiet verbose silent coverage color colors ci bail watch exit parallel offline';
// The word after an unknown flag is its value, unless it looks like a test and the flag does not ask for a path.
const TEST_PATH = /^\.\/|\.\.\.$|(test|spec)(?!.*\.(xml|json|out|txt|log|html|lcov)$)/i;
const TAKES_PATH = /report|output|cov|dir|log|format|junit|temp|project|path/;
/** Keys below these mean what they mean at the top level. */
const NESTING = /^((test|overrides)\.)+/;
const PROJECTS = /^(test\.)?(projects|workspace)(\.|$)/;

const keyOf = (name: string): string => (name.length === 1 ? name : name.toLowerCase().replace(/[-_]/g, ''));
const keysOf = (names = ''): string[] => names.split(' ').map(keyOf);
export const lists = (names: string | undefined, key: string): boolean => keysOf(names).includes(key);
export const isOff = (value: string): boolean => /^(false|0|no|off|none|null|)$/i.test(value);

const tables = new WeakMap<RunnerSettings, Map<string, Meaning>>();

function tableOf({ options, aliases }: RunnerSettings): Map<string, Meaning> {
  const table = new Map<string, Meaning>();
  for (const [effect, names] of Object.entries(options) as [Effect, string][]) {
    for (const key of keysOf(names)) table.set(key, { key, effect });
  }
  for (const alias of aliases?.split(' ') ?? []) {
    const [short = '', long = ''] = alias.split('=').map(keyOf);
    table.set(short, table.get(long) ?? { key: long });
  }
  return table;
}

function lookUp(runner: RunnerSettings, label: string): Meaning {
  const table = tables.get(runner) ?? tableOf(runner);
  tables.set(runner, table);
  const key = keyOf(label.replace(/^-+/, ''));
  const parents = [...key.matchAll(/\./g)].map(({ index }) => table.get(`${key.slice(0, index)}.*`)?.effect);
  return table.get(key) ?? { key, effect: parents.find(Boolean) };
}

function optionsFor(runner: RunnerSettings, label: string, value: string): Option[] {
  const { key, effect } = lookUp(runner, label);
  if (effect === 'flags') return fromFlags(runner, wordsOf(value));
  if (!effect || runner.harmless?.test(`${key}=${value}`)) return [];
  const option = { key, label, effect, value };
  if (effect === 'only' && value.startsWith('!')) return [{ ...option, effect: 'skip' }];
  if (effect !== 'match' && effect !== 'within') return [option];
  if (value.startsWith('!')) return [{ ...option, effect: 'exclude', value: value.slice(1) }];
  if (isDynamic(value) && /\b(grep|head)\b/.test(value)) return [{ ...option, effect: 'skip' }];
  const [path = '', test] = value.split('::');
  return test
    ? [
        { ...option, value: path },
        { ...option, key: '::', effect: 'only' },
      ]
    : [option];
}

function takesValue(runner: RunnerSettings, flag: string, next: string | undefined): boolean {
  const { key, effect } = lookUp(runner, flag);
  if (next === undefined || isFlag(next)) return false;
  if (effect === 'lenient' || effect === 'strict') return /^(true|false|ignore|error\b.*)$/.test(next);
  if (effect) return true;
  if (lists(`${SWITCHES} ${runner.switches}`, key) || flag.startsWith('--no-')) return false;
  return TAKES_PATH.test(key) || !TEST_PATH.test(next);
}

export function fromFlags(runner: RunnerSettings, written: readonly string[]): Option[] {
  const args = (runner.prepare?.(written) ?? written).filter((arg) => arg !== '--');
  const options: Option[][] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    const [, flag, attached] = /^(--?[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (flag) {
      const value = attached ?? (takesValue(runner, flag, args[at + 1]) ? args[++at] : undefined);
      options.push(optionsFor(runner, flag, value ?? 'true'));
    } else if (arg !== '') options.push(optionsFor(runner, '_', arg));
  }
  return options.flat();
}

/** Aliases are a table, or a list of `{ find, replacement }`. */
function redirections(aliases: unknown): string[] {
  const pairs = dig(aliases)
    .map(mapping)
    .flatMap((item) => ('find' in item ? [[item.find, item.replacement]] : Object.entries(item)));
  return pairs.map(([from, to]) => `${from} → ${texts(to).join('/')}`);
}

function fromSetting(runner: RunnerSettings, label: string, value: unknown, file: string): Option[] {
  const { effect } = lookUp(runner, label);
  if (effect === 'flags') return fromFlags(runner, Array.isArray(value) ? texts(value) : wordsOf(`${value}`));
  // Python's files write a list as one text.
  const isList = /\.(ini|cfg)$|pyproject/.test(file) && typeof value === 'string';
  const items = isList ? value.split(effect === 'strict' || effect === 'skip' ? '\n' : /\s+/) : texts(value);
  const values = effect === 'redirect' ? redirections(value) : items.filter(Boolean);
  return values.flatMap((text) => optionsFor(runner, label, text));
}

/** Each project picks files for itself. Those that are named by their folder, or their file of settings, count as one. */
function fromProjects(runner: RunnerSettings, projects: readonly unknown[], file: string): Option[] {
  const confinedTo = (folder: string, project: number): Option => ({
    key: 'projects',
    label: 'projects',
    effect: folder.startsWith('!') ? 'exclude' : 'within',
    value: `${folder.replace(/^!|\/?[^/]*\.([cm]?[jt]s|json|\{[^/]*\})$|\/$/g, '') || '.'}/**`,
    project,
  });
  const inline = projects.filter(isMapping).flatMap((settings, project) => {
    const own = fromData(runner, settings, file).map((option) => ({ ...option, project }));
    return [confinedTo('.', project), ...own];
  });
  return [...texts(projects).map((folder) => confinedTo(folder, -1)), ...inline];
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
