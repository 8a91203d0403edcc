// Gathers all that is set for one start of a runner: its flags, its environment and its files of settings.

import { Variables } from '../../shell/variables.ts';
import { wordsOf } from '../../shell/words.ts';
import { memoized } from '../cache.ts';
import type { Call } from '../commands/call.ts';
import { isDynamic, nameOf, resolved } from '../path-names.ts';
import type { Project } from '../project.ts';
import { matchesSome, type Tools } from '../tools.ts';
import { fromData, fromFlags } from './options.ts';
import type { ConfigFile, Effect, Option, RunnerInvocation, RunnerSettings } from './runner.ts';

/** A file, and the runner's parts of it. */
interface Settings {
  readonly file: string;
  readonly parts: readonly unknown[];
}

/** Variables that by their name skip tests or rewrite snapshots, whichever the runner. */
const LENIENT_VARIABLE = /SKIP_?\w*TEST|UPDATE_?(SNAP|GOLDEN|EXPECT)|^SNAPSHOTS?_(UPDATE|FORCE_PASS)$/i;
/** A flag of one of these kinds overrides the setting of the same name. Flags of other kinds add to it. */
const OVERRIDING_EFFECTS: ReadonlySet<Effect> = new Set(['floor', 'ceiling', 'lenient']);

export async function settingsIn(project: Project, file: string, source?: ConfigFile): Promise<Settings> {
  const data = await project.data(file);
  return { file, parts: data === undefined ? [] : (source?.part?.(data) ?? [data]) };
}

export function sourceOf({ sources = [] }: RunnerSettings, file: string): ConfigFile | undefined {
  const byName = sources.find(({ names, also }) => names.includes(nameOf(file)) || also?.test(file));
  return byName ?? sources.find(({ takesAnyName }) => takesAnyName);
}

/** The files that `runner` finds by itself in `folder`. */
async function foundSettings(project: Project, runner: RunnerSettings, folder: string): Promise<Settings[]> {
  const found: Settings[] = [];
  for (const source of runner.sources ?? []) {
    for (const file of source.names.map((name) => resolved(folder, name))) {
      if (source.isFallback && found.length > 0) break;
      const settings = (await project.has(file)) && (await settingsIn(project, file, source));
      if (settings && settings.parts.length > 0) found.push(settings);
    }
  }
  return found;
}

const lenientVariableFinder = memoized((tools: Tools) => {
  const patterns = [LENIENT_VARIABLE, ...tools.all('lenientVariables')];
  return Variables.finder((name) => matchesSome(patterns, name));
});

function lenientVariables(tools: Tools, { env }: Call): Option[] {
  const found = lenientVariableFinder(tools)(env);
  return found.map(([label, value]) => ({ key: label, label, effect: 'lenient', value }));
}

/** `args` are the words of `call` after the runner's name. */
export async function runOf(
  project: Project,
  call: Call,
  runner: RunnerSettings,
  args: readonly string[],
): Promise<RunnerInvocation> {
  const inherited = (runner.variables ?? []).flatMap((name) => fromFlags(runner, wordsOf(call.env.get(name) ?? '')));
  const flags = [...inherited, ...fromFlags(runner, args)];
  const named = flags.findLast(({ effect, value }) => effect === 'config' && !isDynamic(value));
  const path = named && resolved(call.cwd, named.value);
  const files = path
    ? [await settingsIn(project, path, sourceOf(runner, path))]
    : await foundSettings(project, runner, call.cwd);

  const flagKeys = new Set(flags.map(({ key }) => key));
  const isOverridden = ({ key, effect }: Option): boolean => OVERRIDING_EFFECTS.has(effect) && flagKeys.has(key);
  const settings = files.flatMap(({ file, parts }) =>
    parts.flatMap((part) => fromData(runner, part, file)).map((option) => ({ ...option, file })),
  );
  const options = [
    ...settings.filter((option) => !isOverridden(option)),
    ...flags,
    ...lenientVariables(project.tools, call),
  ];
  return {
    ...call,
    runner,
    options: runner.adjustOptions?.(options) ?? options,
    sources: files.map(({ file }) => file),
  };
}
