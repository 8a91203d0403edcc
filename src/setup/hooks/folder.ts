// Hooks that git runs itself, straight from a folder.

import { accessSync, constants, lstatSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { decode } from '../../model/decode.ts';
import { shellWord } from '../../model/text.ts';
import { namesIn, readBytes } from '../../system/files.ts';
import { ASIDE } from '../files/backup.ts';
import type { Managed } from '../files/managed.ts';
import { block, wholeFile } from '../files/stamped.ts';
import { callShim, HOOKS, type Hook } from './shims.ts';

/** Husky 8 starts a script again from its helper, so the gate comes after that line. */
export const SCRIPT_START = /^(#!.*\n)?(\s*\. .*husky\.sh.*\n)?/;
const SHELL = /^#!.*\b(ba|da|k|z)?sh\b/;
/** Git's hooks have plain names; `.sample`, `.old` and the like are not run. */
const HOOK_NAME = /^[a-z0-9]+(-[a-z0-9]+)+$/;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    // Git does not run a hook that is missing or may not be executed.
    return false;
  }
}

export function activeHooks(folder: string): string[] {
  return namesIn(folder).filter((name) => HOOK_NAME.test(name) && isExecutable(join(folder, name)));
}

export function scriptText(path: string): string {
  const bytes = readBytes(path);
  return bytes ? decode(bytes) : '';
}

interface FolderHook {
  readonly root: string;
  readonly path: string;
  readonly hook: Hook;
  readonly tracked: boolean;
  readonly wanted: boolean;
}

/**
 * A shell script gets one line, and so keeps its name and place. Anything else is set aside and run after the gate:
 * another language, a link, or a hook that was switched off and must stay so.
 */
export function folderHook({ root, path, hook, tracked, wanted }: FolderHook): Managed {
  const file = resolve(root, path);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  const text = scriptText(file);
  const isOurs = text.includes('agent-gate:begin') && !stats?.isSymbolicLink();
  const takesLine = stats?.isFile() && SHELL.test(text) && !text.includes('\ufffd') && isExecutable(file);
  const displaces = stats !== undefined && !isOurs && !takesLine;
  // The pre-commit framework may rename the hook later, and the one that is set aside keeps its name.
  const name = /before-agent-gate\/([\w.-]+)/.exec(text)?.[1] ?? basename(path);
  const handOver = `kept=$(cd -P "$(dirname "$0")" && pwd)${ASIDE}/${name}; [ ! -x "$kept" ] || exec "$kept" "$@" #\n`;
  const content = callShim(hook, tracked) + (displaces || text.includes(ASIDE) ? handOver : '');
  const purpose = `calls the gate before each ${hook.slice('pre-'.length)}${stats ? ', then your own hook' : ''}`;
  const preamble = '#!/bin/sh\n';
  return { ...block({ path, purpose, wanted, content, preamble, after: SCRIPT_START }), executable: true, displaces };
}

/** Hooks for `folder` that run the gate, and then those in `shared`, which serve every repository of the user's. */
export function forwarders(folder: string, shared: string | undefined): Managed[] {
  const wanted: string[] = shared === undefined ? [] : [...HOOKS, ...activeHooks(shared)];
  return [...new Set([...wanted, ...activeHooks(folder)])].map((name) => {
    const hook = HOOKS.find((one) => one === name);
    const theirs = shellWord(join(shared ?? '', name));
    return wholeFile({
      path: join(folder, name),
      purpose: hook ? 'calls the gate, then your global hook' : 'calls your global hook',
      wanted: wanted.includes(name),
      executable: true,
      content: `#!/bin/sh\n${hook ? callShim(hook, false) : ''}[ ! -x ${theirs} ] || exec ${theirs} "$@"\n`,
    });
  });
}

/** Whether git runs something of the user's own for `hook` in `folder`. */
export function hasOwnHook(folder: string, hook: Hook): boolean {
  const text = scriptText(join(folder, hook));
  const rest = text.replace(/^#!.*\n/, '').replace(/^.*agent-gate:begin[\s\S]*agent-gate:end.*/m, '');
  return isExecutable(join(folder, hook)) && (rest.trim() !== '' || text.includes(ASIDE));
}
