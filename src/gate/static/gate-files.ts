import { readPolicy } from '../../contract/policy.ts';
import type { Change } from '../../git/change.ts';
import type { ChangedFile, Snapshot } from '../../model/change.ts';
import { decodeName, toText, undecodableLine } from '../../model/decode.ts';
import { messageOf } from '../../model/error.ts';
import type { Observation } from '../../model/finding.ts';
import { globs } from '../../model/glob.ts';
import { CONFIG_FILES } from '../../model/layout.ts';
import { gateFileRole, gateModified } from '../../rules/gate.ts';
import { gateSettingsIn, integrationFor } from '../../rules/integrations.ts';
import type { CheckContext } from '../judge/context.ts';

/** A faulty policy would stop every later change, so whoever approves it must hear of that. */
async function policyFault({ head }: Change): Promise<string> {
  const fault = await readPolicy(head).then(
    ({ problems }) => problems?.[0] && `line ${problems[0].line}: ${problems[0].message}`,
    messageOf,
  );
  return fault ? ` Once merged, the gate could not read it: ${fault}` : '';
}

/** Bytes that are not UTF-8 stay distinct, so that an edit of one is seen. */
async function distinctText(tree: Snapshot, path: string): Promise<string | undefined> {
  const bytes = await tree.bytes(path);
  if (!bytes) return undefined;
  const isUtf16 = bytes.includes(0);
  return toText(isUtf16 || undecodableLine(bytes) === undefined ? bytes : Buffer.from(decodeName(bytes)));
}

async function rewired({ fork, head }: Change, file: ChangedFile): Promise<Observation[]> {
  const integration = integrationFor(file.path);
  if (!integration) return [];
  const [{ parseYaml }, ...texts] = await Promise.all([
    import('../../model/yaml.ts'),
    distinctText(fork, file.path),
    distinctText(head, file.path),
  ]);
  const [before, after] = texts.map((text) => gateSettingsIn(integration, text, (yaml) => parseYaml(yaml).value?.data));
  const disabled = before !== '' && file.before?.kind === 'executable' && file.after?.kind !== 'executable';
  return before === after && !disabled ? [] : [gateModified(file, integration.role)];
}

/** `ownFiles` belong to the active contracts. */
export async function gateObservations(
  { change, policy }: CheckContext,
  ownFiles: ReadonlySet<string>,
): Promise<Observation[]> {
  const isProtected = globs(policy.protected);
  const observations: Observation[] = [];
  for (const file of change.files.filter(({ path }) => !ownFiles.has(path))) {
    const role = gateFileRole(file.path, policy.knowledge) ?? (isProtected(file.path) && 'protected by the policy');
    if (role)
      observations.push(gateModified(file, role, CONFIG_FILES.includes(file.path) ? await policyFault(change) : ''));
    else if (integrationFor(file.path)) observations.push(...(await rewired(change, file)));
  }
  return observations;
}
