// The GitHub workflow, and the copy of the Action that it runs unless the user names a hosted one.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../../model/error.ts';
import { readText } from '../../system/files.ts';
import type { Integration, Managed, Site } from '../files/managed.ts';
import { wholeFile } from '../files/stamped.ts';
import { ACTION_FOLDER, actionCopy } from './action-copy.ts';
import { isElsewhere } from './remote.ts';
import { installSteps } from './workflow-installs.ts';
import { CHECK_NAME, OWN_COPY, workflowText } from './workflow-text.ts';

export const WORKFLOW_FILE = '.github/workflows/agent-gate.yml';

function wishedAction({ wishes: { action } }: Site): string | undefined {
  if (action === undefined || action === OWN_COPY || /^[\w-]+\/[\w./-]+@[\w./-]+$/.test(action)) return action;
  throw new GateError(`\`--action\` takes OWNER/REPOSITORY@REF, such as your_org/agent-gate@v1, not "${action}".`);
}

/** What the workflow's `uses:` names now. */
function presentAction({ root }: Site): string | undefined {
  const text = readText(join(root, WORKFLOW_FILE));
  if (text === undefined) return undefined;
  return /id: gate\n\s+uses: ["']?([^\s"']+)/.exec(text)?.[1] ?? (text.includes(OWN_COPY) ? OWN_COPY : '');
}

async function files(site: Site): Promise<Managed[]> {
  const [wished, present] = [wishedAction(site), presentAction(site)];
  const uses = wished ?? present ?? OWN_COPY;
  const wanted = wished !== undefined || !(await isElsewhere(site));
  const installs = await installSteps(site.root);
  const content = (): string => workflowText(installs, uses || OWN_COPY);
  const file = wholeFile({ path: WORKFLOW_FILE, purpose: 'the pull-request check', wanted, content });
  // `init --action` may turn an untouched workflow to another copy of the Action.
  const standing: Managed['standing'] = (text) =>
    uses !== present && file.standing(text) === 'intact' ? 'absent' : file.standing(text);
  return [...actionCopy(wanted && uses === OWN_COPY), { ...file, standing }];
}

function advice(site: Site): string[] {
  const [wished, present] = [wishedAction(site), presentAction(site)];
  if (present === undefined) return [];
  return [
    `Once this is merged, make "${CHECK_NAME}" a required status check in the repository's settings on GitHub.`,
    wished !== undefined && wished !== present && `${WORKFLOW_FILE} was edited, so name ${wished} in it yourself.`,
    present !== OWN_COPY &&
      existsSync(join(site.root, ACTION_FOLDER)) &&
      `The workflow no longer runs ${ACTION_FOLDER}. You can delete that folder.`,
  ].filter((line) => line !== false);
}

export const workflow: Integration = {
  files,
  advice,
  prove: async (site) => (await import('./prove-workflow.ts')).proveWorkflow(site),
};
