import { type ActiveContract, permittingContracts, type Task, tasksOf } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import { fixedSteps, globs, isExclusion } from '../model/glob.ts';
import type { Staleness } from '../model/knowledge.ts';
import { count, shellWord } from '../model/text.ts';
import type { RecordChanges } from '../records/changes/facts.ts';
import type { SecretScan } from '../records/changes/secrets.ts';
import { ALWAYS_ALLOWED_TYPES, JOURNAL_TYPES, MAINTENANCE_TYPES } from '../records/record-types.ts';
import type { RecordProblem } from '../records/validation/problem.ts';

/** Each type that a contract asks for and `added` lacks, with the contract that asks. */
export function missingRecords(
  contracts: readonly ActiveContract[],
  added: readonly string[],
): [string, ActiveContract][] {
  const have = added.map((type) => type.toLowerCase());
  return contracts.flatMap((governing) =>
    governing.contract.records
      .filter((type) => !have.includes(type.toLowerCase()))
      .map((type): [string, ActiveContract] => [type, governing]),
  );
}

export function howToRecord(type: string): string {
  if (/^worklog$/i.test(type)) return 'Add one with `agent-gate log "what you did" --task ID --evidence PATH`.';
  return `Add one with \`agent-gate record ${shellWord(type)} --title "…" --body "…"\`.`;
}

export function recordMissing([type, { name, path }]: readonly [string, ActiveContract]): Observation {
  const message = `Contract "${name}" asks for a new ${type} record, and the change adds none.`;
  return { rule: 'record.missing', path, message, remedy: howToRecord(type) };
}

function recordRewritten(path: string, type: string, deleted: boolean): Observation {
  return {
    rule: 'record.rewritten',
    path,
    message: `This ${type} is history on the base branch, and it was ${deleted ? 'deleted' : 'edited'}.`,
    remedy:
      'Restore it, and put the correction in a new entry. `agent-gate knowledge quarantine` takes it out of recall.',
  };
}

function recordSecret(path: string, line: number): Observation {
  return {
    rule: 'record.secret',
    path,
    line,
    message: 'This line holds a credential.',
    remedy: 'Remove it, and revoke it if it was ever committed. `agent-gate log` and `record` redact by themselves.',
  };
}

function recordNotSearched(path: string, mebibytes: number): Observation {
  return {
    rule: 'record.secret',
    path,
    message: `The file is larger than ${mebibytes} MiB, so it was not searched for credentials.`,
    remedy: 'Split it, or move it out of the bundle.',
  };
}

/** `mayEdit` tells whether the contracts let this change rewrite the record. Any change may confirm it. */
function knowledgeStale(path: string, { cause, reason, origin, hops }: Staleness, mayEdit: boolean): Observation {
  const verb = cause === 'missing' ? 'deletes' : 'alters';
  const deed = `${origin}, which this change ${reason ? `leaves ${reason}` : verb}`;
  const way = hops > 1 ? `Through ${count(hops - 1, 'other record')}, this` : 'This';
  const confirm = `\`agent-gate knowledge confirm ${shellWord(path)}\``;
  const direct = mayEdit
    ? `Correct it or, if it still holds, run ${confirm}.`
    : `If it still holds, run ${confirm}. If not, record a new lesson with \`--set supersedes=${shellWord(path)}\`.`;
  const remedy = hops > 1 ? 'Read it again. It is fresh once the records between are confirmed.' : direct;
  return { rule: 'knowledge.stale', path, message: `${way} record rests on ${deed}.`, remedy };
}

export function recordProblem({ kind, ...problem }: RecordProblem): Observation {
  return { rule: `knowledge.${kind}`, ...problem };
}

function secretObservations(scan: SecretScan): Observation[] {
  if (scan.kind === 'too-large') return [recordNotSearched(scan.path, scan.limitMebibytes)];
  return scan.newLines.map((line) => recordSecret(scan.path, line));
}

/** A problem's message can quote its line, which must not happen in a record that holds a credential. */
function withoutQuotedSecret(problem: RecordProblem, pathsWithSecret: ReadonlySet<string>): RecordProblem {
  if (!pathsWithSecret.has(problem.path) || problem.line === 1) return problem;
  return {
    ...problem,
    message: 'Something is wrong on this line. It is not quoted, since the record holds a credential.',
  };
}

export function recordChangeObservations(changes: RecordChanges, contracts: readonly ActiveContract[]): Observation[] {
  const { secretScans, problems, rewritten, otherProblems, stale } = changes;
  const pathsWithSecret = new Set(secretScans.filter(({ kind }) => kind === 'has-secret').map(({ path }) => path));
  const tasks = tasksOf(permittingContracts(contracts));
  const mayEdit = (path: string): boolean => contracts.length === 0 || tasks.some((task) => task.inScope(path));
  return [
    ...secretScans.flatMap(secretObservations),
    ...problems.map((problem) => recordProblem(withoutQuotedSecret(problem, pathsWithSecret))),
    ...rewritten.map(({ path, type, isDeleted }) => recordRewritten(path, type, isDeleted)),
    ...otherProblems.map(recordProblem),
    ...stale.map(({ path, staleness }) => knowledgeStale(path, staleness, mayEdit(path))),
  ];
}

/** Any change may add journal records, lessons, confirmations, and records of the types that its contracts ask for. */
export function isExemptFromScope(type: string, contracts: readonly ActiveContract[]): boolean {
  const requested = permittingContracts(contracts).flatMap(({ contract }) => contract.records);
  return [...ALWAYS_ALLOWED_TYPES, ...requested].some((allowed) => allowed.toLowerCase() === type.toLowerCase());
}

/** A scope pattern that names no folder, such as `**` or `./*.md`, or that is an exclusion. */
const UNSPECIFIC_PATTERN = /^[./]*([*!]|$)/;

/**
 * A new or confirmed record is work only on a task that is about records: one whose scope names their folder, as
 * `docs/knowledge/**` does, and no code elsewhere.
 */
export function canBeWork({ path, type }: { path: string; type: string }, task: Task): boolean {
  if (JOURNAL_TYPES.includes(type) || MAINTENANCE_TYPES.includes(type)) return false;
  const [topFolder] = path.split('/');
  const isElsewhere = (pattern: string): boolean =>
    !isExclusion(pattern) && !pattern.endsWith('.md') && fixedSteps(pattern)[0] !== topFolder;
  if (task.scope.some(isElsewhere)) return false;
  return globs(task.scope.filter((pattern) => !UNSPECIFIC_PATTERN.test(pattern)))(path);
}
