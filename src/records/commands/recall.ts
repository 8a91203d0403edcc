import { resolve } from 'node:path';
import { GateError } from '../../model/error.ts';
import type { Recall } from '../../model/knowledge.ts';
import { didYouMean } from '../../model/suggest.ts';
import { listSome } from '../../model/text.ts';
import { pathWithin } from '../../system/files.ts';
import { search } from '../search/search.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { BUILT_IN_TYPES } from '../validation/schemas.ts';
import { openRecords, projectPath } from './project-records.ts';

export interface RecallRequest {
  readonly words?: readonly string[];
  /** Files, folders or patterns that the records must be about. */
  readonly paths?: readonly string[];
  /** Types of record, in any case. */
  readonly types?: readonly string[];
  /** In characters. */
  readonly budget?: number;
}

const DEFAULT_BUDGET = 4000;
const MAX_QUERY = 4000;

function typeNamed(index: RecordIndex, typed: string): string {
  const known = [...new Set([...index.records.map(({ type }) => type), ...BUILT_IN_TYPES])];
  const type = known.find((name) => name === typed) ?? known.find((name) => name.toLowerCase() === typed.toLowerCase());
  if (type) return type;
  const inUse = [...new Set(index.records.map((record) => record.type))].sort();
  const listing = inUse.length > 0 ? ` The records here have the types ${listSome(inUse, 20)}.` : '';
  throw new GateError(`No record has the type "${typed}".${didYouMean(typed, known)}${listing}`);
}

export async function recall(cwd: string, request: RecallRequest): Promise<Recall> {
  const { words = [], paths = [], types = [], budget = DEFAULT_BUDGET } = request;
  if (words.length + paths.length + types.length === 0) {
    throw new GateError('Give some words to look for, a path with `--path`, or a type with `--type`.');
  }
  if (words.join(' ').length > MAX_QUERY)
    throw new GateError(`The query is longer than ${MAX_QUERY} characters. Use fewer words.`);
  const project = await openRecords(cwd);
  const fromRoot = paths.map((typed) => {
    const path = projectPath(project, typed) ?? pathWithin(project.root, resolve(cwd, typed));
    if (path === undefined) throw new GateError(`${typed} is outside the project. Give a path inside it.`);
    return path || '**';
  });
  return search(
    project.index,
    { words, paths: fromRoot, types: types.map((typed) => typeNamed(project.index, typed)), budget },
    Date.now(),
  );
}
