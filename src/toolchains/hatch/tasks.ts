// The scripts that Hatch, PDM and Poe keep in pyproject.toml.

import {
  type Call,
  type CallContext,
  IGNORED,
  ignoringFailure,
  presence,
  through,
} from '../../config-diff/commands/call.ts';
import { callsOf } from '../../config-diff/commands/shell-calls.ts';
import type { TaskReader } from '../../config-diff/commands/tasks.ts';
import { dig, mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import { resolved } from '../../config-diff/names.ts';
import type { Project } from '../../config-diff/project.ts';
import { shellWord } from '../../model/text.ts';
import { isFlag, takeFlag } from '../../shell/words.ts';

type Table = Record<string, unknown>;

/** The flags that `hatch test` keeps from pytest. */
const HATCH_VALUE = /^(--(python|include|exclude|retry-delay)|-(py|i|x))$/;
const HATCH_SWITCH = /^(--(all|cover|cover-quiet|randomize|parallel|show)|-[acrps])$/;
const PLACEHOLDER = /\{args:?([^{}]*)\}/g;

/** A line that starts with the name of another script runs that, by way of `runner`. */
function scriptCalls(
  scripts: Table,
  name: string,
  args: readonly string[],
  runner: string,
  context: CallContext,
): Call[] {
  const script = scripts[name];
  const lines = [script, ...['cmd', 'shell', 'composite', 'sequence'].map((key) => dig(script, key))];
  const given = args.map(shellWord).join(' ');
  const calls = texts(lines).flatMap((written) => {
    const line = written.replace(/^- */, '');
    const filled = line.includes('{args')
      ? line.replace(PLACEHOLDER, (_, usual) => given || usual)
      : `${line} ${given}`;
    const [program = ''] = line.split(' ');
    const isScript = program !== name && Object.hasOwn(scripts, program);
    return callsOf(isScript ? runner + filled : filled, ignoringFailure(context, written.startsWith('-') && IGNORED));
  });
  return [presence(context), ...calls];
}

async function hatchIn(project: Project, cwd: string): Promise<{ file: string; environments: Table }> {
  const [own, shared] = [resolved(cwd, 'hatch.toml'), resolved(cwd, 'pyproject.toml')];
  const environments = tableAt(await project.data(own), 'envs');
  if (Object.keys(environments).length > 0) return { file: own, environments };
  return { file: shared, environments: tableAt(await project.data(shared), 'tool', 'hatch', 'envs') };
}

function hatchTest(environment: Table, words: readonly string[], context: CallContext): Call[] {
  const own = takeFlag(words, HATCH_VALUE).rest.filter((word) => !HATCH_SWITCH.test(word));
  const { values, rest } = takeFlag(own, /^--retries$/);
  const reruns = [...values, ...texts(environment.retries)].slice(0, 1).map((count) => `--reruns=${count}`);
  const picked = rest.length > 0 ? rest : texts(environment['default-args'] ?? 'tests');
  const args = [...texts(environment['extra-args']), ...reruns, ...picked];
  const scripts = { run: 'pytest', ...mapping(environment.scripts) };
  return scriptCalls(scripts, 'run', args, 'hatch run hatch-test:', context);
}

export const hatchScript: TaskReader = async (project, call) => {
  const { file, environments } = await hatchIn(project, call.cwd);
  if (Object.keys(environments).length === 0) return undefined;
  const [, verb, ...words] = call.words;
  const inside = (environment: Table): CallContext => {
    const variables = Object.entries(mapping(environment['env-vars'])).map(([key, value]) => [key, `${value}`]);
    return { ...through(call, file), env: call.env.withAll(Object.fromEntries(variables)) };
  };
  if (verb === 'test') {
    const environment = mapping(environments['hatch-test']);
    return hatchTest(environment, words, inside(environment));
  }
  // `+py=3.12` picks rows of a matrix, and `test.py3.12:cov` names one.
  const [target = '', ...args] = words.slice(words.findIndex((word) => !/^[-+]/.test(word)));
  const [, place = 'default', name = ''] = /^(?:([^:.]+)[^:]*:)?(.*)$/s.exec(target) ?? [];
  const environment = { ...mapping(environments.default), ...mapping(environments[place]) };
  const scripts = { ...tableAt(environments.default, 'scripts'), ...tableAt(environments[place], 'scripts') };
  if (!Object.hasOwn(scripts, name)) return [{ ...call, words: [name, ...args] }];
  return scriptCalls(scripts, name, args, `hatch run ${place}:`, inside(environment));
};

export const pyprojectScript: TaskReader = async (project, call) => {
  const [tool = '', ...words] = call.words;
  const file = resolved(call.cwd, 'pyproject.toml');
  const scripts = tableAt(await project.data(file), 'tool', tool, tool === 'poe' ? 'tasks' : 'scripts');
  const [name = '', ...args] = words.slice(words.findIndex((word) => !isFlag(word) && word !== 'run'));
  return Object.hasOwn(scripts, name) ? scriptCalls(scripts, name, args, `${tool} `, through(call, file)) : undefined;
};
