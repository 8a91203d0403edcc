// Foresees what the gate would say to a write. Where that cannot be told beforehand, the write is let through.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { testFiles } from '../../languages/test-files.ts';
import { permittingContracts, suitesOf, tasksOf } from '../../model/contract.ts';
import { toText } from '../../model/decode.ts';
import { sha256 } from '../../model/digest.ts';
import { HAND_OFF } from '../../model/finding.ts';
import { globs, namesFile } from '../../model/glob.ts';
import { APPROVALS_FOLDER, contractNameOf, isUnder, lockFile, suiteFile } from '../../model/layout.ts';
import type { RuleId } from '../../model/rules.ts';
import { listSome, shellWord } from '../../model/text.ts';
import { bundleOf, bundlesOf } from '../../records/bundles.ts';
import { gateFileRole } from '../../rules/gate.ts';
import { gateSettingsIn, integrationFor } from '../../rules/integrations.ts';
import { applyPolicy, grade } from '../../rules/levels.ts';
import { readText } from '../../system/files.ts';
import type { FileAction } from '../protocol.ts';
import type { GuardContext } from './context.ts';

const GIT_OWN = /^\.git($|\/(config(\.worktree)?$|(hooks|agent-gate)($|\/)))/;
const AGENT_SETTINGS = /^\.(claude|gemini|github\/copilot)\/settings(\.local)?\.json$/;
const HOOKS_OFF =
  /AGENT_GATE_RUN|"disableAllHooks"\s*:\s*true|"hooksConfig"\s*:\s*\{[^}]*("enabled"\s*:\s*false|agent-gate)/;

/** The level that `rule` would have for this path, if it would be reported at all. */
function levelOf({ policy, contracts }: GuardContext, rule: RuleId, path: string): string | undefined {
  return applyPolicy(grade([{ rule, path, message: '', remedy: '' }], contracts), policy)[0]?.level;
}

async function textOnBase({ git, fork }: GuardContext, path: string): Promise<string | undefined> {
  const found = fork === undefined ? undefined : await git(['cat-file', 'blob', `${fork}:${path}`], { answers: [128] });
  return found?.exitCode === 0 ? toText(found.stdout) : undefined;
}

async function isIgnored({ git }: GuardContext, path: string): Promise<boolean> {
  return (await git(['check-ignore', '--quiet', '--', `./${path}`], { answers: [1, 128] })).exitCode === 0;
}

/** Until a contract is frozen, anyone may write it. Beside a frozen one it would widen the scope, so it can only go. */
function isDraft({ root, contracts }: GuardContext, { kind, path }: FileAction): boolean {
  const name = contractNameOf(path);
  if (name === undefined || path === lockFile(name) || existsSync(join(root, lockFile(name)))) return false;
  const concerned = contracts.filter((one) => kind === 'write' || one.name === name);
  return concerned.every((one) => one.kind === 'own' && !one.lock);
}

async function rewires({ root }: GuardContext, { kind, path, rewrite }: FileAction): Promise<string | undefined> {
  const integration = integrationFor(path);
  if (!integration && !AGENT_SETTINGS.test(path)) return undefined;
  const before = readText(join(root, path));
  const after = rewrite?.(before ?? '');
  const maySwitchOff = kind === 'write' && (after === undefined || HOOKS_OFF.test(after));
  if (AGENT_SETTINGS.test(path) && maySwitchOff && !HOOKS_OFF.test(before ?? ''))
    return "where an agent's hooks are switched off";
  if (!integration) return undefined;
  const { parseYaml } = await import('../../model/yaml.ts');
  const partOf = (text?: string): string => gateSettingsIn(integration, text, (yaml) => parseYaml(yaml).value?.data);
  if (partOf(before) === '') return undefined;
  if (after !== undefined) return partOf(after) === partOf(before) ? undefined : integration.role;
  // Workflows and CODEOWNERS mostly hold other things, so an edit of them is likely to be about those.
  const shared = /^\.github\/|CODEOWNERS$/.test(path) && !path.includes('agent-gate');
  return kind === 'write' && shared ? undefined : integration.role;
}

async function gateRole(context: GuardContext, action: FileAction): Promise<string | undefined> {
  const { path } = action;
  const { contracts, policy } = context;
  if (GIT_OWN.test(path)) return "part of how git runs the gate's hooks";
  if (isUnder(APPROVALS_FOLDER, path)) return "a person's approval";
  const owner = contracts.find(
    (one) => one.name === contractNameOf(path) || [one.path, ...suitesOf(one.contract).map(suiteFile)].includes(path),
  );
  // The change that completes an issued contract may delete it.
  if (owner)
    return owner.kind === 'issued' && action.kind === 'delete' ? undefined : `part of contract "${owner.name}"`;
  const scope = tasksOf(permittingContracts(contracts)).flatMap((task) => task.scope);
  const level = levelOf(context, 'gate.modified', path);
  if (!level || level === 'warning' || scope.some((pattern) => namesFile(pattern, path))) return undefined;
  return gateFileRole(path, policy.knowledge) ?? rewires(context, action);
}

async function pinned(context: GuardContext, { path, rewrite }: FileAction): Promise<string | undefined> {
  const pinner = context.contracts.find(({ lock, contract }) =>
    lock ? Object.hasOwn(lock.tests, path) : globs(contract.frozen)(path),
  );
  if (!pinner || levelOf(context, 'test.frozen', path) !== 'error') return undefined;
  if (!pinner.lock && (await textOnBase(context, path)) === undefined) return undefined;
  const after = rewrite?.(readText(join(context.root, path)) ?? '');
  // Putting it back as it was pinned is what the gate asks for.
  if (after !== undefined && sha256(after) === pinner.lock?.tests[path]?.sha256) return undefined;
  return `${path} is pinned by contract "${pinner.name}" (test.frozen). Put new tests in another file. If the test is wrong, ${HAND_OFF}.`;
}

async function outside(context: GuardContext, { kind, path, rewrite }: FileAction): Promise<string | undefined> {
  const { root, policy, fork = '' } = context;
  const tasks = tasksOf(permittingContracts(context.contracts));
  const owned = context.contracts.some(({ name }) => name === contractNameOf(path));
  if (tasks.length === 0 || owned || isUnder('.git', path) || tasks.some((task) => task.inScope(path)))
    return undefined;
  if (globs(policy.alwaysInScope)(path)) return undefined;
  if (testFiles(policy)(path) || levelOf(context, 'scope.outside', path) !== 'error') return undefined;

  const [ignored, onBase] = await Promise.all([isIgnored(context, path), textOnBase(context, path)]);
  const now = readText(join(root, path));
  const isRecord = path.endsWith('.md') && bundleOf(bundlesOf(policy.knowledge), path) !== undefined;
  // Undoing a stray edit is what the gate asks for.
  const undoes = onBase === undefined ? kind === 'delete' : now !== onBase && rewrite?.(now ?? '') === onBase;
  if (ignored || undoes || (isRecord && onBase === undefined)) return undefined;

  const scope = listSome([...new Set(tasks.flatMap((task) => task.scope))]);
  const restore = ` To undo an earlier edit, run \`git checkout ${fork.slice(0, 12)} -- ${shellWord(path)}\`.`;
  const hint = onBase === undefined ? ' Scratch files belong outside the repository.' : now === onBase ? '' : restore;
  return `${path} is in no task's scope (scope.outside). You may change ${scope}.${hint} If the work needs this file, ${HAND_OFF}.`;
}

/** Why the write is refused, if it is. Its path starts at the repository's root. */
export async function refusalOf(context: GuardContext, action: FileAction): Promise<string | undefined> {
  if (isDraft(context, action)) return undefined;
  const role = await gateRole(context, action);
  if (role) return `${action.path} is ${role}, so only a person changes it. If the work needs that, ${HAND_OFF}.`;
  return (await pinned(context, action)) ?? outside(context, action);
}
