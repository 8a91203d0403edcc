// SARIF 2.1.0, within what GitHub's code scanning accepts.

import { version } from '../../package.json';
import { digestOf } from '../model/digest.ts';
import type { Finding } from '../model/finding.ts';
import { CONFIG_FILE } from '../model/layout.ts';
import type { Report } from '../model/report.ts';
import { waivedAndExcused } from './cleared.ts';
import { evidenceSentences } from './evidence.ts';
import { formatJson } from './json.ts';
import { urlPath } from './markdown.ts';
import { cut } from './markdown-text.ts';
import { reportFor } from './reader.ts';

const LEVELS = { error: 'error', review: 'warning', warning: 'note' } as const;
/** Code scanning refuses a run with more. */
const MOST_RESULTS = 25_000;

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function message(text: string): { text: string } {
  return {
    text: cut(text, 4000)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}

function result(finding: Finding, rules: readonly string[]): object {
  const { rule, level, path, line = 1, test } = finding;
  return {
    ruleId: rule,
    ruleIndex: rules.indexOf(rule),
    level: LEVELS[level],
    message: message(`${finding.message} ${finding.remedy}`),
    // Code scanning refuses a result without a place, so one about the whole change points at the policy.
    locations: [
      { physicalLocation: { artifactLocation: { uri: urlPath(path ?? CONFIG_FILE) }, region: { startLine: line } } },
    ],
    partialFingerprints: { 'agentGate/v1': digestOf({ rule, path, test }) },
    properties: { level },
  };
}

export function formatSarif(report: Report): string {
  const { findings, notes, error, verdict, done, evidence } = reportFor('person', report);
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const lost = findings.length - MOST_RESULTS;
  const remarks = [
    ...evidenceSentences(evidence),
    ...waivedAndExcused(report).map(
      ({ heading, findings: some }) => `${heading}. ${some.map((one) => one.message).join(' ')}`,
    ),
    ...notes,
    ...(lost > 0 ? [`${lost} more findings are left out.`] : []),
  ];
  const notifications = [
    ...(error ? [{ level: 'error', message: message(error.message) }] : []),
    ...remarks.map((note) => ({ level: 'note', message: message(note) })),
  ];
  const run = {
    tool: { driver: { name: 'agent-gate', semanticVersion: version, rules: rules.map((id) => ({ id })) } },
    invocations: [{ executionSuccessful: !error, toolExecutionNotifications: notifications }],
    // An empty list would say that the change was judged and found clean.
    results: error ? undefined : findings.slice(0, MOST_RESULTS).map((finding) => result(finding, rules)),
    properties: { verdict, done, evidence },
  };
  return formatJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
