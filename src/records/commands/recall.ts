import { resolve } from 'node:path';
import { GateError } from '../../model/error.ts';
import type { Recall } from '../../model/knowledge.ts';
import { pathWithin } from '../../system/files.ts';
import { search } from '../search/search.ts';
import { openRecords, projectPath } from './project-records.ts';

export interface RecallRequest {
  readonly words?: readonly string[];
  /** Files, folders or patterns that the records must be about. */
  readonly paths?: readonly string[];
  /** In characters. */
  readonly budget?: number;
}

const DEFAULT_BUDGET = 4000;
const MAX_QUERY = 4000;

export async function recall(cwd: string, request: RecallRequest): Promise<Recall> {
  const { words = [], paths = [], budget = DEFAULT_BUDGET } = request;
  if (words.length + paths.length === 0) throw new GateError('Give some words to look for, or a path with `--path`.');
  if (words.join(' ').length > MAX_QUERY)
    throw new GateError(`The query is longer than ${MAX_QUERY} characters. Use fewer words.`);
  const project = await openRecords(cwd);
  const fromRoot = paths.map((typed) => {
    const path = projectPath(project, typed) ?? pathWithin(project.root, resolve(cwd, typed));
    if (path === undefined) throw new GateError(`${typed} is outside the project. Give a path inside it.`);
    return path || '**';
  });
  return search(project.index, { words, paths: fromRoot, budget }, Date.now());
}
