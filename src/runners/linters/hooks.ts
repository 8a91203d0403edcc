// The hooks of pre-commit, through which many projects start their linters.
import type { Call, CallContext } from '../../config-diff/commands/call.ts';
import { enterFile, ignoringFailure, SWITCHED_OFF } from '../../config-diff/commands/call.ts';
import { callsOf } from '../../config-diff/commands/shell-calls.ts';
import { dig, texts } from '../../config-diff/formats/data.ts';
import type { HookManager } from '../../config-diff/tools.ts';
import { shellWord } from '../../model/text.ts';
import { HOOK_FILES } from './hook-files.ts';

/** A hook from another repository is known by its id. Most ids are the name of the program. */
const COMMAND_BY_ID: ReadonlyMap<string, string> = new Map([
  ['ruff', 'ruff check'],
  ['ruff-check', 'ruff check'],
  ['biome-check', 'biome check'],
  ['biome-ci', 'biome ci'],
  ['biome-lint', 'biome lint'],
]);

function callsOfHook(hook: unknown, context: CallContext): Call[] {
  const [id = ''] = texts(hook, 'id');
  const [command = COMMAND_BY_ID.get(id) ?? id] = texts(hook, 'entry');
  const isManual = texts(hook, 'stages').join() === 'manual';
  const isSkipped = context.env.get('SKIP')?.split(',').includes(id);
  const line = [command, ...texts(hook, 'args').map(shellWord)].join(' ');
  return callsOf(line, ignoringFailure(context, (isManual || isSkipped) && SWITCHED_OFF));
}

export const PRE_COMMIT: HookManager = {
  command: /^(pre-commit|prek)( run\b| -|$)/,
  async calls(project, context) {
    const file = await project.first('', HOOK_FILES);
    if (!file) return [];
    const hooks = dig(await project.data(file), 'repos', 'hooks');
    return hooks.flatMap((hook) => callsOfHook(hook, { ...enterFile(context, file), cwd: '' }));
  },
};
