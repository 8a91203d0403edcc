import { hasSigner } from '../../gate/judge/has-signer.ts';
import type { Change } from '../../git/change.ts';
import type { DoctorResult } from '../../model/doctor-result.ts';
import { SIGNERS_FILE } from '../../model/layout.ts';
import type { Site } from '../files/managed.ts';
import { forgesOf, isElsewhere } from '../github/remote.ts';

const ADD_SIGNER = `echo "$(git config user.email) $(cat ~/.ssh/id_ed25519.pub)" >> ${SIGNERS_FILE}`;

/** Warns if a change that needs a person could never pass. */
export async function proveApprovers(site: Site, change: Change): Promise<DoctorResult[]> {
  const isOnGitHub = (await forgesOf(site)).length > 0 && !(await isElsewhere(site));
  if (isOnGitHub || (await hasSigner(change))) return [];
  return [
    {
      id: 'approvers',
      status: 'warning',
      message: `Nobody can approve or waive: no remote is on GitHub, and ${change.base.name} lists no signer.`,
      remedy: `Run \`${ADD_SIGNER}\`, and merge that file.`,
    },
  ];
}
