// Keeps an Experience of the work when an agent stops.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { recordVerdict } from '../../gate/records/record-verdict.ts';
import { readChange } from '../../git/change.ts';
import { withRepository } from '../../git/repository.ts';
import type { Report } from '../../model/report.ts';
import { bundlesOf } from '../../records/bundles.ts';
import { newRecords, recordEdits } from '../../records/changes/edits.ts';
import { isRecordedVerdict } from '../../records/learning/lesson-types.ts';
import type { ParsedRecord } from '../../records/parsing/record.ts';
import { LESSON_TYPES } from '../../records/record-types.ts';
import type { Session } from '../session.ts';
import { contractsOf, judgeAtStop, type StopVerdict } from '../stop-verdict.ts';
import { takeTurnToAsk } from './ask.ts';
import { type Reader, union } from './memory.ts';

export interface Captured {
  /** A sentence for the person. */
  readonly note?: string;
  /** Stands for the work with the new record in it. */
  readonly tree?: string;
  readonly asksForLesson: boolean;
}

function isWorthKeeping({ change, report }: StopVerdict, session: Session, added: readonly ParsedRecord[]): boolean {
  const { treeAtStart, setbacks = [] } = session.memory;
  // A record that the contract asks for is the agent's to write.
  if (treeAtStart === change.head.id || report.findings.some(({ rule }) => rule === 'record.missing')) return false;
  if (setbacks.length > 0) return true;
  const names = report.contracts.map(({ name }) => name);
  const isKept = added.some(
    (record) =>
      isRecordedVerdict(record) &&
      record.fields.verdict === report.verdict &&
      names.includes(`${record.fields.contract}`),
  );
  return report.verdict !== 'fail' && !isKept;
}

function isWorse(after: Report, before: Report): boolean {
  const blockers = ({ findings }: Report): string[] =>
    findings.flatMap(({ level, rule, path }) => (level === 'warning' ? [] : `${level} ${rule} ${path}`));
  const known = new Set(blockers(before));
  return (before.done && !after.done) || blockers(after).some((blocker) => !known.has(blocker));
}

/** A formatter among the commands, or a protected folder, may object to the new file. So the work is judged again. */
async function keepIfHarmless(verdict: StopVerdict, path: string): Promise<Pick<Captured, 'note' | 'tree'>> {
  const { change, requirements, report } = verdict;
  const { root } = change.repository;
  if (await change.head.entry(path)) return {};
  const after = await withRepository(root, async (repository) =>
    judgeAtStop(await readChange(repository, {}), requirements),
  ).catch(() => undefined);
  if (after && !isWorse(after.report, report))
    return { note: `the work is recorded in ${path}. Commit it with the change, or delete it.`, tree: after.tree };
  rmSync(join(root, path), { force: true });
  return { note: 'no Experience was kept, because the check gives a worse result with that file.' };
}

/** It is written at most once for each verdict on a contract in a conversation. */
export async function capture(
  verdict: StopVerdict,
  session: Session,
  reader: Reader,
  lastWords?: string,
): Promise<Captured> {
  const { change, requirements, report } = verdict;
  const names = report.contracts.map(({ name }) => name);
  const added = newRecords(await recordEdits(change, bundlesOf(requirements.policy.knowledge)));
  const hasLesson = added.some((record) => LESSON_TYPES.includes(record.type) && !isRecordedVerdict(record));
  const asksForLesson = report.verdict !== 'fail' && !hasLesson && takeTurnToAsk(reader, names);

  const { captured = [], setbacks } = session.memory;
  const outcome = JSON.stringify([names, report.verdict]);
  const isDue = !captured.includes(outcome) && isWorthKeeping(verdict, session, added);
  const remaining = report.verdict === 'fail' ? setbacks : [];
  if (!isDue || !session.remember({ captured: union(captured, [outcome]), setbacks: remaining }))
    return { asksForLesson };

  const work = { report, context: { change, contracts: contractsOf(requirements) } };
  const path = await recordVerdict(work, { setbacks, lastWords, skills: reader.memory.skills });
  return { ...(await keepIfHarmless(verdict, path)), asksForLesson };
}
