// Reads what the Node and Python probes wrote: one file of JSON lines for each process.
import type { Filtered, Results, Runner, TestResult } from '../model/run.ts';

const RUNNERS: readonly Runner[] = ['node:test', 'jest', 'vitest', 'mocha', 'pytest', 'unittest'];
const STATUSES = ['passed', 'failed', 'skipped'] as const;

interface Process {
  readonly runner: Runner;
  readonly pid: unknown;
  readonly parent: unknown;
  /** The one test file that it runs. */
  readonly subject?: string;
  ended: boolean;
}

/** A line that a kill cut short, or that is not ours, says nothing. */
function parseLine(line: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(line));
  } catch {
    return {};
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function lineOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isInteger(value) && value > 0 ? value : undefined;
}

function testOf(runner: Runner, record: Record<string, unknown>): TestResult[] {
  const { titles, file, line, message, guard, skippedAt } = record;
  const status = STATUSES.find((known) => known === record.status);
  if (!status || !Array.isArray(titles)) return [];
  const name = titles.map((title) => textOf(title) ?? '""').join(' > ');
  const skip = { guard: typeof guard === 'string' ? guard : undefined, skippedAt: lineOf(skippedAt) };
  return [{ runner, file: textOf(file), line: lineOf(line), name, status, message: textOf(message), ...skip }];
}

function readProcess(text: string, tests: TestResult[], filtered: Filtered[]): Process | undefined {
  let current: Process | undefined;
  for (const record of text.split('\n').map(parseLine)) {
    const { event, pid, parent, subject, file, title } = record;
    const runner = RUNNERS.find((known) => known === record.runner);
    if (event === 'start' && runner) current = { runner, pid, parent, subject: textOf(subject), ended: false };
    else if (event === 'end' && current) current.ended = true;
    else if (event === 'test' && current) tests.push(...testOf(current.runner, record));
    else if (event === 'filtered' && typeof file === 'string') filtered.push({ file, title: textOf(title) });
  }
  return current;
}

export function readRecords(files: readonly string[]): Results {
  const tests: TestResult[] = [];
  const filtered: Filtered[] = [];
  const processes = files.flatMap((text) => readProcess(text, tests, filtered) ?? []);
  // Given options for Node, mocha starts itself again and only waits.
  const handedOver = ({ runner, pid }: Process): boolean =>
    runner === 'mocha' && processes.some((other) => other.runner === runner && other.parent === pid);
  const unfinished = processes
    .filter((one) => !one.ended && !handedOver(one))
    .map(({ runner, subject }) => `${subject ?? runner} stopped before all of its tests had run.`);
  return { tests, runners: processes.map(({ runner }) => runner), unfinished, filtered };
}
