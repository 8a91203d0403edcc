// The rows of a GitHub job's matrix.
import { dig, mapping } from '../formats/data.ts';

type Data = Record<string, unknown>;

const MAX_ROWS = 256;

function combinations(axes: Data): Data[] {
  let rows: Data[] = [{}];
  for (const [key, values] of Object.entries(axes)) {
    rows = rows.flatMap((row) => dig(values).map((value) => ({ ...row, [key]: value }))).slice(0, MAX_ROWS);
  }
  return rows;
}

/** An entry of `include` extends the rows that it fits, and is a row of its own if it fits none. */
function expand({ include, exclude, ...axes }: Data): Data[] {
  const fits = (row: Data, part: unknown): boolean =>
    Object.entries(mapping(part)).every(([key, value]) => !(key in axes) || `${row[key]}` === `${value}`);
  const extras = dig(include).map(mapping);
  if (Object.keys(axes).length === 0 && extras.length > 0) return extras.slice(0, MAX_ROWS);
  const kept = combinations(axes).filter((row) => !dig(exclude).some((part) => fits(row, part)));
  const extended = kept.map((row) => Object.assign({}, row, ...extras.filter((extra) => fits(row, extra))));
  return [...extended, ...extras.filter((extra) => !kept.some((row) => fits(row, extra)))].slice(0, MAX_ROWS);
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
  const mentioned = (row: Data): string =>
    JSON.stringify(Object.entries(row).filter(([key]) => bearing.includes(`matrix.${key}`)));
  return [...new Map(expand(mapping(matrix)).map((row) => [mentioned(row), row])).values()];
}
