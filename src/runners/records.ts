// Reads what the Node and Python probes wrote: one file of JSON lines for each process.
import type { Results, Runner, TestResult } from '../model/run.ts';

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

function readProcess(text: string, tests: TestResult[]): Process | undefined {
  let current: Process | undefined;
  for (const { event, titles, file, line, message, marked, pid, parent, subject, ...rest } of text
    .split('\n')
    .map(parseLine)) {
    const runner = RUNNERS.find((known) => known === rest.runner);
    const status = STATUSES.find((known) => known === rest.status);
    if (event === 'start' && runner) current = { runner, pid, parent, subject: textOf(subject), ended: false };
    else if (event === 'end' && current) current.ended = true;
    else if (event === 'test' && current && status && Array.isArray(titles)) {
      tests.push({
        runner: current.runner,
        file: textOf(file),
        line: typeof line === 'number' && Number.isInteger(line) && line > 0 ? line : undefined,
        name: titles.map((title) => textOf(title) ?? '""').join(' > '),
        status,
        message: textOf(message),
        marked: marked === true,
      });
    }
  }
  return current;
}

export function readRecords(files: readonly string[]): Results {
  const tests: TestResult[] = [];
  const processes = files.flatMap((text) => readProcess(text, tests) ?? []);
  // Given options for Node, mocha starts itself again and only waits.
  const handedOver = ({ runner, pid }: Process): boolean =>
    runner === 'mocha' && processes.some((other) => other.runner === runner && other.parent === pid);
  const unfinished = processes
    .filter((one) => !one.ended && !handedOver(one))
    .map(({ runner, subject }) => `${subject ?? runner} stopped before all of its tests had run.`);
  return { tests, runners: processes.map(({ runner }) => runner), unfinished };
}
