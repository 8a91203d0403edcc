// The rows of a GitHub job's matrix.

import { dig, mapping } from '../../config-diff/formats/data.ts';
import { checkLimit, LIMITS } from '../../config-diff/limits.ts';

type Data = Record<string, unknown>;

function combinations(axes: Data): Data[] {
  let rows: Data[] = [{}];
  for (const [key, values] of Object.entries(axes)) {
    checkLimit(LIMITS.matrixRows, rows.length * dig(values).length);
    rows = rows.flatMap((row) => dig(values).map((value) => ({ ...row, [key]: value })));
  }
  return rows;
}

/** An entry of `include` extends the rows that it fits, and is a row of its own if it fits none. */
function expand({ include, exclude, ...axes }: Data): Data[] {
  const fits = (row: Data, part: unknown): boolean =>
    Object.entries(mapping(part)).every(([key, value]) => !(key in axes) || `${row[key]}` === `${value}`);
  const extras = dig(include).map(mapping);
  if (Object.keys(axes).length === 0 && extras.length > 0) return extras;
  const [rows, exclusions] = [combinations(axes), dig(exclude)];
  checkLimit(LIMITS.matrixRules, rows.length * (extras.length + exclusions.length));
  const kept = rows.filter((row) => !exclusions.some((part) => fits(row, part)));
  const extended = kept.map((row) => Object.assign({}, row, ...extras.filter((extra) => fits(row, extra))));
  return [...extended, ...extras.filter((extra) => !kept.some((row) => fits(row, extra)))];
}

/** The text in which a row's values can bear on what the job runs. Names and tool versions do not. */
function bearingOf(job: Data): string {
  const steps = dig(job.steps)
    .map(mapping)
    .filter(({ uses }) => !/setup-|cache|upload/.test(`${uses}`));
  const unnamed = steps.map((step) => ({ ...step, name: undefined }));
  return JSON.stringify([job.if, job.env, job.with, job['continue-on-error'], job.defaults, unnamed]);
}

/** One of each group of rows that run the same commands. A computed matrix gives one row of which nothing is known. */
export function rowsOf(job: Data): (Data | undefined)[] {
  const { matrix } = mapping(job.strategy);
  if ([matrix, ...Object.values(mapping(matrix))].some((part) => typeof part === 'string')) return [undefined];
  const bearing = bearingOf(job);
  const rows = expand(mapping(matrix));
  checkLimit(LIMITS.matrixRows, rows.length);
  const keys = new Set([...new Set(rows.flatMap(Object.keys))].filter((key) => bearing.includes(`matrix.${key}`)));
  const mentioned = (row: Data): string => JSON.stringify(Object.entries(row).filter(([key]) => keys.has(key)));
  return [...new Map(rows.map((row) => [mentioned(row), row])).values()];
}
