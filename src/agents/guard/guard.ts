import { resolve } from 'node:path';
import { GateError } from '../../model/error.ts';
import { isGated } from '../home.ts';
import type { Action, FileAction } from '../protocol.ts';
import { currentSupervision } from '../supervised.ts';
import { type Fence, fenceOf } from './fence.ts';
import { filesBehind, placed } from './places.ts';
import { refusalOf } from './writes.ts';

const MAX_LINE = 1 << 20;
/** Of one folder or pattern. The rest is judged at stop. */
const MAX_FILES = 200;

async function effectsOf(action: Action, cwd: string): Promise<{ bypass?: string; files: FileAction[] }> {
  if (action.kind !== 'shell') return { files: [{ ...action, path: resolve(cwd, action.path) }] };
  if (action.line.length > MAX_LINE) throw new GateError('The command is longer than 1 MiB.');
  const { shellEffects } = await import('./shell-effects.ts');
  return shellEffects(action.line, resolve(cwd, action.cwd ?? ''));
}

/** Why a tool call is refused, if it is. `home` is the root of the agent's project. */
export async function guard(actions: readonly Action[], cwd: string, home: string): Promise<string | undefined> {
  const fences = new Map<string, Promise<Fence | undefined>>();
  const fenceAt = (root: string): Promise<Fence | undefined> => {
    // Each repository answers to its own terms: a worktree or a submodule may lie inside this one.
    const fence = fences.get(root) ?? fenceOf(root, root === home ? currentSupervision() : undefined);
    fences.set(root, fence);
    return fence;
  };

  for (const action of actions) {
    const { bypass, files } = await effectsOf(action, cwd);
    // Terms that cannot be read are no reason to allow it.
    if (bypass && (await fenceAt(home).catch(() => undefined))?.policy.mode !== 'observe') return bypass;
    for (const place of files.flatMap((file) => placed(file) ?? [])) {
      if (place.root !== home && !isGated(place.root)) continue;
      const fence = await fenceAt(place.root);
      if (fence?.policy.mode !== 'enforce') continue;
      for (const file of (await filesBehind(fence, place.action)).slice(0, MAX_FILES)) {
        const refusal = await refusalOf(fence, file);
        if (refusal) return refusal;
      }
    }
  }
  return undefined;
}
