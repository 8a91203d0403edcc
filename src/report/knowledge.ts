import type {
  Graph,
  Pruning,
  Recall,
  RecordTrust,
  Retraction,
  SealCheck,
  Staleness,
  Written,
} from '../model/knowledge.ts';
import { count } from '../model/text.ts';
import { oneLine } from './plain.ts';

export function plainLines(lines: readonly string[]): string {
  return lines.map((line) => `${oneLine(line)}\n`).join('');
}

export function formatWritten({ path, redacted, notes }: Written): string {
  return plainLines([
    `Wrote ${path}`,
    ...(redacted > 0 ? [`Redacted ${count(redacted, 'credential')}.`] : []),
    ...notes,
  ]);
}

function whyStale({ cause, reason, origin, hops }: Staleness): string {
  const whatHappened = {
    changed: 'changed',
    missing: 'is gone',
    expired: 'is past its stale_after',
    retracted: `is ${reason}`,
  };
  const what = whatHappened[cause];
  if (hops > 1) return `${origin} ${what}, ${hops} hops away`;
  return `${cause === 'expired' ? 'it' : origin} ${what}`;
}

function retractionLine({ reason, by }: Retraction): string {
  if (reason === 'seal-broken') return `SEAL BROKEN: it has changed since it was sealed by ${by}.`;
  return `${reason.toUpperCase()}${by ? ` by ${by}.` : ': do not rely on it.'}`;
}

/** One word for a record that is retracted, stale or contradicted. */
export function markOf({ retracted, stale, contradictedBy }: RecordTrust): string | undefined {
  return retracted?.reason ?? (stale && 'stale') ?? (contradictedBy && 'contradicted');
}

export function standingLines(trust: RecordTrust): string[] {
  const { title, type, tier, stability, path, stale, retracted, contradictedBy = [] } = trust;
  return [
    `${title} (${type}, ${tier}, stability ${stability})`,
    `  ${path}`,
    ...(retracted ? [`  ${retractionLine(retracted)}`] : []),
    ...(stale ? [`  STALE: ${whyStale(stale)}.`] : []),
    ...contradictedBy.map((other) => `  CONTRADICTED by ${other}.`),
  ];
}

export function formatRecall({ results, omitted }: Recall): string {
  const blocks = results.flatMap((result) => [
    ...standingLines(result),
    ...result.excerpt
      .split('\n')
      .filter(Boolean)
      .map((line) => `  ${line}`),
    '',
  ]);
  if (results.length === 0) return 'No record matches.\n';
  return plainLines(omitted > 0 ? [...blocks, `${omitted} more did not fit the budget.`] : blocks.slice(0, -1));
}

export function formatStale(records: readonly RecordTrust[]): string {
  if (records.length === 0) return 'No record has gone out of date.\n';
  const advice = 'Correct each or, if it still holds, run `agent-gate knowledge confirm RECORD`.';
  return plainLines([...records.flatMap(standingLines), '', `${count(records.length, 'record')} stale. ${advice}`]);
}

export function formatSealCheck({ verdict, seals, members, unsealed, faults }: SealCheck): string {
  const lines = faults.map(
    ({ path, fault, seal }) => `✗ ${fault}  ${path}${seal === path ? '' : ` (sealed by ${seal})`}`,
  );
  const tally = `${count(members, 'record')} under ${count(seals, 'seal')}, ${unsealed} not sealed.`;
  return plainLines([
    ...lines,
    verdict === 'pass' ? `PASS  ${tally}` : `FAIL  ${tally} Restore the files from git's history.`,
  ]);
}

function duplicateLine({ path, of, similarity, retired, keptBecause }: Pruning['duplicates'][number]): string {
  const line = `${retired ? 'retired' : 'duplicate'}  ${path}: ${Math.round(similarity * 100)}% like ${of}`;
  return keptBecause ? `${line}; kept, since ${keptBecause}` : line;
}

export function formatPruning({ duplicates, dead }: Pruning): string {
  const lines = [...duplicates.map(duplicateLine), ...dead.map(({ path, reason }) => `dead  ${path}: ${reason}`)];
  return plainLines(lines.length > 0 ? [...lines, 'Nothing was deleted.'] : ['Nothing to prune.']);
}

/** Mermaid reads `#code;` as a character, and everything else in a label as markup. */
function label(text: string): string {
  return `"${text.replace(/\s+/g, ' ').replace(/[^\p{L}\p{N}\p{M} ./,_()'-]/gu, (mark) => `#${mark.codePointAt(0)};`)}"`;
}

export function formatMermaid({ records, files, edges }: Graph): string {
  const ids = new Map([...files, ...records].map(({ path }, index) => [path, `n${index}`]));
  const marked = (text: string, mark?: string): string => label(mark ? `${text} (${mark})` : text);
  const lines = [
    ...files.map(({ path, state }) =>
      state === 'current' ? `${ids.get(path)}[/${label(path)}/]` : `${ids.get(path)}[/${marked(path, state)}/]:::stale`,
    ),
    ...records.map((record) => {
      const mark = markOf(record);
      return `${ids.get(record.path)}[${marked(record.title, mark)}]${mark ? ':::stale' : ''}`;
    }),
    ...edges.map(({ from, to, stale }) => `${ids.get(from)} ${stale ? '-.->' : '-->'} ${ids.get(to)}`),
    'classDef stale stroke:#cf222e,stroke-width:2px,stroke-dasharray:4',
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
