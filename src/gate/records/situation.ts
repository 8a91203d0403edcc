// What the gate still wants of a change, from a static check and the stored result of the last full one.

import type { Change } from '../../git/change.ts';
import { linesOf } from '../../git/client.ts';
import { GateError } from '../../model/error.ts';
import type { Finding } from '../../model/finding.ts';
import type { ContractProgress } from '../../records/worklog/board.ts';
import { missingRecords } from '../../rules/records.ts';
import type { Judgement } from '../judge/judge.ts';
import { type LastCheck, lastCheckOf, reuseNote } from '../last-check.ts';

export interface Situation extends ContractProgress {
  readonly branch?: string;
  readonly findings: readonly Finding[];
  /** The types of the records that the contracts ask for, and the change lacks. */
  readonly missingRecords: readonly string[];
  /** The last check had the work as done, and all of it is committed. */
  readonly isReadyToMerge?: boolean;
  readonly notes: readonly string[];
}

function describeLastCheck(last: LastCheck): string {
  const { verdict, done } = last.report;
  return `The last full check gave ${verdict}${done ? ', and every task was done' : ''}. ${reuseNote(last)}`;
}

async function isCommitted({ repository, head }: Change): Promise<boolean> {
  const [tree] = linesOf(await repository.git(['rev-parse', '--verify', '--quiet', 'HEAD^{tree}'], { answers: [1] }));
  return tree === head.id;
}

export async function situationOf({ report, context, records, touched }: Judgement): Promise<Situation> {
  const { change, contracts } = context;
  const last = lastCheckOf(context);
  return {
    contracts,
    touched: await touched(),
    changed: new Set(change.files.map(({ path }) => path)),
    branch: change.branch,
    findings: (last?.report ?? report).findings,
    missingRecords: missingRecords(contracts, records.added).map(([type]) => type),
    lastCheck: last?.report,
    isReadyToMerge: last?.report.done && (await isCommitted(change)),
    notes: last ? [describeLastCheck(last)] : [],
  };
}

/** Records can be kept without git, so the board is still shown. */
export function unjudged(error: unknown): Situation {
  if (!(error instanceof GateError)) throw error;
  const notes = [`Contracts are left out. ${error.message}`];
  return { contracts: [], touched: new Set(), changed: new Set(), findings: [], missingRecords: [], notes };
}
