// `approve` and `waive`: a person signs what the change needs of them.
import { existsSync, lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readChange } from '../git/change.ts';
import { withRepository } from '../git/repository.ts';
import { MAX_REASON_CHARACTERS } from '../model/approval.ts';
import type { ActiveContract } from '../model/contract.ts';
import { GateError } from '../model/error.ts';
import { type Finding, type GradedObservation, toFinding } from '../model/finding.ts';
import { APPROVALS_FOLDER, GATE_FOLDER, SIGNERS_FILE } from '../model/layout.ts';
import { type ContractReport, contractReport } from '../model/report.ts';
import { codeAsShown, contractCode, findingCodes, needsFullCheck } from '../rules/codes.ts';
import { writeAtomically } from '../system/atomic-write.ts';
import { type CheckRequest, judgeChange } from './check.ts';
import type { Judgement } from './judge/judge.ts';
import { type SignedContent, type SignedItem, sign } from './judge/signatures.ts';
import { coveredByWaiver, waiverCodes } from './judge/waivers.ts';

/** What a signature would cover, and the errors that it would not. */
export interface Proposal {
  readonly handoffs: readonly Finding[];
  readonly contracts: readonly ContractReport[];
  readonly findings: readonly Finding[];
  readonly errors: readonly Finding[];
  /** Set if the findings of commands come from the stored result of the last check. */
  readonly reuse?: string;
}

export interface SignRequest extends CheckRequest {
  readonly key: string;
  /** Shows the proposal to the person. Nothing is signed unless it answers yes. */
  confirm(proposal: Proposal): Promise<boolean>;
}

export type Signed =
  /** `entries` are the paths of the log entries that close handoffs. */
  | { readonly outcome: 'signed'; readonly path: string; readonly by: string; readonly entries: readonly string[] }
  | { readonly outcome: 'nothing' | 'declined'; readonly errors: readonly Finding[] };

interface Selection {
  /** Their terms are shown. */
  readonly contracts: readonly ActiveContract[];
  readonly findings: readonly GradedObservation[];
  readonly content: SignedContent;
}

function refuseLinks(root: string): void {
  for (const folder of [GATE_FOLDER, APPROVALS_FOLDER]) {
    if (lstatSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new GateError(`${folder} is a link or a file. Make it a folder, so that a signature can be committed.`);
    }
  }
}

/** A stored result may be forged, so a signature for one of its findings holds only for the very words that were shown. */
function itemsFor(codes: ReadonlyMap<GradedObservation, string>, { reuse }: Judgement): SignedItem[] {
  return [...codes].map(([finding, code]) => ({
    code: reuse && (needsFullCheck(finding) || finding.rule === 'test.vacuous') ? codeAsShown(code, finding) : code,
    what: [finding.rule, finding.path, finding.test].filter(Boolean).join(' '),
  }));
}

/** A waiver is the decision that the handoffs asked for. One that was written after the judgement stays open. */
async function closeJudgedHandoffs({ records, context }: Judgement, by: string, signature: string): Promise<string[]> {
  if (records.handoffs.length === 0) return [];
  const { closeHandoffs } = await import('../records/commands/entries.ts');
  const { repository, branch } = context.change;
  return closeHandoffs(repository.root, records.handoffs, {
    summary: `Waived by ${by}`,
    evidence: [signature],
    branch,
  });
}

function signSelection(request: SignRequest, select: (judgement: Judgement) => Promise<Selection>): Promise<Signed> {
  const key = resolve(request.cwd, request.key);
  return withRepository(request.cwd, async (repository) => {
    if (!existsSync(key)) throw new GateError(`There is no key at ${key}. Give the path of your private SSH key.`);
    const change = await readChange(repository, request);
    if (!(await change.authority.entry(SIGNERS_FILE))) {
      throw new GateError(
        `${change.base.name} has no ${SIGNERS_FILE}, so no signature would count. ` +
          'Give it a line "NAME KEY-TYPE KEY" for each approver. Nobody can sign the change that adds it: read that one, and merge it.',
      );
    }
    const judgement = await judgeChange(change, { ...request, lastCheck: 'reuse' });
    const { contracts, findings, content } = await select(judgement);
    const covered = new Set(findings);
    const others = judgement.findings.filter((finding) => !covered.has(finding)).map(toFinding);
    const errors = others.filter(({ level }) => level === 'error');
    if (contracts.length + findings.length === 0) return { outcome: 'nothing', errors };
    refuseLinks(repository.root);

    const proposal: Proposal = {
      handoffs: others.filter(({ rule }) => rule === 'task.blocked'),
      contracts: contracts.map(contractReport),
      findings: findings.map(toFinding),
      errors,
      reuse: judgement.reuse,
    };
    if (!(await request.confirm(proposal))) return { outcome: 'declined', errors };
    const { path, text, by } = await sign(change, key, content);
    if ((await repository.git(['check-ignore', '--', path], { answers: [1] })).exitCode === 0) {
      throw new GateError(`Git ignores ${path}, so the signature would not count. Take it out of .gitignore.`);
    }
    writeAtomically(join(repository.root, path), text);
    const entries = content.waives ? await closeJudgedHandoffs(judgement, by, path) : [];
    return { outcome: 'signed', path, by, entries };
  });
}

export function approve(request: SignRequest): Promise<Signed> {
  return signSelection(request, async (judgement) => {
    const { context } = judgement;
    const contracts = context.contracts.filter(({ trust }) => trust === 'branch');
    const findings = judgement.findings.filter(({ level }) => level === 'review');
    const approves = [
      ...contracts.map((one) => ({ code: contractCode(one), what: `contract ${one.name}` })),
      ...itemsFor(await findingCodes(findings, context.change), judgement),
    ];
    return { contracts, findings, content: { approves } };
  });
}

/** A waiver accepts the findings as they are. It raises no contract's trust, so it permits nothing further. */
export async function waive(request: SignRequest, typedReason: string): Promise<Signed> {
  const reason = typedReason.trim();
  if (!reason || reason.length > MAX_REASON_CHARACTERS) {
    throw new GateError(
      `Say why with \`--reason\`, in 1 to ${MAX_REASON_CHARACTERS} characters. Every report shows it.`,
    );
  }
  return signSelection(request, async (judgement) => {
    const { context, records } = judgement;
    const findings = coveredByWaiver(judgement.findings);
    const contracts = context.contracts.filter(({ path }) =>
      findings.some((finding) => finding.rule.startsWith('contract.') && finding.path === path),
    );
    // The codes must fit the change as it is once its handoffs are closed.
    const lasting = findings.filter(({ rule }) => rule !== 'task.blocked');
    const waives = itemsFor(
      await waiverCodes(lasting.length > 0 ? lasting : findings, context, records.exempt),
      judgement,
    );
    return { contracts, findings, content: { approves: [], waives, reason } };
  });
}
