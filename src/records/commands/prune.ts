// `knowledge prune`.
import type { Pruning } from '../../model/knowledge.ts';
import { suggestPruning } from '../provenance/prune.ts';
import { openRecords } from './project-records.ts';

export async function prune(cwd: string): Promise<Pruning> {
  return suggestPruning((await openRecords(cwd)).index, Date.now());
}
