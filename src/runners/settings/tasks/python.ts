// tox and nox.
import { shellWord } from '../../../model/text.ts';
import { IGNORED, isDynamic, isTestName, mooted, resolved, through } from '../commands/call.ts';
import { callsOf } from '../commands/shell.ts';
import { dig, mapping, texts } from '../formats/data.ts';
import { tokensOf } from '../formats/tokens.ts';
import type { Project } from '../project.ts';
import { splitAtDashes, type TaskReader, takeFlag } from './task.ts';

interface Tox {
  readonly file: string;
  readonly base: Record<string, unknown>;
  readonly named: Record<string, unknown>;
}

async function toxIn(project: Project, cwd: string): Promise<Tox | undefined> {
  for (const file of ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'].map((name) => resolved(cwd, name))) {
    const data = mapping(await project.data(file));
    const table = mapping(file.endsWith('pyproject.toml') ? dig(data, 'tool', 'tox')[0] : data);
    const sections = Object.entries(table).flatMap(([name, section]) =>
      name.startsWith('testenv:') ? [[name.slice(8), section]] : [],
    );
    const named = { ...Object.fromEntries(sections), ...mapping(table.env) };
    const base = mapping(table.testenv ?? table.env_run_base);
    if (Object.keys({ ...base, ...named }).length > 0) return { file, base, named };
  }
  return undefined;
}

function toxLines(commands: unknown, passed: readonly string[]): string[] {
  const filled = (fallback: string): string => (passed.length > 0 ? passed.map(shellWord).join(' ') : fallback);
  const word = (item: unknown): string =>
    typeof item === 'string' ? shellWord(item) : filled(texts(item, 'default').join(' '));
  const lines = Array.isArray(commands)
    ? commands.map((command) => [command].flat().map(word).join(' '))
    : `${commands ?? ''}`.replace(/\\\n/g, ' ').split('\n');
  return lines.map((line) =>
    line
      .replace(/^[\w!,{}.-]+: +/, '')
      .replace(/\{(toxinidir|tox_root)\}/g, '.')
      .replace(/\{(envpython|env_python)\}/g, 'python')
      .replace(/\{env:[^:{}]*:?([^{}]*)\}/g, '$1')
      .replace(/'?\{posargs:?([^{}]*)\}'?|\[\]/g, (_, fallback) => filled(fallback ?? '')),
  );
}

export const toxEnvironment: TaskReader = async (project, call) => {
  const tox = await toxIn(project, call.cwd);
  if (!tox) return undefined;
  const [own, passed] = splitAtDashes(call.words.slice(1));
  if (own.some((arg) => /^(--notest|-l|list|config|--version)$/.test(arg))) return [];
  const typed = takeFlag(own, /^-[ef]$/).values[0] ?? call.env.TOXENV ?? '';
  const tests = ['', ...Object.keys(tox.named).filter((name) => isTestName(name) || /^py/.test(name))];
  const names = typed
    .split(',')
    .flatMap((name) => (name in tox.named ? name : isDynamic(name) || /^(py|\d|$)|test/.test(name) ? tests : ''));
  return [...new Set(names)].flatMap((name) => {
    const section = { ...tox.base, ...mapping(tox.named[name]) };
    const assigned = texts(section.setenv ?? section.set_env).flatMap((text) => [
      ...text.matchAll(/^(\w+) *= *(.*)$/gm),
    ]);
    const env = { ...call.env, ...Object.fromEntries(assigned.map(([, key, value]) => [key, value])) };
    const context = { ...through(call, tox.file), env };
    const forgives = /true/i.test(`${section.ignore_outcome}`);
    return ['true', ...toxLines(section.commands, passed)].flatMap((line) =>
      callsOf(line.replace(/^- */, ''), mooted(context, (forgives || line.startsWith('-')) && IGNORED)),
    );
  });
};

/** Every `session.run(...)` of the noxfile, as far as its words are spelt out. */
export const noxSessions: TaskReader = async (project, call) => {
  const file = resolved(call.cwd, 'noxfile.py');
  const tokens = tokensOf(file, (await project.text(file)) ?? '');
  const calls = tokens.flatMap(({ text }, at) => {
    if (text !== 'run' || tokens[at - 1]?.text !== '.' || tokens[at + 1]?.text !== '(') return [];
    const args = tokens.slice(at + 2, at + 200);
    const own = args.slice(
      0,
      args.findIndex((token) => !token.isString && /^[)=]$/.test(token.text)),
    );
    const forgives = own.at(-1)?.text === 'success_codes';
    const words = own.filter(({ isString }) => isString).map((token) => token.text);
    return { ...mooted(through(call, file), forgives && IGNORED), words };
  });
  return calls.some(({ words }) => words.some((word) => /pytest|unittest/.test(word))) ? calls : undefined;
};
