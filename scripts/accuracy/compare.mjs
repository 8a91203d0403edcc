// Compares an audit with the stored labels, and with an earlier audit. No I/O.

export const LABELS = ['useful', 'routine', 'wrong'];

const isStopped = ({ verdict }) => verdict === 'fail' || verdict === 'review';

/** The rules that stop a commit, as the label files list them. */
function stoppingRules({ findings }) {
  const rules = findings.filter(({ level }) => level !== 'warning').map(({ rule }) => rule);
  return [...new Set(rules)].sort();
}

function differenceFromLabel(commit, stop) {
  if (commit.verdict === 'error') return `could not be judged: ${commit.error.message}`;
  if (!isStopped(commit)) return stop && `is no longer stopped. It was ${stop.label}: ${stop.cause}`;
  const rules = stoppingRules(commit).join(', ');
  if (!stop) return `is now stopped by ${rules}, and has no label`;
  const labelledRules = stop.rules.join(', ');
  return rules === labelledRules ? undefined : `is now stopped by ${rules}, not by ${labelledRules}`;
}

/** Counts the stops by label, and says of each commit whose outcome differs from its label how it does. */
export function compareWithLabels(audit, project) {
  const stops = new Map(project.stops.map((stop) => [stop.commit, stop]));
  const counts = { commits: audit.commits.length, stopped: 0, useful: 0, routine: 0, wrong: 0 };
  const differences = [];
  for (const commit of audit.commits) {
    const stop = stops.get(commit.commit);
    if (isStopped(commit)) counts.stopped++;
    if (isStopped(commit) && stop) counts[stop.label]++;
    const difference = differenceFromLabel(commit, stop);
    if (difference) differences.push(`${commit.commit.slice(0, 8)} ${difference}`);
  }
  return { counts, differences };
}

function findingLines(audit) {
  return audit.commits.flatMap(({ commit, findings }) =>
    findings.map(({ level, rule, path, line, message }) => {
      const place = line ? `${path}:${line}` : path;
      return `${commit.slice(0, 8)} ${level} ${rule} ${place} ${message}`;
    }),
  );
}

/** The findings, warnings included, that only one of two audits has: `-` for the earlier one, `+` for the later. */
export function compareFindings(earlier, later) {
  const before = new Set(findingLines(earlier));
  const after = new Set(findingLines(later));
  const lost = [...before].filter((line) => !after.has(line));
  const gained = [...after].filter((line) => !before.has(line));
  return [...lost.map((line) => `- ${line}`), ...gained.map((line) => `+ ${line}`)];
}
