// The scripts of Hatch's environments.

import { type Call, type CallContext, enterFile } from '../../config-diff/commands/call.ts';
import { mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import { resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { takeFlag } from '../../shell/words.ts';
import { scriptCalls } from '../python/pyproject-scripts.ts';

type Table = Record<string, unknown>;

/** The flags that `hatch test` keeps from pytest. */
const HATCH_VALUE = /^(--(python|include|exclude|retry-delay)|-(py|i|x))$/;
const HATCH_SWITCH = /^(--(all|cover|cover-quiet|randomize|parallel|show)|-[acrps])$/;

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
    return { ...enterFile(call, file), env: call.env.withAll(Object.fromEntries(variables)) };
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
