// `knowledge stale` and `graph`.
import type { Graph, WorkEntry } from '../../model/knowledge.ts';
import { Provenance } from '../provenance/provenance.ts';
import { isUntrusted } from '../provenance/retractions.ts';
import { entriesOf } from '../worklog/entries.ts';
import { openRecords } from './project-records.ts';

/** The worklog, oldest first and without the entries that cannot be trusted, and the provenance graph. */
export async function knowledgeView(cwd: string): Promise<{ worklog: WorkEntry[]; graph: Graph }> {
  const { index } = await openRecords(cwd);
  const provenance = new Provenance(index);
  const retractions = await provenance.retractions();
  const trusted = index.records.filter((record) => !isUntrusted(retractions.get(record)));
  return { worklog: entriesOf(trusted), graph: await provenance.graph(Date.now()) };
}
