// One page that needs nothing else: no script, no font, no request.

import { APPROVE_COMMAND, WAIVE_COMMAND } from '../../model/approval.ts';
import type { Overview } from '../../model/overview.ts';
import type { Report, Verdict } from '../../model/report.ts';
import { count } from '../../model/text.ts';
import { codeLegend, needsApproval } from '../approval.ts';
import { splitOffHandoffs } from '../cleared.ts';
import { evidenceSentences } from '../evidence.ts';
import { reportFor } from '../reader.ts';
import { termLines } from '../terms.ts';
import { graphPart } from './graph.ts';
import { filesPart, findingsPart, tasksPart } from './judgement.ts';
import { badge, html, Markup, sentence, type Tone } from './markup.ts';
import style from './page.css?raw';
import { timelinePart } from './timeline.ts';

const VERDICTS: Record<Verdict, readonly [Tone, string]> = {
  pass: ['good', 'Pass'],
  fail: ['bad', 'Fail'],
  review: ['ask', 'Needs review'],
  error: ['bad', 'Could not judge'],
};

type Section = readonly [title: string, amount: number, content: Markup];

function waysToAccept(report: Report): Markup | false {
  const { waiver, approval, contracts } = report;
  if (waiver) return html`<p class="quiet">A person waives with: <code>${WAIVE_COMMAND} ${waiver} REASON</code></p>`;
  const terms = contracts.flatMap(termLines).join('\n');
  if (approval.length === 0) return false;
  const how = html`<p class="quiet">A person approves with: <code>${APPROVE_COMMAND} ${approval.join(' ')}</code></p>
${codeLegend(report).map((line) => html`<p class="quiet">${line}</p>`)}
${terms !== '' && html`<figure class="output"><figcaption>That approves these terms</figcaption><pre>${terms}</pre></figure>`}`;
  return needsApproval(report)
    ? how
    : html`<details><summary>The contract needs no approval here</summary>${how}</details>`;
}

function banner(report: Report): Markup {
  const { verdict, done, mode, change, next, notes } = report;
  const [tone, word] = VERDICTS[verdict];
  const what = change && `${change.branch ?? 'The change'} against ${change.base}, ${count(change.files, 'file')}`;
  return html`<header class="card ${tone}">
<p class="quiet">agent-gate · ${what} · tree <code>${change?.tree.slice(0, 12)}</code></p>
<h1>${word}${done && ': the work is done'}${mode === 'observe' && verdict !== 'pass' && ' (observe mode: not enforced)'}</h1>
${splitOffHandoffs(report.findings).handoffs.map(({ message }) => html`<p>${badge('warn', 'task.blocked')} ${message}</p>`)}
${report.evidence && html`<p>${sentence(evidenceSentences(report.evidence).join(' '))}</p>`}
<p>${sentence(next)}</p>
${notes.map((note) => html`<p class="quiet">${sentence(note)}</p>`)}
${waysToAccept(report)}
</header>`;
}

function sectionsOf(overview: Overview): Section[] {
  const { report, files, worklog, graph } = overview;
  const sections: Section[] = [
    ['Tasks', report.tasks.length, tasksPart(overview)],
    ['Findings', report.findings.length, findingsPart(report)],
    ['Files', files.length, filesPart(files)],
  ];
  // A team that keeps no records never meets them.
  if (worklog.length > 0) sections.push(['Worklog', worklog.length, timelinePart(worklog)]);
  const resting = new Set([
    ...graph.edges.map(({ to }) => to),
    ...graph.records.flatMap((one) => (one.stale ? one.path : [])),
  ]);
  if (resting.size > 0) sections.push(['Provenance', resting.size, graphPart(graph)]);
  return sections;
}

export function formatPage(overview: Overview): string {
  const report = reportFor('person', overview.report);
  const sections = sectionsOf({ ...overview, report });
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${VERDICTS[report.verdict][1]} · ${report.change?.branch ?? 'change'} · agent-gate</title>
<style>${new Markup(style)}</style>
</head>
<body>
${banner(report)}
<nav>${sections.map(([title, amount]) => html`<a href="#${title.toLowerCase()}">${title} <span class="quiet">${amount}</span></a>`)}</nav>
<main>${sections.map(([title, , content]) => html`<section id="${title.toLowerCase()}"><h2>${title}</h2>${content}</section>`)}</main>
</body>
</html>
`.text;
}
