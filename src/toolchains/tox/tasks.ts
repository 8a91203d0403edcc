import { memoizedByName } from '../../config-diff/cache.ts';
import {
  type Call,
  enterFile,
  guarded,
  IGNORED,
  ignoringFailure,
  placeholderCall,
} from '../../config-diff/commands/call.ts';
import { callsOf } from '../../config-diff/commands/shell-calls.ts';
import { mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import { Budget, LIMITS, withFiles } from '../../config-diff/limits.ts';
import { isDynamic, isTestName, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { alternativesOf } from '../../config-diff/runs/patterns.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { shellWord } from '../../model/text.ts';
import { splitAtDashes, takeFlag } from '../../shell/words.ts';

type Section = Record<string, unknown>;

interface Tox {
  readonly file: string;
  /** The environments that a bare `tox` runs. */
  readonly listed: readonly string[];
  readonly base: Section;
  readonly named: ReadonlyMap<string, Section>;
}

const FILES = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];
/** The `py312,!lint: ` before a line that holds only for some environments. */
const CONDITION = /^([\w!,{}.-]+): +/;

/** `py{311,312}-tests, lint` is three names. A range such as `{0-5}` counts from the one to the other. */
function namesIn(list: string): string[] {
  const patterns = list.replace(/\{(\d+)-(\d+)\}/g, '{$1..$2}').match(/(?:\{[^}]*\}|[^\s,{])+/g) ?? [];
  return patterns.flatMap((pattern) => alternativesOf(pattern.replace(/\s/g, '')));
}

function toxOf(file: string, data: unknown): Tox | undefined {
  const table = file.endsWith('pyproject.toml') ? tableAt(data, 'tool', 'tox') : mapping(data);
  const named = new Map(Object.entries(mapping(table.env)).map(([name, section]) => [name, mapping(section)]));
  for (const [heading, section] of Object.entries(table)) {
    const names = heading.startsWith('testenv:') ? namesIn(heading.slice('testenv:'.length)) : [];
    for (const name of names) named.set(name, mapping(section));
  }
  const base = mapping(table.testenv ?? table.env_run_base);
  const core = [table, table.tox, table['tox:tox']];
  const listed = [...texts(core, 'envlist'), ...texts(core, 'env_list')].flatMap(namesIn);
  return Object.keys(base).length + named.size > 0 ? { file, listed, base, named } : undefined;
}

const toxIn = memoizedByName(async (project: Project, cwd: string): Promise<Tox | undefined> => {
  for (const file of FILES.map((name) => resolved(cwd, name))) {
    try {
      const tox = toxOf(file, await project.data(file));
      if (tox) return tox;
    } catch (error) {
      throw withFiles(error, [file]);
    }
  }
  return undefined;
});

/** Whether an environment has the factors that `condition` asks for. The nameless one stands for any. */
function holdsFor(name: string, condition: string): boolean {
  const factors = name.split('-');
  const has = (factor: string): boolean => factors.includes(factor.replace('!', '')) !== factor.startsWith('!');
  return name === '' || namesIn(condition).some((alternative) => alternative.split('-').every(has));
}

/** The lines of an INI value that hold for the environment `name`. */
function linesFor(name: string, value: string): string[] {
  return value
    .replace(/\\\n/g, ' ')
    .split('\n')
    .filter((line) => !CONDITION.test(line) || holdsFor(name, CONDITION.exec(line)?.[1] ?? ''))
    .map((line) => line.replace(CONDITION, ''));
}

function commandsFor(name: string, commands: unknown, passed: readonly string[]): string[] {
  const posargs = (fallback: string): string => (passed.length > 0 ? passed.map(shellWord).join(' ') : fallback);
  const word = (item: unknown): string =>
    typeof item === 'string' ? shellWord(item) : posargs(texts(item, 'default').join(' '));
  const lines = Array.isArray(commands)
    ? commands.map((command) => [command].flat().map(word).join(' '))
    : linesFor(name, `${commands ?? ''}`);
  return lines.map((line) =>
    line
      .replace(/\{(toxinidir|tox_root)\}/g, '.')
      .replace(/\{(envpython|env_python)\}/g, 'python')
      .replace(/\{env:[^:{}]*:?([^{}]*)\}/g, '$1')
      .replace(/'?\{posargs:?([^{}]*)\}'?|\[\]/g, (_, fallback) => posargs(fallback ?? '')),
  );
}

function variablesFor(name: string, setEnv: unknown): Record<string, string> {
  const pairs =
    typeof setEnv === 'string'
      ? linesFor(name, setEnv).map((line) => /^(\w+) *= *(.*)$/.exec(line)?.slice(1) ?? [])
      : Object.entries(mapping(setEnv));
  return Object.fromEntries(pairs.filter(([, value]) => typeof value === 'string'));
}

function environmentCalls(tox: Tox, name: string, call: Call, passed: readonly string[]): Call[] {
  const section = { ...tox.base, ...tox.named.get(name) };
  const env = call.env.withAll(variablesFor(name, section.setenv ?? section.set_env));
  const platforms = texts(section.platform).flatMap((value) => linesFor(name, value).filter(Boolean));
  const isElsewhere = platforms.length > 0 && !platforms.some((platform) => platform.includes('linux'));
  const context = guarded({ ...enterFile(call, tox.file), env }, ...(isElsewhere ? [`only on ${platforms}`] : []));
  const forgives = /true/i.test(`${section.ignore_outcome}`);
  const calls = commandsFor(name, section.commands, passed).flatMap((line) =>
    callsOf(line.replace(/^- */, ''), ignoringFailure(context, (forgives || line.startsWith('-')) && IGNORED)),
  );
  return [placeholderCall(context), ...calls];
}

/** A name that only the run can tell, or none, may be any of the environments that test. */
function chosen({ listed, named }: Tox, args: readonly string[], env: Call['env']): string[] {
  const testing = [...named.keys()].filter((name) => isTestName(name) || name.startsWith('py'));
  const all = [...(listed.length > 0 ? listed : ['']), ...testing];
  const factors = takeFlag(args, /^-f$/).values;
  if (factors.length > 0 && !factors.some(isDynamic)) return all.filter((name) => holdsFor(name, factors.join()));
  const typed = takeFlag(args, /^-e$/).values.join() || env.get('TOXENV') || '';
  if (!isDynamic(typed)) return /^(py|ALL|)$/.test(typed) ? all : namesIn(typed);
  const lastFactor = /-(\w+)$/.exec(typed)?.[1] ?? '';
  const fitting = all.filter((name) => name.split('-').includes(lastFactor));
  return fitting.length > 0 ? fitting : all;
}

export const toxEnvironments: TaskReader = async (project, call) => {
  const tox = await toxIn(project, call.cwd);
  if (!tox) return undefined;
  const [own, passed] = splitAtDashes(call.words.slice(1));
  if (own.some((arg) => /^(--notest|-l|list|config|--version)$/.test(arg))) return [];
  const budget = new Budget(LIMITS.commands);
  return [...new Set(chosen(tox, own, call.env))].flatMap((name) => {
    const calls = environmentCalls(tox, name, call, passed);
    budget.spend(calls.length, [tox.file]);
    return calls;
  });
};
