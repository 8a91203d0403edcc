// What a job's condition can know about the jobs that it waits for.
import type { PathFilter } from '../../config-diff/commands/call.ts';
import { dig, mapping, texts } from '../../config-diff/formats/data.ts';
import { ParseError, parseYamlData } from '../../config-diff/formats/parse.ts';

type Data = Record<string, unknown>;

/** The job and the output in `needs.changes.outputs.code`. */
const JOB_OUTPUT = /\bneeds\.([\w-]+)\.outputs\.([\w-]+)/g;
/** The step and the filter in `${{ steps.filter.outputs.code }}`. */
const STEP_OUTPUT = /^\$\{\{\s*steps\.([\w-]+)\.outputs\.([\w-]+)\s*\}\}$/;
const PATHS_FILTER_ACTION = 'dorny/paths-filter@';

/** The patterns behind an output of a job, if it only passes on whether some of them match a changed file. */
async function patternsBehind(job: unknown, output: string): Promise<string[]> {
  const [, id, filter = ''] = STEP_OUTPUT.exec(texts(job, 'outputs', output)[0] ?? '') ?? [];
  const step = dig(job, 'steps')
    .map(mapping)
    .find((one) => id !== undefined && one.id === id);
  const isConditional = step?.if !== undefined || mapping(job).if !== undefined;
  if (isConditional || !`${step?.uses}`.startsWith(PATHS_FILTER_ACTION)) return [];
  try {
    const patterns = texts(await parseYamlData(texts(step, 'with', 'filters')[0] ?? ''), filter);
    const needsEveryPattern = texts(step, 'with', 'predicate-quantifier')[0] === 'every';
    return needsEveryPattern && patterns.filter((one) => !one.startsWith('!')).length > 1 ? [] : patterns;
  } catch (error) {
    if (error instanceof ParseError) return [];
    throw error;
  }
}

export interface Needs {
  /** The value of `needs` in expressions, for a change that passes and that the job is meant for. */
  readonly known: Data;
  /** Set if the job runs only for changes to some files. */
  readonly watches?: PathFilter;
}

/** A filter on paths that a job gets from another is treated like `paths` in the workflow's trigger. */
export async function needsOf(
  job: Data,
  jobs: Data,
  isSkipped: (name: string) => boolean,
  mayFilter: boolean,
): Promise<Needs> {
  const names = texts(job.needs);
  // A job with a condition of its own may be skipped or not.
  const resultOf = (name: string): string | undefined => {
    if (isSkipped(name)) return 'skipped';
    return mapping(jobs[name]).if === undefined ? 'success' : undefined;
  };
  const known: Record<string, { result?: string; outputs: Data }> = Object.fromEntries(
    names.map((name) => [name, { result: resultOf(name), outputs: {} }]),
  );
  const condition = `${job.if ?? ''}`;
  const outputs = [...condition.matchAll(JOB_OUTPUT)];
  const wanted: string[] = [];
  // Two filters add up only if either one is enough.
  if (mayFilter && (outputs.length === 1 || !condition.includes('&&'))) {
    for (const [, name = '', output = ''] of outputs) {
      const patterns = names.includes(name) ? await patternsBehind(jobs[name], output) : [];
      if (patterns.length > 0) Object.assign(known[name]?.outputs ?? {}, { [output]: 'true' });
      wanted.push(...patterns);
    }
  }
  return { known, watches: wanted.length > 0 ? { wanted, ignored: [] } : undefined };
}
