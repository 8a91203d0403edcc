import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import runner from '../../../node_modules/husky/husky?path';
import { shellWord } from '../../model/text.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { readText } from '../../system/files.ts';
import { removeEmptyFolders, sweepDrafts } from '../files/edits.ts';
import type { Managed } from '../files/managed.ts';
import { block } from '../files/stamped.ts';
import { SCRIPT_START } from './folder.ts';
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

/** Does what running `husky` does, with the copy that the gate bundles. */
export function writeStubs(folder: string): void {
  const helpers: Record<string, string | undefined> = { '.gitignore': '*', h: readText(runner), 'husky.sh': '' };
  for (const name of missingStubs(folder)) {
    const helper = helpers[name];
    const stub = '#!/usr/bin/env sh\n. "$(dirname "$0")/h"';
    sweepDrafts(join(folder, '_', name));
    writeAtomically(join(folder, '_', name), helper ?? stub, helper === undefined ? 0o755 : undefined);
  }
}

export function removeStubs(folder: string): void {
  rmSync(join(folder, '_'), { recursive: true, force: true });
  removeEmptyFolders(folder);
}
