import type { Problem } from '../../model/problem.ts';

/** How many problems of one kind are reported for a page. The others are reported once these are mended. */
export const MAX_PROBLEMS_PER_PAGE = 100;

/** Something that is wrong with a file of a bundle, or with a schema. */
export interface RecordProblem {
  /**
   * - `invalid`: the file cannot be read, or lacks something that its type requires.
   * - `value`: a field has an unexpected value.
   * - `link`: a link, reference or citation leads nowhere.
   */
  readonly kind: 'invalid' | 'value' | 'link';
  readonly path: string;
  readonly line?: number;
  readonly message: string;
  readonly remedy: string;
}

export function problemsIn(path: string, kind: RecordProblem['kind'], problems: readonly Problem[]): RecordProblem[] {
  return problems.map((problem) => ({ kind, path, ...problem }));
}
