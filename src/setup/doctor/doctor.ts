import { isAbsolute } from 'node:path';
import { onDisk } from '../../contract/on-disk.ts';
import { firstOf, readPolicy, requirePolicy } from '../../contract/policy.ts';
import { diagnoseTestCommand } from '../../gate/commands/diagnose.ts';
import { type Change, readChange } from '../../git/change.ts';
import { withRepository } from '../../git/repository.ts';
import { describeNotCheckedOut, notCheckedOut } from '../../git/sparse.ts';
import type { DoctorResult } from '../../model/doctor-result.ts';
import { GateError } from '../../model/error.ts';
import { CONFIG_FILE, CONFIG_FILES, VAULT_FOLDER } from '../../model/layout.ts';
import type { Policy } from '../../model/policy.ts';
import type { Progress } from '../../model/progress.ts';
import { listSome } from '../../model/text.ts';
import { checkVault } from '../../vault/health.ts';
import { standingOf } from '../files/edits.ts';
import { ignoredFiles } from '../init.ts';
import { type Survey, survey } from '../installation.ts';
import { INTEGRATIONS } from '../integrations.ts';
import { hookPaths, managedPaths } from '../tracked-paths.ts';
import { editedFiles, refreshes } from '../upgrade.ts';
import { proveApprovers } from './prove-approvers.ts';
import { proveHooks } from './prove-hooks.ts';

/** One part that cannot be tried must not hide what the others show. */
async function attempt(id: string, prove: () => Promise<DoctorResult[]> | DoctorResult[]): Promise<DoctorResult[]> {
  try {
    return await prove();
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    return [{ id, status: 'failed', message: error.message, remedy: 'Mend that, and run `agent-gate doctor` again.' }];
  }
}

function provePolicy({ mode }: Policy): DoctorResult {
  if (mode === 'enforce') return { id: 'policy', status: 'ok', message: 'The policy is valid, and enforced.' };
  const remedy = `Once you trust the verdicts, set \`mode: enforce\` in ${CONFIG_FILE}.`;
  return { id: 'policy', status: 'warning', message: 'The policy is in observe mode, so nothing is stopped.', remedy };
}

async function proveFiles(found: Survey): Promise<DoctorResult> {
  const id = 'files';
  const [ignored, edited] = [await ignoredFiles(found), editedFiles(found)];
  if (ignored.length > 0) {
    const message = `Git ignores ${listSome(ignored)}, so other clones go without.`;
    return { id, status: 'warning', message, remedy: 'Add them with `git add -f`.' };
  }
  if (edited.length > 0) {
    const message = `The gate's part of ${listSome(edited)} was edited, so \`upgrade\` will refuse.`;
    return { id, status: 'warning', message, remedy: 'To drop the edits, run `agent-gate upgrade --force`.' };
  }
  const stale = refreshes(found).map(({ target }) => target);
  if (stale.length === 0) return { id, status: 'ok', message: 'No managed file is edited or out of date.' };
  return { id, status: 'warning', message: `Out of date: ${listSome(stale, 3)}.`, remedy: 'Run `agent-gate upgrade`.' };
}

/** The policy is read from the base, and new worktrees and clones get their hooks from it. */
async function proveBase({ site, files }: Survey, { base, tip, head }: Change): Promise<DoctorResult> {
  const ours = files.filter((file) => !isAbsolute(file.path) && standingOf(site, file) !== 'absent');
  const unmerged = new Set<string>();
  for (const file of ours) {
    const merged = await tip.text(file.path);
    if (merged === undefined || file.standing(merged) === 'absent') unmerged.add(file.path);
  }
  const [inForce, here] = await Promise.all([tip, head].map((tree) => firstOf(tree.text, CONFIG_FILES)));
  if (here && here.text !== inForce?.text) unmerged.add(here.path);
  if (unmerged.size === 0) return { id: 'base', status: 'ok', message: `Changes are judged against ${base.name}.` };
  return {
    id: 'base',
    status: 'warning',
    message: `Changes are judged against ${base.name}, which does not have your ${listSome([...unmerged], 1)}.`,
    remedy: 'Commit and merge them. Until then the policy there counts, and new branches may go without hooks.',
  };
}

async function proveCheckedOut(
  { site }: Survey,
  paths: readonly string[],
  status: DoctorResult['status'],
): Promise<DoctorResult[]> {
  const missing = [...(await notCheckedOut(site.root, paths)).keys()];
  if (missing.length === 0) return [];
  const { message, remedy } = describeNotCheckedOut(missing);
  return [{ id: 'files', status, message: `${message} What depends on that was not tried.`, remedy }];
}

/** Tries out everything that the gate relies on. */
export async function doctor(cwd: string, progress: Progress): Promise<DoctorResult[]> {
  const found = await survey(cwd);
  const { site } = found;
  const essential = await proveCheckedOut(found, [...CONFIG_FILES, ...hookPaths(found)], 'failed');
  if (essential.length > 0) return essential;
  const { value: policy } = await readPolicy(onDisk(site.root));
  return withRepository(site.root, async (repository) => {
    const proofs = [
      ...(await attempt('policy', async () => [provePolicy(await requirePolicy(onDisk(site.root)))])),
      ...(await attempt('base', async () => {
        const change = await readChange(repository, {});
        return [await proveBase(found, change), ...(await proveApprovers(site, change))];
      })),
      ...(await attempt('files', async () => [await proveFiles(found)])),
      ...(await attempt('hooks', () => proveHooks(found, progress))),
    ];
    if (policy)
      proofs.push(...(await attempt('commands.tree', () => diagnoseTestCommand(repository, policy, progress))));
    if (policy) proofs.push(...(await attempt('vault', () => checkVault(site.root, policy))));
    const leftOut = await proveCheckedOut(found, [...managedPaths(found), VAULT_FOLDER], 'warning');
    if (leftOut.length > 0) return [...proofs, ...leftOut];
    for (const { prove } of INTEGRATIONS) proofs.push(...(await attempt('files', () => prove?.(site) ?? [])));
    return proofs;
  });
}
