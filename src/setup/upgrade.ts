// upgrade and uninstall.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { requireCheckedOut } from '../git/sparse.ts';
import { GateError } from '../model/error.ts';
import { CONFIG_FILE, GATE_FOLDER } from '../model/layout.ts';
import { listSome } from '../model/text.ts';
import { namesIn } from '../system/files.ts';
import { planEdits, type Step, shownPath, standingOf, sweepManagedFolders } from './files/edits.ts';
import type { Standing } from './files/managed.ts';
import { holdsForeignHooks, removeStubs } from './hooks/husky.ts';
import { isUnfinished, type Plan } from './init.ts';
import { type Survey, survey, worktreesOf } from './installation.ts';
import { forgetPolicy, isPolicyUnedited } from './own-policy.ts';
import { ownSettings, undoSettings } from './settings.ts';
import { managedPaths } from './tracked-paths.ts';

const isOurs = (standing: Standing): boolean => standing === 'intact' || standing === 'edited';

export function editedFiles({ site, files }: Survey): string[] {
  const edited = files.filter((file) => standingOf(site, file) === 'edited');
  return [...new Set(edited.map(({ path }) => shownPath(site, path)))];
}

function refuseEdits(found: Survey, outcome: string): void {
  const edited = editedFiles(found);
  if (edited.length === 0) return;
  throw new GateError(
    `Nothing was changed, because the gate's part of these files was edited: ${edited.join(', ')}.\n` +
      `Undo the edits, or pass \`--force\` to ${outcome}. ` +
      'To keep a whole file as your own, delete its `agent-gate:managed` line.',
  );
}

/** Refreshes the managed files that are there. It adds only those that complete a set. */
export function refreshes({ site, files }: Survey): Step[] {
  return planEdits(site, files, (file, standing, text) =>
    isOurs(standing) || (standing === 'absent' && file.isAddedByUpgrade) ? file.install(text) : text,
  );
}

async function surveyAllFiles(cwd: string): Promise<Survey> {
  const found = await survey(cwd);
  await requireCheckedOut(found.site.root, managedPaths(found));
  sweepManagedFolders(found.site, found.files);
  return found;
}

export async function planUpgrade(cwd: string, force: boolean): Promise<Plan> {
  const found = await surveyAllFiles(cwd);
  if (!found.files.some((file) => isOurs(standingOf(found.site, file)))) {
    throw new GateError('The gate manages no file here. Run `agent-gate init` first.');
  }
  if (!force) refuseEdits(found, 'overwrite them');
  const missing = 'Some of the hooks are missing here. `agent-gate init` adds them.';
  return { steps: refreshes(found), advice: async () => ((await isUnfinished(found)) ? [missing] : []) };
}

/** Husky stays on if hooks of the user's own have come to depend on it. */
async function settingSteps(found: Survey, removals: readonly Step[]): Promise<Step[]> {
  const { site, git, hooks } = found;
  const { husky } = hooks;
  const isRemoved = (name: string): boolean =>
    removals.some(({ verb, target }) => verb === 'remove' && target === `${husky}/${name}`);
  const hasOwnScripts = (folder: string): boolean =>
    namesIn(folder).some((name) => !/^[_.]/.test(name) && !isRemoved(name));
  const isNeeded = husky && (hasOwnScripts(join(site.root, husky)) || holdsForeignHooks(join(site.root, husky)));
  const settings = (await ownSettings(git)).filter(({ key }) => key !== 'core.hooksPath' || !isNeeded);
  const dropsHusky = husky && settings.some(({ key }) => key === 'core.hooksPath');
  const folders = dropsHusky ? (await worktreesOf(found)).map((root) => join(root, husky)) : [];
  const stubs = folders.filter((folder) => existsSync(join(folder, '_')));
  const take = (): Promise<void> => undoSettings(git, settings);
  return [
    ...stubs.map((folder): Step => {
      const target = shownPath(site, join(folder, '_'));
      return { verb: 'remove', target, purpose: '', take: () => removeStubs(folder) };
    }),
    ...settings.map(({ key }): Step => ({ verb: 'unset', target: key, purpose: '', take })),
  ];
}

export async function planUninstall(cwd: string, force: boolean): Promise<Plan> {
  const found = await surveyAllFiles(cwd);
  if (!force) refuseEdits(found, 'remove them anyway');
  const removesPolicy = await isPolicyUnedited(found);
  const files = found.files.filter(({ path }) => path !== CONFIG_FILE || removesPolicy);
  // Backwards, so that no hook outlives the shim that it calls.
  const removals = planEdits(found.site, files.toReversed(), (file, standing, text) =>
    text !== undefined && isOurs(standing) ? file.remove(text) : text,
  ).map((step) => ({
    ...step,
    purpose: '',
    async take() {
      await step.take();
      if (step.target === CONFIG_FILE) await forgetPolicy(found);
    },
  }));
  const advice = (): string[] => {
    const kept = namesIn(join(found.site.root, GATE_FOLDER));
    return kept.length > 0 ? [`Kept in ${GATE_FOLDER}: ${listSome(kept, 10)}.`] : [];
  };
  return { steps: [...removals, ...(await settingSteps(found, removals))], advice };
}
