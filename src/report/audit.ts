import { type Audit, type AuditedCommit, type AuditSummary, isStopped } from '../model/audit.ts';
import { count } from '../model/text.ts';
import { oneLine, safeLines } from './plain.ts';
import { type Paint, placeOf } from './text.ts';

const SHOWN_PER_COMMIT = 5;
const MARKS = { fail: ['red', '✗'], review: ['magenta', '?'], error: ['yellow', '!'], pass: ['green', '✓'] } as const;

function percentage(part: number, whole: number): string {
  return `${Number(((100 * part) / whole).toFixed(1))}%`;
}

function forecast({ mayFailBaseTests, stopped, judged }: AuditSummary): string[] {
  if (mayFailBaseTests === 0) return [];
  const commits = stopped > 0 ? `${mayFailBaseTests} more` : count(mayFailBaseTests, 'commit');
  return [
    `A full check, as on a pull request, may ask about ${commits} (${percentage(mayFailBaseTests, judged)}): ` +
      'it also runs the tests as they were before, and there they changed together with the code.',
  ];
}

function headline({ commits, summary }: Audit, paint: Paint): string[] {
  const { stopped, judged, notJudged } = summary;
  const failed = commits.filter(({ verdict }) => verdict === 'fail').length;
  const share = percentage(stopped, judged);
  const outcome =
    stopped === 0
      ? `The gate would have stopped none of ${count(judged, 'commit')}.`
      : `The gate would have stopped ${stopped} of ${count(judged, 'commit')} (${share}): ` +
        `${stopped - failed} for a person's review, ${failed} as failed.`;
  return [
    ...(judged > 0 ? [paint('bold', outcome)] : []),
    ...forecast(summary),
    ...(notJudged > 0 ? [paint('yellow', `${count(notJudged, 'commit')} could not be judged.`)] : []),
  ];
}

function ruleTable(commits: readonly AuditedCommit[], paint: Paint): string[] {
  const tallies = new Map<string, { stops: boolean; commits: Set<string>; findings: number }>();
  for (const { commit, findings } of commits) {
    for (const { rule, level } of findings) {
      const label = `${rule.padEnd(22)}${level.padEnd(9)}`;
      const tally = tallies.get(label) ?? { stops: level !== 'warning', commits: new Set(), findings: 0 };
      tallies.set(label, { ...tally, commits: tally.commits.add(commit), findings: tally.findings + 1 });
    }
  }
  const rows = [...tallies]
    .sort(([, a], [, b]) => Number(b.stops) - Number(a.stops) || b.commits.size - a.commits.size)
    .map(([label, tally]) => `${label}${`${tally.commits.size}`.padStart(7)}${`${tally.findings}`.padStart(10)}`);
  return rows.length > 0 ? [paint('dim', `${'rule'.padEnd(22)}level    commits  findings`), ...rows] : [];
}

function commitLines({ commit, subject, verdict, findings, error }: AuditedCommit, paint: Paint): string[] {
  const stopping = findings.filter(({ level }) => level !== 'warning');
  const hidden = stopping.length - SHOWN_PER_COMMIT;
  const [colour, mark] = MARKS[verdict];
  return [
    `${paint(colour, `${mark} ${commit.slice(0, 10)}`)}  ${paint('bold', oneLine(subject))}`,
    ...(error ? safeLines(error.message).map((line) => `  ${line}`) : []),
    ...stopping
      .slice(0, SHOWN_PER_COMMIT)
      .flatMap((finding) => [`  ${finding.rule}  ${oneLine(placeOf(finding))}`, `    ${oneLine(finding.message)}`]),
    ...(hidden > 0 ? [paint('dim', `  … and ${hidden} more`)] : []),
  ];
}

export function formatAudit(audit: Audit, paint: Paint): string {
  const { commits } = audit;
  const stopped = commits.find(isStopped)?.commit.slice(0, 10);
  const blocks = [
    headline(audit, paint),
    ruleTable(commits, paint),
    ...commits.filter(({ verdict }) => verdict !== 'pass').map((commit) => commitLines(commit, paint)),
    [
      paint('dim', 'No command ran: an audit is static. Warnings stop nothing; `--format json` lists them.'),
      ...(stopped ? [`To see one in full: agent-gate check --static --base ${stopped}~ --head ${stopped}`] : []),
    ],
  ];
  return `${blocks.flatMap((block) => (block.length > 0 ? block.join('\n') : [])).join('\n\n')}\n`;
}
