import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import runner from '../../../node_modules/husky/husky?path';
import { shellWord } from '../../model/text.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { namesIn, readText } from '../../system/files.ts';
import { removeEmptyFolders } from '../files/edits.ts';
import type { Managed } from '../files/managed.ts';
import { block } from '../files/stamped.ts';
import { activeHooks, SCRIPT_START } from './folder.ts';
import { PROBE } from './probe.ts';
import { callShim, HOOKS } from './shims.ts';

export const HUSKY = '.husky';

/** The hooks that husky 9 has stubs for. */
const STUBS = [
  ...'applypatch-msg commit-msg post-applypatch post-checkout post-commit post-merge post-rewrite'.split(' '),
  ...'pre-applypatch pre-auto-gc pre-commit pre-merge-commit pre-push pre-rebase prepare-commit-msg'.split(' '),
];

export function huskyScripts(folder: string, wanted: boolean): Managed[] {
  return HOOKS.map((hook) =>
    block({
      path: `${folder}/${hook}`,
      purpose: `calls the gate before each ${hook.slice('pre-'.length)}`,
      wanted,
      content: callShim(hook, true),
      after: SCRIPT_START,
    }),
  );
}

/**
 * Husky's `_` folder is ignored, so a new worktree lacks it and git silently runs no hook there. But `git worktree add`
 * runs the old worktree's post-checkout hook inside the new one, and that can bring the folder along.
 */
export function worktreeHook(folder: string, wanted: boolean, executable: boolean): Managed {
  const stubs = shellWord(`./${folder}/_`);
  const copy = `mkdir -p ${stubs} && cp -R "$(dirname "$0")/_/." ${stubs}`;
  return block({
    path: `${folder}/post-checkout`,
    purpose: 'turns hooks on in each new worktree',
    wanted,
    executable,
    preamble: executable ? '#!/bin/sh\n' : '',
    content: `[ -e ${stubs} ] || { ${copy}; } # husky alone runs no hooks in a new worktree
[ -z "\${${PROBE}-}" ] || exit 0 # the worktree that doctor adds needs nothing else\n`,
    after: SCRIPT_START,
  });
}

/** The files of husky's `_` folder that `folder` lacks. The one that hides them from git comes first. */
export function missingStubs(folder: string): string[] {
  const names = ['.gitignore', 'h', 'husky.sh', ...STUBS];
  return names.filter((name) => !existsSync(join(folder, '_', name)));
}

const STUB = '#!/usr/bin/env sh\n. "$(dirname "$0")/h"';

function helpers(): Record<string, string | undefined> {
  return { '.gitignore': '*', h: readText(runner), 'husky.sh': '' };
}

/** Does what running `husky` does, with the copy that the gate bundles. */
export function writeStubs(folder: string): void {
  const contents = helpers();
  for (const name of missingStubs(folder)) {
    const helper = contents[name];
    writeAtomically(join(folder, '_', name), helper ?? STUB, helper === undefined ? 0o755 : undefined);
  }
}

/** Whether another tool or the user has put a hook among the stubs, as `git lfs install` does. */
export function holdsForeignHooks(folder: string): boolean {
  const stubs = join(folder, '_');
  return activeHooks(stubs).some((name) => readText(join(stubs, name)) !== STUB);
}

/** Removes the files that are still as `writeStubs` makes them. */
export function removeStubs(folder: string): void {
  const stubs = join(folder, '_');
  const contents = helpers();
  const removeIfOurs = (name: string): void => {
    if (readText(join(stubs, name)) === (contents[name] ?? STUB)) rmSync(join(stubs, name));
  };
  for (const name of [...STUBS, 'h', 'husky.sh']) removeIfOurs(name);
  // What is left stays hidden from git.
  if (namesIn(stubs).length === 1) removeIfOurs('.gitignore');
  removeEmptyFolders(stubs);
}
