// The GitHub workflow. It runs the Action from the gate's home, from where the user says, or else from a copy.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onDisk } from '../../contract/on-disk.ts';
import { readPolicy } from '../../contract/policy.ts';
import { GateError } from '../../model/error.ts';
import { readText } from '../../system/files.ts';
import { hasConfig } from '../config.ts';
import type { Integration, Managed, Site } from '../files/managed.ts';
import { wholeFile } from '../files/stamped.ts';
import { ACTION_FOLDER, actionCopy, proveCopy } from './action-copy.ts';
import { refsIn, stampedForms, withRefs } from './action-refs.ts';
import { homeOfGate, isEarlierPin, pinOf } from './home.ts';
import { forgesOf, isElsewhere } from './remote.ts';
import { type Installs, installSteps } from './workflow-installs.ts';
import { CHECK_NAME, OWN_COPY, workflowText } from './workflow-text.ts';

export const WORKFLOW_FILE = '.github/workflows/agent-gate.yml';

function wishedAction({ wishes: { action } }: Site): string | undefined {
  if (action === undefined || action === OWN_COPY || /^[\w-]+\/[\w./-]+@[\w./-]+$/.test(action)) return action;
  throw new GateError(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${action}".`);
}

/** What the workflow's `uses:` names now, with the comment behind it. */
function presentAction({ root }: Site): string | undefined {
  const text = readText(join(root, WORKFLOW_FILE));
  if (text === undefined) return undefined;
  return (
    /id: gate\r?\n\s+uses: ["']?([^\s"']+(?: #.*\S)?)/.exec(text)?.[1] ?? (text.includes(OWN_COPY) ? OWN_COPY : '')
  );
}

async function chosenAction(site: Site): Promise<string> {
  const [wished, present, home] = [wishedAction(site), presentAction(site), homeOfGate()];
  if (wished) return wished;
  if (present !== undefined) return home && isEarlierPin(present, home) ? pinOf(home) : present;
  // GitHub Enterprise Server may have no way to github.com.
  const [forge] = await forgesOf(site);
  return home && (!forge || forge.host === 'github.com') ? pinOf(home) : OWN_COPY;
}

async function installsFor(site: Site): Promise<Installs> {
  const policy = hasConfig(site.root) ? (await readPolicy(onDisk(site.root))).value : undefined;
  const commands = policy ? [policy.setup, policy.test] : [site.wishes.test];
  return installSteps(
    site.root,
    commands.filter((command) => command !== undefined),
  );
}

async function files(site: Site): Promise<Managed[]> {
  const [wished, present, uses] = [wishedAction(site), presentAction(site), await chosenAction(site)];
  const wanted = wished !== undefined || !(await isElsewhere(site));
  const { steps } = await installsFor(site);
  const content = (current = ''): string => {
    const kept = refsIn(current);
    kept.delete(uses.split('@')[0] ?? '');
    return withRefs(workflowText(steps, uses || OWN_COPY), kept);
  };
  const file = wholeFile({ path: WORKFLOW_FILE, purpose: 'the pull-request check', wanted, content, stampedForms });
  // `init --action` may turn an untouched workflow to another copy of the Action.
  const isRedirected = wished !== undefined && wished !== present;
  const standing: Managed['standing'] = (text) =>
    isRedirected && file.standing(text) === 'intact' ? 'absent' : file.standing(text);
  const isInUse = present === OWN_COPY && existsSync(join(site.root, ACTION_FOLDER));
  return [...actionCopy(wanted && uses === OWN_COPY, isInUse), { ...file, standing }];
}

async function advice(site: Site): Promise<string[]> {
  const [wished, present] = [wishedAction(site), presentAction(site)];
  if (present === undefined) return [];
  return [
    ...(await installsFor(site)).advice,
    `Once this is merged, make "${CHECK_NAME}" a required status check in the repository's settings on GitHub.`,
    wished !== undefined && wished !== present && `${WORKFLOW_FILE} was edited, so name ${wished} in it yourself.`,
    present === OWN_COPY &&
      `${ACTION_FOLDER} is a packed copy of this release, which \`agent-gate doctor\` proves. To do without it, run \`agent-gate init --action OWNER/REPO@REF\`.`,
    present !== OWN_COPY &&
      existsSync(join(site.root, ACTION_FOLDER)) &&
      `The workflow no longer runs ${ACTION_FOLDER}. You can delete that folder.`,
  ].filter((line) => line !== false);
}

export const workflow: Integration = {
  files,
  advice,
  prove: async (site) => [
    ...proveCopy(site.root),
    ...(await (await import('./prove-workflow.ts')).proveWorkflow(site)),
  ],
};
