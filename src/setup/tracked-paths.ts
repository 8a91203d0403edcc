// The tracked files that setting up reads or writes. In a sparse checkout they must be on disk first.
import { isAbsolute } from 'node:path';
import { CONFIG_FILES } from '../model/layout.ts';
import { pathWithin } from '../system/files.ts';
import type { Managed } from './files/managed.ts';
import { CODEOWNERS_FILES } from './github/codeowners.ts';
import { HUSKY } from './hooks/husky.ts';
import { LEFTHOOK_CONFIGS } from './hooks/lefthook.ts';
import { PRE_COMMIT_CONFIG } from './hooks/pre-commit.ts';
import { TRACKED_SHIMS } from './hooks/shims.ts';
import type { Survey } from './installation.ts';

/** These decide which hook manager the project uses, so a plan that was made without them is wrong. */
const HOOK_SETTINGS = [TRACKED_SHIMS, HUSKY, 'package.json', PRE_COMMIT_CONFIG, ...LEFTHOOK_CONFIGS];

function inWorkingTree({ site }: Survey, files: readonly Managed[]): string[] {
  return files.flatMap(({ path }) => (!isAbsolute(path) && pathWithin(site.root, `${site.root}/${path}`)) || []);
}

/** What git's hooks need in order to run. */
export function hookPaths(found: Survey): string[] {
  return [...HOOK_SETTINGS, ...inWorkingTree(found, found.hooks.files)];
}

/** What `init` would write if it took the file for missing. */
export function initPaths(found: Survey): string[] {
  const wanted = found.files.filter((file) => file.wanted);
  const owners = found.site.wishes.owners ? CODEOWNERS_FILES : [];
  return [...CONFIG_FILES, ...hookPaths(found), ...owners, ...inWorkingTree(found, wanted)];
}

/** Every file that may hold a part of the gate's. */
export function managedPaths(found: Survey): string[] {
  return [...CONFIG_FILES, ...HOOK_SETTINGS, ...inWorkingTree(found, found.files)];
}
