// Judges a learning pass. It is judged against the working tree that it began with, so work that was there does not count.
import type { Change } from '../../git/change.ts';
import { type ChangedFile, isRegularFile, verbFor } from '../../model/change.ts';
import type { ActiveContract } from '../../model/contract.ts';
import { type Finding, toFinding } from '../../model/finding.ts';
import { globs } from '../../model/glob.ts';
import type { WorkEntry } from '../../model/knowledge.ts';
import { contractReport, makeReport, type Report, verdictOf } from '../../model/report.ts';
import { count } from '../../model/text.ts';
import { bundleOf, inFolder, isReserved } from '../../records/bundles.ts';
import { openRecords } from '../../records/commands/project-records.ts';
import { dismissedIn, unreadIn } from '../../records/learning/passes.ts';
import { quarantined } from '../../records/provenance/quarantine.ts';
import type { RecordIndex } from '../../records/storage/record-index.ts';
import { tasksBlocked } from '../../rules/handoffs.ts';
import { applyPolicy, grade } from '../../rules/levels.ts';
import type { CheckContext } from '../judge/context.ts';
import { lint } from '../lint.ts';
import { recordFacts } from './check.ts';

const TASK = { id: 'T1', desc: 'Cite or dismiss each unread experience' };

/** It is never written to a file, so the change that a pass leaves is an ordinary one. */
export function learningContract(bundles: readonly string[]): ActiveContract {
  const scope = bundles.map((bundle) => inFolder(bundle, '**/*.md'));
  const task = { ...TASK, scope, inScope: globs(scope), verify: 'agent-gate lint', proof: 'none' } as const;
  const contract = {
    digest: '',
    goal: 'Keep what the experiences teach as lessons',
    tasks: [{ ...task, report: [], dependsOn: [], publicApi: [], line: 1 }],
    branches: [],
    constraints: [],
    frozen: [],
    mayChange: [],
    mayUpdate: [],
    budget: {},
    records: [],
  };
  return { name: 'learn', path: '', kind: 'named', trust: 'base', contract };
}

/** What a pass began with. */
export interface LearningStart {
  readonly index: RecordIndex;
  /** The paths of the experiences that it must read. */
  readonly experiences: readonly string[];
}

export interface LearningVerdict {
  readonly report: Report;
  readonly handoffs: readonly WorkEntry[];
  /** The paths of the experiences that are neither cited nor dismissed, oldest first. */
  readonly unread: readonly string[];
}

/** A bundle may hold other Markdown, such as a README that its `.okfignore` leaves out. */
function isRecordIn(index: RecordIndex, path: string): boolean {
  return index.at(path) !== undefined || index.unreadable.some((file) => file.path === path);
}

function changesRecord({ path, before, after }: ChangedFile, start: RecordIndex, now: RecordIndex): boolean {
  if (bundleOf(start.bundles, path) === undefined || (after && !isRegularFile(after))) return false;
  return isReserved(path) || isRecordIn(before ? start : now, path);
}

function notARecord(file: ChangedFile): Finding {
  return {
    rule: 'scope.outside',
    level: 'error',
    path: file.path,
    message: `This file was ${verbFor(file)}, and a learning pass may change only records.`,
    remedy: file.before ? 'Undo your edit of it, and keep any uncommitted edits that it had before.' : 'Remove it.',
  };
}

/** To remove an experience, or to quarantine it, is not to read it. */
function stillUnread({ experiences }: LearningStart, index: RecordIndex): string[] {
  const [dismissed, inQuarantine] = [dismissedIn(index), quarantined(index)];
  const setAside = experiences.filter((path) => {
    const record = index.at(path);
    return !record || (inQuarantine.has(record) && !dismissed.has(record));
  });
  return [...new Set([...unreadIn(index, 'wiki').map(({ path }) => path), ...setAside])];
}

function unreadExperience(path: string, index: RecordIndex): Finding {
  const finding = { rule: 'record.missing', level: 'error', path } as const;
  if (!index.at(path))
    return { ...finding, message: 'This experience is gone, or cannot be read.', remedy: 'Put it back.' };
  return {
    ...finding,
    message: 'This experience has not been dismissed, and no lesson has been drawn from it.',
    remedy: 'Cite it with `agent-gate record WikiEntry --source`, or run `agent-gate knowledge dismiss` on it.',
  };
}

function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ rule, path, line, message }: Finding): string => JSON.stringify([rule, path, line, message]);
  return [...new Map(findings.map((finding) => [keyOf(finding), finding])).values()];
}

function nextStep({ files }: Change, findings: readonly Finding[], unread: number): string {
  if (findings.some(({ rule }) => rule === 'task.blocked')) return 'The pass is handed off, and a person decides.';
  if (unread > 0) return `Cite or dismiss ${count(unread, 'experience')}.`;
  if (verdictOf(findings) !== 'pass') return 'Mend what the findings name.';
  return files.length > 0 ? 'Review the changed records, and commit them.' : 'No experience is unread.';
}

/** `context.change` leads from the start of the pass to the working tree. The policy cannot loosen the pass's own terms. */
export async function judgeLearning(context: CheckContext, start: LearningStart): Promise<LearningVerdict> {
  const { change, contracts, policy } = context;
  const { root } = change.repository;
  const { index } = await openRecords(root);
  const { observations, handoffs } = await recordFacts(context);
  const blocked = tasksBlocked(handoffs, []);
  const unread = stillUnread(start, index);
  const findings = withoutRepeats([
    ...change.files.filter((file) => !changesRecord(file, start.index, index)).map(notARecord),
    ...(await lint(root, [])).findings,
    ...applyPolicy(grade([...blocked, ...observations], contracts), policy).map(toFinding),
    ...unread.map((path) => unreadExperience(path, index)),
  ]);
  const verdict = verdictOf(findings);
  const done = verdict === 'pass' && handoffs.length === 0;
  const report = makeReport({
    verdict,
    done,
    change: { base: 'the start of the pass', branch: change.branch, tree: change.head.id, files: change.files.length },
    contracts: contracts.map(contractReport),
    tasks: contracts.map(({ name }) => ({ ...TASK, contract: name, status: done ? 'done' : 'failed' })),
    findings,
    notes: ['Only the learning pass was judged. `agent-gate check` judges the branch.'],
    next: nextStep(change, findings, unread.length),
  });
  return { report, handoffs, unread };
}
