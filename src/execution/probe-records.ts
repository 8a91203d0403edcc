// Reads what the probes and shims wrote: one file of JSON lines for each process.

import type { FilteredTest, Results, RunnerId, RunnerWithoutResults, TestResult } from '../model/run.ts';
import type { Launch } from './result-format.ts';
import { formatOf } from './result-format.ts';
import type { ExecutionTools } from './tools.ts';

const STATUSES = ['passed', 'failed', 'skipped'] as const;

type Line = Record<string, unknown>;

/** One run of a runner, from its start to its end. A process may hold several, one after the other. */
interface Session {
  readonly runner: RunnerId;
  readonly version?: string;
  readonly pid: unknown;
  readonly parent: unknown;
  /** The one test file that it runs. */
  readonly subject?: string;
  attached: boolean;
  hasTests: boolean;
  ended: boolean;
}

interface Collected {
  readonly tests: TestResult[];
  readonly filtered: FilteredTest[];
  readonly sessions: Session[];
  readonly launches: Launch[];
  readonly unwatched: RunnerWithoutResults[];
  readonly probeErrors: string[];
}

/** A line that a kill cut short, or that is not ours, says nothing. The session then lacks its end, which is reported. */
function parseLine(line: string): Line {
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

export function runnerNamed(tools: ExecutionTools, name: unknown): RunnerId | undefined {
  return tools.find(({ id, probe }) => probe && id === name)?.id;
}

function testOf(runner: RunnerId, record: Line): TestResult[] {
  const { titles, file, line, message, guard, skippedAt } = record;
  const status = STATUSES.find((known) => known === record.status);
  if (!status || !Array.isArray(titles)) return [];
  const name = titles.map((title) => textOf(title) ?? '""').join(' > ');
  const skip = { guard: typeof guard === 'string' ? guard : undefined, skippedAt: lineOf(skippedAt) };
  const place = { file: textOf(file), line: lineOf(line) };
  const retry = record.retried === true && { retried: true };
  return [{ runner, ...place, name, status, message: textOf(message), ...skip, ...retry }];
}

/** A runner's start is recorded when its program is launched, and again when its probe takes over. */
function startSession(sessions: Session[], runner: RunnerId, { pid, parent, subject, version }: Line): void {
  const launched = sessions.at(-1)?.attached === false ? sessions.pop() : undefined;
  const progress = { attached: false, hasTests: false, ended: false };
  const known = textOf(version) ?? launched?.version;
  sessions.push({ runner, version: known, pid, parent, subject: textOf(subject), ...progress });
}

function readProcess(tools: ExecutionTools, text: string, all: Collected): void {
  const sessions: Session[] = [];
  let fault: string | undefined;
  for (const record of text.split('\n').map(parseLine)) {
    const { event, pid, file, title } = record;
    const [runner, version, cause] = [runnerNamed(tools, record.runner), textOf(record.version), textOf(record.cause)];
    const current = sessions.at(-1);
    if (event === 'start' && runner) startSession(sessions, runner, record);
    else if (event === 'launch' && runner) all.launches.push({ runner, version, pid });
    else if (event === 'unwatched' && runner && cause) all.unwatched.push({ runner, version, cause });
    else if (event === 'fault') fault ??= cause;
    else if (event === 'filtered' && typeof file === 'string') all.filtered.push({ file, title: textOf(title) });
    else if (event === 'attached' && current) current.attached = true;
    else if (event === 'end' && current) current.ended = true;
    else if (event === 'test' && current) {
      current.hasTests = true;
      all.tests.push(...testOf(current.runner, record));
    }
  }
  const last = sessions.at(-1);
  // After a fault, a missing end says nothing about the runner.
  if (fault === undefined) all.sessions.push(...sessions);
  else if (last) all.unwatched.push({ runner: last.runner, version: last.version, cause: fault });
  else all.probeErrors.push(fault);
}

function asRunWithoutResults({ runner, version, attached }: Session): RunnerWithoutResults {
  const cause = attached
    ? 'it ended before it reported a test'
    : "it never loaded the gate's probe: it ended too early, or the gate does not know this version";
  return { runner, version, cause };
}

export function readRecords(
  tools: ExecutionTools,
  files: readonly string[],
): Results & { readonly launches: readonly Launch[] } {
  const all: Collected = { tests: [], filtered: [], sessions: [], launches: [], unwatched: [], probeErrors: [] };
  for (const text of files) readProcess(tools, text, all);
  const { sessions, unwatched, ...rest } = all;
  const handedOver = ({ runner, pid }: Session): boolean =>
    formatOf(runner, tools).restartsItself === true &&
    sessions.some((other) => other.runner === runner && other.parent === pid);
  const stopped = sessions.filter((one) => !one.ended && !handedOver(one));
  const silent = stopped.filter(({ subject, hasTests }) => subject === undefined && !hasTests);
  return {
    ...rest,
    runners: [...sessions, ...unwatched].map(({ runner }) => runner),
    unfinished: stopped.map(({ runner, subject }) => `${subject ?? runner} stopped before all of its tests had run.`),
    withoutResults: [...unwatched, ...silent.map(asRunWithoutResults)],
  };
}
