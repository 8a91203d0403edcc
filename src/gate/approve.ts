import { existsSync, lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readChange } from '../git/change.ts';
import { withRepository } from '../git/repository.ts';
import type { ActiveContract } from '../model/contract.ts';
import { GateError } from '../model/error.ts';
import { type Finding, toFinding } from '../model/finding.ts';
import { APPROVALS_FOLDER, GATE_FOLDER, SIGNERS_FILE } from '../model/layout.ts';
import { contractCode, findingCodes } from '../rules/codes.ts';
import { writeAtomically } from '../system/atomic-write.ts';
import type { CheckRequest } from './check.ts';
import { judge } from './judge/judge.ts';
import { sign } from './judge/signatures.ts';

/** What a signature would cover, and the errors that it would not. */
export interface Proposal {
  readonly contracts: readonly ActiveContract[];
  readonly findings: readonly Finding[];
  readonly errors: readonly Finding[];
}

export interface ApproveRequest extends CheckRequest {
  readonly key: string;
  /** Shows the proposal to the person. Nothing is signed unless it answers yes. */
  confirm(proposal: Proposal): Promise<boolean>;
}

export type Approved = { readonly path: string; readonly by: string } | 'nothing' | 'declined';

function refuseLinks(root: string): void {
  for (const folder of [GATE_FOLDER, APPROVALS_FOLDER]) {
    if (lstatSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new GateError(`${folder} is a link or a file. Make it a folder, so that a signature can be committed.`);
    }
  }
}

export function approve(request: ApproveRequest): Promise<Approved> {
  const key = resolve(request.cwd, request.key);
  return withRepository(request.cwd, async (repository) => {
    if (!existsSync(key)) throw new GateError(`There is no key at ${key}. Give the path of your private SSH key.`);
    const change = await readChange(repository, request);
    if (!(await change.authority.entry(SIGNERS_FILE))) {
      throw new GateError(
        `${change.base.name} has no ${SIGNERS_FILE}, so no signature would count. ` +
          'Add it in a change of its own, with a line "NAME KEY-TYPE KEY" for each approver.',
      );
    }
    const { context, findings } = await judge(change, request);
    const contracts = context.contracts.filter(({ trust }) => trust === 'branch');
    const reviews = findings.filter(({ level }) => level === 'review');
    if (contracts.length + reviews.length === 0) return 'nothing';
    refuseLinks(repository.root);

    const errors = findings.filter(({ level }) => level === 'error').map(toFinding);
    if (!(await request.confirm({ contracts, findings: reviews.map(toFinding), errors }))) return 'declined';
    const { path, text, by } = await sign(change, key, [
      ...contracts.map((one) => ({ code: contractCode(one), what: `contract ${one.name}` })),
      ...[...(await findingCodes(reviews, context.change))].map(([{ rule, path, test }, code]) => ({
        code,
        what: [rule, path, test].filter(Boolean).join(' '),
      })),
    ]);
    if ((await repository.git(['check-ignore', '--', path], { answers: [1] })).exitCode === 0) {
      throw new GateError(`Git ignores ${path}, so the signature would not count. Take it out of .gitignore.`);
    }
    writeAtomically(join(repository.root, path), text);
    return { path, by };
  });
}
