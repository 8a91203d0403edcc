// Reads all that the probes have left in the results folder of one run.

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import type { Results, RunnerWithoutResults } from '../model/run.ts';
import { namesIn, readText } from '../system/files.ts';
import { parseBinaryLog } from './binary-log.ts';
import type { ProbedCheckout } from './probe.ts';
import { readRecords, runnerNamed } from './probe-records.ts';
import type { RunEvidence } from './result-format.ts';
import type { ExecutionTools } from './tools.ts';

const MAX_BYTES = 256 << 20;
/** What a probe prints when it cannot write to its folder. */
const CANNOT_RECORD = /^agent-gate: cannot record the results of (\S+): (.*)$/gm;

/** The names of the files in `folder`, if they are small enough to read. */
function filesIn(folder: string): string[] {
  const names = namesIn(folder).filter((name) => lstatSync(join(folder, name)).isFile());
  if (names.reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0) > MAX_BYTES) {
    throw new GateError(
      `The tests reported more than ${MAX_BYTES >> 20} MB. Make them print less, or split the command.`,
    );
  }
  return names;
}

/** Returns the text of each file, by its name. */
function readFolder(folder: string): Map<string, string> {
  return new Map(filesIn(folder).map((name) => [name, readText(join(folder, name)) ?? '']));
}

/** The reports that probes have had their runners write below `folder`. */
export async function readRunnerReports(
  tools: ExecutionTools,
  folder: string,
  { root, files }: ProbedCheckout,
): Promise<Results[]> {
  const byRunner = tools.map(({ id, resultReader }) => {
    const { reports } = resultReader ?? {};
    const names = reports ? filesIn(join(folder, id)).filter((name) => reports.files.test(name)) : [];
    const paths = names.map((name) => join(folder, id, name));
    return reports && paths.length > 0 ? reports.read({ paths, root, files }) : [];
  });
  return (await Promise.all(byRunner)).flat();
}

function unrecordedRuns(tools: ExecutionTools, output: string): RunnerWithoutResults[] {
  const reasons = new Map([...output.matchAll(CANNOT_RECORD)].map(([, name, reason]) => [name, reason]));
  return [...reasons].flatMap(([name, reason]) => {
    const runner = runnerNamed(tools, name);
    return runner ? { runner, cause: `the gate's probe could not write its results (${reason})` } : [];
  });
}

/** What the probes wrote to `folder`, and what only the command's output tells. */
export function readProbes(tools: ExecutionTools, folder: string, output: string): Results[] {
  const files = [...readFolder(folder)];
  const recordTexts = files.flatMap(([name, text]) => (name.endsWith('.jsonl') ? text : []));
  const { launches, ...records } = readRecords(tools, recordTexts);
  // A log is named after its runner, the process of its shim if any, and a random part.
  const logs = files.flatMap(([name, text]) => {
    const [runner, launch = ''] = name.split('.');
    return name.endsWith('.jsonl') ? [] : { runner, launch, text };
  });

  const parts: Results[] = [records];
  const lost: RunnerWithoutResults[] = [];
  for (const { id, resultReader: reader } of tools) {
    if (!reader) continue;
    const ownLogs = logs.filter(({ runner }) => runner === id);
    // The wrapper leaves an empty log for a binary that only lists its tests.
    for (const { text } of ownLogs) if (text && reader.readLog) parts.push(reader.readLog(parseBinaryLog(text)));
    if (reader.readOutput) parts.push(reader.readOutput(output));
    const evidence: RunEvidence = {
      launches: launches.filter(({ runner }) => runner === id),
      loggedLaunches: ownLogs.map(({ launch }) => launch),
      hasRecordedRuns: records.runners.length > 0,
      hasBinaryLogs: logs.length > 0,
      output,
    };
    lost.push(...(reader.findRunsWithoutResults?.(evidence) ?? []));
  }
  const unrecorded = unrecordedRuns(tools, output);
  const withoutResults = unrecorded.length > 0 ? unrecorded : lost;
  return [...parts, { tests: [], runners: withoutResults.map(({ runner }) => runner), unfinished: [], withoutResults }];
}
