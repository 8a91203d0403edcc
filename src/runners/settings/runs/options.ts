// Turns a runner's flags and its files of settings into one list of the options that bear on the tests.
import { isMapping } from '../../../model/digest.ts';
import { type Call, folderOf, isDynamic, nameOf, resolved } from '../commands/call.ts';
import { wordsOf } from '../commands/shell.ts';
import { dig, entriesOf, texts } from '../formats/data.ts';
import type { Project } from '../project.ts';
import type { Effect, Option, Run, Runner, Source } from './runner.ts';

const SWITCHES = 'q v vv vvv x s quiet verbose silent coverage color colors ci bail watch exit parallel offline';
const TEST_PATH = /^\.\/|\.\.\.$|(test|spec)(?!.*\.(xml|json|out|txt|log|html|lcov)$)/i;
const TAKES_PATH = /report|output|cov|dir|log|format|junit|temp|project|path/;
/** Variables that make some runner accept what it would reject. */
const LENIENT_VARIABLE =
  /^(\w*SKIP_?\w*TESTS?\w*|\w*UPDATE_?(SNAP|GOLDEN|EXPECT)\w*|(INSTA|SNAPSHOTS?)_(UPDATE|FORCE_PASS)|CARGO_TARGET_\w+_RUNNER|npm_config_script_shell)$/i;

const keyOf = (name: string): string => (name.length === 1 ? name : name.toLowerCase().replace(/[-_]/g, ''));
export const lists = (names: string | undefined, key: string): boolean =>
  names?.split(' ').map(keyOf).includes(key) ?? false;
export const isOff = (value: string): boolean => /^(false|0|no|off|none|null|)$/i.test(value);

const tables = new WeakMap<Runner, Map<string, readonly [string, Effect | undefined]>>();

/** An option's full name and its effect. */
function lookUp(runner: Runner, name: string): readonly [string, Effect | undefined] {
  const table = tables.get(runner) ?? new Map();
  if (table.size === 0) {
    for (const [effect, names] of Object.entries(runner.options)) {
      for (const key of names.split(' ').map(keyOf)) table.set(key, [key, effect]);
    }
    for (const [short = '', long = ''] of runner.aliases?.split(' ').map((pair) => pair.split('=').map(keyOf)) ?? []) {
      table.set(short, table.get(long) ?? [long]);
    }
    tables.set(runner, table);
  }
  const key = keyOf(name);
  const parents = [...key.matchAll(/\./g)].map(({ index }) => table.get(`${key.slice(0, index)}.*`)?.[1]);
  return table.get(key) ?? [key, parents.find(Boolean)];
}

function optionsFor(runner: Runner, label: string, value: string, file?: string): Option[] {
  const [key, effect] = lookUp(runner, label.replace(/^-+/, ''));
  if (effect === 'flags') return fromFlags(runner, wordsOf(value), file);
  if (!effect || runner.harmless?.test(`${key}=${value}`)) return [];
  const isFiles = effect === 'match' || effect === 'within';
  if (isFiles && value.startsWith('!')) return [{ key, label, effect: 'exclude', value: value.slice(1), file }];
  if (isFiles && /\bgrep\b|\bhead\b/.test(value) && isDynamic(value))
    return [{ key, label, effect: 'skip', value, file }];
  const [path = '', test] = isFiles ? value.split('::') : [value];
  const picked: Option[] = test ? [{ key: '::', label, effect: 'only', value, file }] : [];
  return [{ key, label, effect, value: path, file }, ...picked];
}

function takesValue(runner: Runner, name: string, next: string | undefined): boolean {
  const [key, effect] = lookUp(runner, name);
  if (next === undefined || next.startsWith('-')) return false;
  if (effect === 'lenient' || effect === 'strict') return /^(true|false|error\b.*)$/.test(next);
  if (effect) return true;
  if (lists(`${SWITCHES} ${runner.switches}`, key) || name.startsWith('no-')) return false;
  return TAKES_PATH.test(key) || !TEST_PATH.test(next);
}

function fromFlags(runner: Runner, written: readonly string[], file?: string): Option[] {
  const args = runner.prepare?.(written) ?? written;
  const options: Option[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    const [, label, attached] = /^(--?[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (arg === '--' || arg === '') continue;
    if (label === undefined) options.push(...optionsFor(runner, '_', arg, file));
    else {
      const value = attached ?? (takesValue(runner, label.replace(/^-+/, ''), args[at + 1]) ? args[++at] : undefined);
      options.push(...optionsFor(runner, label, value ?? 'true', file));
    }
  }
  return options;
}

function fromData(runner: Runner, data: unknown, file: string): Option[] {
  if (typeof data === 'string') return fromFlags(runner, wordsOf(data), file);
  return [...entriesOf(data)].flatMap(([keys, value]) => {
    // Projects and profiles hold the same keys as the top level.
    const label = keys.join('.').replace(/^((test|projects|workspace|overrides)\.)+/, '');
    const effect = lookUp(runner, label)[1];
    if (effect === 'redirect') {
      const pairs = dig(value).flatMap((item) =>
        isMapping(item) && 'find' in item
          ? [[item.find, item.replacement]]
          : Object.entries(isMapping(item) ? item : {}),
      );
      return pairs.flatMap(([from, to]) => optionsFor(runner, label, `${from} → ${texts(to).join('/')}`, file));
    }
    if (effect === 'flags') return fromFlags(runner, Array.isArray(value) ? texts(value) : wordsOf(`${value}`), file);
    const isList = /\.(ini|cfg)$|pyproject/.test(file) && typeof value === 'string';
    const values = isList ? value.split(effect === 'strict' || effect === 'skip' ? '\n' : /\s+/) : texts(value);
    return values.filter(Boolean).flatMap((text) => optionsFor(runner, label, text, file));
  });
}

async function readSource(project: Project, path: string, source?: Source): Promise<unknown[]> {
  const data = await project.data(path);
  return data === undefined ? [] : (source?.part?.(data) ?? [data]);
}

/** The files that set `runner` up in `folder`, each with its part. */
async function sourcesIn(project: Project, runner: Runner, folder: string): Promise<[string, unknown[]][]> {
  const found: [string, unknown[]][] = [];
  for (const source of runner.sources ?? []) {
    for (const path of source.names.map((name) => resolved(folder, name))) {
      const parts = (await project.has(path)) ? await readSource(project, path, source) : [];
      if (parts.length > 0) found.push([path, parts]);
    }
  }
  return runner.readsOne ? found.slice(0, 1) : found;
}

/** `args` are the words of `call` after the runner's name. */
export async function runOf(project: Project, call: Call, runner: Runner, args: readonly string[]): Promise<Run> {
  const inherited = (runner.variables ?? []).flatMap((name) => fromFlags(runner, wordsOf(call.env[name] ?? '')));
  const flags = [...inherited, ...fromFlags(runner, args)];
  const named = flags.findLast(({ effect, value }) => effect === 'config' && !isDynamic(value));
  const path = named && resolved(call.cwd, named.value);
  const source = runner.sources?.find(
    ({ names, also }) => names.includes(nameOf(path ?? '')) || also?.test(path ?? ''),
  );
  const sources: [string, unknown[]][] = path
    ? [[path, await readSource(project, path, source)]]
    : await sourcesIn(project, runner, call.cwd);
  // A flag overrides the number or switch of the same name.
  const isOverridden = ({ key, effect }: Option): boolean =>
    /floor|ceiling|lenient/.test(effect) && flags.some((flag) => flag.key === key);
  const settings = sources.flatMap(([file, parts]) => parts.flatMap((part) => fromData(runner, part, file)));
  const variables = Object.entries(call.env)
    .filter(([name]) => LENIENT_VARIABLE.test(name))
    .map(([label, value]): Option => ({ key: label, label, effect: 'lenient', value }));
  const options = [...settings.filter((option) => !isOverridden(option)), ...flags, ...variables];
  return { ...call, runner, options, sources: sources.map(([file]) => file) };
}

/** The folder that the patterns of `option` start from. */
export function originOf(run: Run, { file }: Option): string {
  return file === undefined || /(^|\/)(\.mvn|\.config|\.cargo|test)\/[^/]+$/.test(file) ? run.cwd : folderOf(file);
}
