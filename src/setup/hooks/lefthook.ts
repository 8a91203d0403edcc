import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse as parseToml, stringify as toToml } from 'smol-toml';
import { isMapping } from '../../model/digest.ts';
import { GateError, messageOf } from '../../model/error.ts';
import { readText } from '../../system/files.ts';
import type { Managed } from '../files/managed.ts';
import { block, wholeFile } from '../files/stamped.ts';
import { dataOf, entry, valueAt } from '../files/yaml-entry.ts';
import { callShim, HOOKS, type Hook } from './shims.ts';

const NAME = 'agent-gate';
export const LEFTHOOK_CONFIGS = ['yml', 'yaml', 'json', 'toml'].flatMap((extension) =>
  ['lefthook', '.lefthook', '.config/lefthook'].map((name) => `${name}.${extension}`),
);
/** Scripts, since lefthook skips a `run` job when it sees no files: an empty commit, or a push of another branch. */
const SCRIPTS = { 'pre-commit': { runner: 'sh' }, 'pre-push': { runner: 'sh', use_stdin: true } };

export function lefthookConfig(root: string): string | undefined {
  return LEFTHOOK_CONFIGS.find((path) => existsSync(join(root, path)));
}

function settingsIn(root: string, path: string): unknown {
  const text = readText(join(root, path)) ?? '';
  if (!path.endsWith('.toml')) return dataOf(path, text);
  try {
    return parseToml(text);
  } catch (error) {
    throw new GateError(`${path} is not valid: ${messageOf(error)}`);
  }
}

export function lefthookFiles(root: string, hooks: readonly Hook[]): Managed[] {
  const path = lefthookConfig(root);
  if (!path) return [];
  const folder = `${valueAt(settingsIn(root, path), ['source_dir']) ?? '.lefthook'}`;
  const scripts = HOOKS.map((hook) =>
    wholeFile({
      path: posix.join(folder, hook, NAME),
      purpose: 'calls the gate',
      wanted: hooks.includes(hook),
      executable: true,
      content: `#!/bin/sh\n${callShim(hook, true)}`,
    }),
  );
  const purpose = 'runs the gate';
  const tables = (current = ''): string =>
    HOOKS.filter((hook) => hooks.includes(hook) || current.includes(`[${hook}.scripts.${NAME}]`))
      .map((hook) => toToml({ [hook]: { scripts: { [NAME]: SCRIPTS[hook] } } }).replace(/\n*$/, '\n'))
      .join('');
  const entries = path.endsWith('.toml')
    ? [block({ path, purpose, wanted: hooks.length > 0, content: tables })]
    : HOOKS.map((hook) =>
        entry({
          path,
          purpose,
          wanted: hooks.includes(hook),
          place: () => [hook, 'scripts', NAME],
          value: SCRIPTS[hook],
        }),
      );
  return [...scripts, ...entries];
}

function jobNames(data: unknown): string[] {
  if (!isMapping(data)) return [];
  const named = [data.commands, data.scripts].filter(isMapping).flatMap(Object.keys);
  const jobs = [data.jobs].flat().filter(isMapping);
  return [...named, ...jobs.flatMap((job) => [`${job.name ?? job.run ?? job.script}`, ...jobNames(job.group)])];
}

/** What makes lefthook run the gate alone. */
export function lefthookAlone(root: string): NodeJS.ProcessEnv {
  const path = lefthookConfig(root);
  const settings = path && settingsIn(root, path);
  const others = [...HOOKS, 'post-checkout'].flatMap((hook) => jobNames(valueAt(settings, [hook])));
  return { LEFTHOOK_EXCLUDE: [process.env.LEFTHOOK_EXCLUDE ?? [], ...others.filter((name) => name !== NAME)].join() };
}
