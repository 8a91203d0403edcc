import { changedLines } from '../git/diff.ts';
import { verbFor } from '../model/change.ts';
import { tasksOf } from '../model/contract.ts';
import type { Overview, PlacedFile } from '../model/overview.ts';
import { knowledgeView } from '../records/commands/provenance.ts';
import type { Judgement } from './judge/judge.ts';

async function placedFiles({ context, findings }: Judgement): Promise<PlacedFile[]> {
  const { change, contracts, isTestFile } = context;
  const lines = await changedLines(change.repository, change.fork, change.head);
  const outside = new Set(findings.filter(({ rule }) => rule === 'scope.outside').map(({ path }) => path));
  const placeOf = (path: string, claimed: boolean): PlacedFile['place'] => {
    if (outside.has(path)) return 'outside';
    if (isTestFile(path)) return 'test';
    if (contracts.length === 0) return 'free';
    return claimed ? 'inside' : 'exempt';
  };
  return change.files.map((file) => {
    const { path } = file;
    const tasks = tasksOf(contracts).flatMap(({ id, inScope }) => (inScope(path) ? id : []));
    return { path, verb: verbFor(file), lines: lines.get(path) ?? 0, place: placeOf(path, tasks.length > 0), tasks };
  });
}

/** A verdict with what surrounds it. The worklog and the graph are those on disk. */
export async function overviewOf(judgement: Judgement): Promise<Overview> {
  const { report, context } = judgement;
  const taskDetails = context.contracts.flatMap(({ name, contract }) =>
    contract.tasks.map(({ id, scope, verify }) => ({ contract: name, id, scope, verify })),
  );
  const [files, knowledge] = await Promise.all([placedFiles(judgement), knowledgeView(context.change.repository.root)]);
  return { report, taskDetails, files, ...knowledge };
}
