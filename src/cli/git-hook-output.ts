// What git's hooks print, and whether they stop git.
import type { PushVerdict } from '../gate/push.ts';
import { awaitsWaiver, errorReport, exitCodeOf, type Report } from '../model/report.ts';
import { listSome } from '../model/text.ts';
import { oneLine } from '../report/plain.ts';
import { reportFor } from '../report/reader.ts';
import { findingLines, formatText, MAX_SEPARATE_GATE_FILES, type Paint } from '../report/text.ts';
import { paintFor, readerOf } from './terminal.ts';

/** The commit that adopts or upgrades the gate changes many of its files at once. That is one piece of news. */
function describe(report: Report, paint: Paint): string {
  const { findings } = report;
  const [first] = findings;
  const isUpkeep =
    findings.length > MAX_SEPARATE_GATE_FILES &&
    findings.every(({ rule, level }) => rule === 'gate.modified' && level === 'review');
  if (!first || !isUpkeep) return formatText(report, paint);
  const summary = {
    ...first,
    path: listSome(
      findings.flatMap(({ path }) => path ?? []),
      3,
    ),
    message: "These files are the gate's own, or protected by its policy.",
    remedy: 'A person must review them before they are merged. `agent-gate check` lists them all.',
  };
  return `${findingLines(summary, paint).join('\n')}\n`;
}

/** Approval comes later, so only an error stops git. */
function stopsGit(report: Report): boolean {
  return exitCodeOf(report) === 1 && !awaitsWaiver(report);
}

function outcomeOf(report: Report, isToBase: boolean): string {
  if (stopsGit(report)) return 'is stopped';
  if (isToBase && exitCodeOf(report) !== 0)
    return 'goes ahead, and nobody has approved it. Only a required check in CI can keep such a change off the base';
  return exitCodeOf(report) === 1
    ? 'goes ahead, so that a person can see the handoff. The check still fails'
    : 'goes ahead';
}

/** Quiet when there is nothing to say. */
export async function concludeHook(report: Report, action: string, isToBase = false): Promise<void> {
  if (report.findings.length === 0) return;
  const { stderr } = process;
  const closing = oneLine(`agent-gate: ${action} ${outcomeOf(report, isToBase)}.`);
  stderr.write(`${describe(reportFor(await readerOf(stderr), report), paintFor(stderr))}${closing}\n`);
  if (stopsGit(report)) process.exitCode = 1;
}

export async function concludePush(verdicts: readonly PushVerdict[]): Promise<void> {
  // Git pushes all of the refs or none.
  const stopped = verdicts.filter(({ report }) => stopsGit(report));
  for (const { ref, report, isToBase } of stopped.length > 0 ? stopped : verdicts) {
    await concludeHook(report, `the push to ${ref.replace('refs/heads/', '')}`, isToBase);
  }
}

export function reportUnjudged(error: unknown, action: string): void {
  const closing = `agent-gate: ${action} was not judged. In observe mode it goes ahead.\n`;
  process.stderr.write(formatText(errorReport(error), paintFor(process.stderr)) + closing);
}
