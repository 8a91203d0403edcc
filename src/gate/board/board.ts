// `status --all`: the work on every branch and in every working tree. It runs no command, and stores nothing.
import { Branches } from '../../git/branches.ts';
import { type Repository, withRepository } from '../../git/repository.ts';
import { type BoardRow, type ProjectBoard, WAITING_FOR } from '../../model/board.ts';
import { GateError } from '../../model/error.ts';
import { count } from '../../model/text.ts';
import type { StatusRequest } from '../records/status.ts';
import { issuedContracts, untakenRow } from './issued.ts';
import { placesOfWork } from './places.ts';
import { type FoundRow, labelOf, rowsAt } from './rows.ts';

const ORDER = Object.keys(WAITING_FOR);

function byUrgency(a: BoardRow, b: BoardRow): number {
  return ORDER.indexOf(a.state) - ORDER.indexOf(b.state);
}

async function boardOf(repository: Repository, { base }: StatusRequest): Promise<ProjectBoard> {
  const branches = await Branches.read(repository);
  const { commit } = await (base === undefined ? branches.defaultBase(undefined) : branches.resolve(base));
  const found: FoundRow[] = [];
  const notes: string[] = [];
  for (const place of await placesOfWork(repository, commit)) {
    try {
      found.push(...(await rowsAt(repository, place, base, notes)));
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      notes.push(`${labelOf(place)} is left out. ${error.message}`);
    }
  }

  const issued = commit === undefined ? [] : await issuedContracts(repository, commit);
  const merged = new Set(issued.filter(({ looksMerged }) => looksMerged).map(({ name }) => name));
  const rows = found
    .filter(({ row, isIdleIssue }) => !(isIdleIssue && merged.has(row.contract ?? '')))
    .map(({ row }) => row);
  const untaken = issued.filter(({ name }) => !rows.some(({ contract }) => contract === name));
  const leftOut = untaken.filter(({ looksMerged }) => looksMerged).length;
  if (leftOut > 0) {
    const reason = "the base has since changed in every task's scope";
    notes.push(`Left out as merged: ${count(leftOut, 'issued contract')}, for which ${reason}.`);
  }
  const waiting = untaken.filter(({ looksMerged }) => !looksMerged).map(untakenRow);
  return { version: 1, contracts: [...rows, ...waiting].sort(byUrgency), notes };
}

export function projectBoard(cwd: string, request: StatusRequest = {}): Promise<ProjectBoard> {
  return withRepository(cwd, (repository) => boardOf(repository, request));
}
