// `log` and `handoff`.

import { contractNames } from '../../contract/on-disk.ts';
import { Branches } from '../../git/branches.ts';
import { withRepository } from '../../git/repository.ts';
import { groupBy } from '../../model/collections.ts';
import { GateError } from '../../model/error.ts';
import { UNASSIGNED, type WorkEntry, type Written } from '../../model/knowledge.ts';
import { didYouMean } from '../../model/suggest.ts';
import { shellWord } from '../../model/text.ts';
import { projectRoot } from '../../system/project-root.ts';
import { keywordOf, type ParsedRecord, textsOf } from '../parsing/record.ts';
import { localDay, timeOf } from '../parsing/time.ts';
import { contractOfWork, onlyTaskOf } from '../worklog/contracts.ts';
import { entriesOf, entryOf, openHandoffs } from '../worklog/entries.ts';
import { AT_A_STANDSTILL, isResumedBy, type WorkPlace } from '../worklog/resume.ts';
import { addUnlessDuplicate } from '../writing/writer.ts';
import { openRecords, requireRecord } from './project-records.ts';

interface WorkRequest {
  readonly task?: string;
  /** The branch's, if left out. */
  readonly contract?: string;
}

export interface LogRequest extends WorkRequest {
  readonly summary: string;
  readonly state?: string;
  readonly evidence?: readonly string[];
  readonly next?: string;
  /** Handoffs to resume, beside those of this branch or task. */
  readonly resumes?: readonly string[];
}

export interface HandoffRequest extends WorkRequest {
  readonly reason: string;
  readonly next?: string;
}

const given = (text?: string): string | undefined => text?.trim() || undefined;
const unlessEmpty = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);

function requireContract(root: string, name: string): void {
  const known = contractNames(root);
  if (known.includes(name)) return;
  throw new GateError(`There is no contract "${name}".${didYouMean(name, known)} Give a contract's name.`);
}

async function placeOf(cwd: string, request: WorkRequest): Promise<WorkPlace> {
  const [task, named] = [given(request.task), given(request.contract)];
  if (named) requireContract(projectRoot(cwd), named);
  // Records can be kept without git, and without a base to compare with.
  const found = await withRepository(cwd, async (repository) => {
    const branch = (await Branches.read(repository)).current;
    return { branch, contract: named ?? (await contractOfWork(repository, branch, task).catch(() => undefined)) };
  }).catch(() => ({ contract: named }));
  return { ...found, task: task ?? UNASSIGNED };
}

/** Tells of the handoffs that have the entry's task id, and belong to other work. */
function notesOnOthers(stillOpen: readonly ParsedRecord[], { task }: WorkPlace): string[] {
  const others = stillOpen.map(entryOf).filter((handoff) => task !== UNASSIGNED && handoff.task === task);
  return others.map(({ id, contract, branch }) => {
    const owner = contract === undefined ? `the branch ${branch ?? 'that wrote it'}` : `contract "${contract}"`;
    return `A handoff for ${task} of ${owner} stays open. To resume it, log with \`--resumes ${shellWord(id)}\`.`;
  });
}

/** An entry without a task goes on with the task of the handoffs that it resumes, if they have the same one. */
function taskOfEntry({ task, contract }: WorkPlace, resumed: readonly WorkEntry[]): string {
  const [first] = resumed;
  if (task !== UNASSIGNED || !first) return task;
  return resumed.every((one) => one.task === first.task && one.contract === contract) ? first.task : task;
}

export async function logWork(cwd: string, request: LogRequest): Promise<Written> {
  const [place, project] = await Promise.all([placeOf(cwd, request), openRecords(cwd)]);
  const { records } = project.index;
  const { contract, branch } = place;
  const state = keywordOf(request.state) ?? 'in-progress';
  const goesOn = !AT_A_STANDSTILL.includes(state);
  const open = openHandoffs(records);
  const named = (request.resumes ?? []).map((typed) => requireRecord(project, typed));
  const closed = named.find((record) => !open.includes(record));
  if (closed) throw new GateError(`${closed.path} is not an open handoff. \`agent-gate status\` lists those.`);
  const resumed = open.filter((one) => named.includes(one) || (goesOn && isResumedBy(one, place)));
  const task = taskOfEntry(place, resumed.map(entryOf));

  const at = new Date();
  const evidence = unlessEmpty(textsOf(request.evidence));
  const resumes = unlessEmpty(resumed.map(({ id }) => id));
  const next = given(request.next);
  const fields = { task, contract, state, timestamp: at.toISOString(), evidence, next, branch, resumes };
  // The same words are news again on another day, or when they take the task back to an earlier state.
  const today = project.index.ofType('Worklog').filter((record) => localDay(timeOf(record)) === localDay(+at));
  const previous = entriesOf(today).findLast((entry) => entry.task === task && entry.contract === contract);
  const rivals = previous?.state === state ? today : [];
  const written = await addUnlessDuplicate(project, { type: 'Worklog', title: request.summary, fields, at }, rivals);
  const stillOpen = goesOn ? open.filter((one) => !resumed.includes(one)) : [];
  const notes = [...resumed.map(({ title }) => `Resumes the handoff "${title}".`), ...notesOnOthers(stillOpen, place)];
  return { ...written, notes: [...notes, ...written.notes] };
}

/** Closes these handoffs and no others, with one entry for each task. Returns the entries' paths. */
export async function closeHandoffs(
  cwd: string,
  handoffs: readonly WorkEntry[],
  { summary, evidence, branch }: Pick<WorkEntry, 'summary' | 'evidence' | 'branch'>,
): Promise<string[]> {
  const paths: string[] = [];
  for (const alike of groupBy(handoffs, ({ contract, task }) => JSON.stringify([contract, task])).values()) {
    const { task, contract } = alike[0] as WorkEntry;
    // No later entry would take work without a task off the board.
    const state = task === UNASSIGNED ? 'done' : 'in-progress';
    const at = new Date();
    const resumes = alike.map(({ id }) => id);
    const fields = { task, contract, state, timestamp: at.toISOString(), evidence, branch, resumes };
    const draft = { type: 'Worklog', title: summary, fields, at };
    paths.push((await addUnlessDuplicate(await openRecords(cwd), draft, [])).path);
  }
  return paths;
}

export async function handOff(cwd: string, request: HandoffRequest): Promise<Written> {
  const [{ branch, contract }, project] = await Promise.all([placeOf(cwd, request), openRecords(cwd)]);
  const task = given(request.task) ?? (contract && (await onlyTaskOf(projectRoot(cwd), contract)));
  const at = new Date();
  const fields = {
    status: 'active',
    state: 'blocked',
    task,
    contract,
    next_action: given(request.next) ?? 'A person decides how the work goes on.',
    created_at: at.toISOString(),
    repository_branch: branch,
  };
  const written = await addUnlessDuplicate(
    project,
    { type: 'Handoff', title: request.reason, fields, at },
    openHandoffs(project.index.records),
  );
  return {
    ...written,
    notes: ['Commit it, so that a person sees it. A later `agent-gate log` resumes the work.', ...written.notes],
  };
}
