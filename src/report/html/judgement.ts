// The parts of the page that come from the verdict.
import { stripVTControlCharacters } from 'node:util';
import type { Finding } from '../../model/finding.ts';
import type { Overview, PlacedFile } from '../../model/overview.ts';
import type { CommandReport, Report, TaskReport } from '../../model/report.ts';
import { titleOfGoal } from '../../model/text.ts';
import { trustLabel } from '../approval.ts';
import { type ClearedGroup, waivedAndExcused } from '../cleared.ts';
import { diffOf } from '../line-diff.ts';
import { describeRun, placeOf } from '../text.ts';
import { badge, html, type Markup, rest, sentence, type Tone } from './markup.ts';

const SHOWN_FINDINGS = 300;
const SHOWN_FILES = 2000;
const LEVELS: Record<Finding['level'], Tone> = { error: 'bad', review: 'ask', warning: 'warn' };
const STATUSES: Record<TaskReport['status'], Tone> = { done: 'good', failed: 'bad', pending: 'quiet' };
/** In the order that the files are listed. */
const PLACES: Record<PlacedFile['place'], readonly [Tone, string]> = {
  outside: ['bad', 'outside the scope'],
  inside: ['good', 'in scope'],
  test: ['quiet', 'test file'],
  free: ['quiet', 'no contract'],
  exempt: ['quiet', 'needs no scope'],
};

function runs(commands: readonly CommandReport[]): Markup {
  return html`<ul class="plain">${commands.map((run) => html`<li><code>${describeRun(run)}</code></li>`)}</ul>`;
}

function taskCard(task: TaskReport, { report, taskDetails }: Overview): Markup {
  const { scope = [], verify } =
    taskDetails.find(({ contract, id }) => contract === task.contract && id === task.id) ?? {};
  const evidence = report.commands.filter(({ tasks }) => tasks.includes(task.id));
  const against = new Set(report.findings.filter(({ tasks }) => tasks?.includes(task.id)).map(({ rule }) => rule));
  return html`<article class="card ${STATUSES[task.status]}">
<h4>${badge(STATUSES[task.status], task.status)} ${task.id} ${task.desc}</h4>
<dl>
<dt>Scope</dt><dd>${scope.map((pattern) => html`<code>${pattern}</code> `)}</dd>
<dt>Verify</dt><dd><code>${verify}</code></dd>
<dt>Evidence</dt><dd>${evidence.length > 0 ? runs(evidence) : 'No command ran for this task.'}</dd>
${against.size > 0 && html`<dt>Findings</dt><dd>${[...against].join(', ')}</dd>`}
</dl></article>`;
}

export function tasksPart(overview: Overview): Markup {
  const { contracts, tasks, commands } = overview.report;
  const others = commands.filter((run) => run.tasks.length === 0);
  return html`${contracts.length === 0 && html`<p class="quiet">No contract governs this change.</p>`}
${contracts.map(
  (one) => html`<h3>${titleOfGoal(one.goal) || one.name}</h3>
<p class="quiet">Contract ${one.name}${trustLabel(one, overview.report)}</p>
${tasks.filter(({ contract }) => contract === one.name).map((task) => taskCard(task, overview))}`,
)}
${others.length > 0 && html`<h3>Commands for the whole change</h3>${runs(others)}`}`;
}

function diffFigure(finding: Finding): Markup | false {
  const lines = diffOf(finding).map(({ mark, text }) => {
    const line = `${mark} ${stripVTControlCharacters(text)}\n`;
    if (mark === ' ') return line;
    return mark === '-' ? html`<del>${line}</del>` : html`<ins>${line}</ins>`;
  });
  return (
    lines.length > 0 &&
    html`<figure class="output"><figcaption>Before and after</figcaption><pre>${lines}</pre></figure>`
  );
}

function findingCard(finding: Finding, tone: Tone, label: string): Markup {
  const { rule, message, output, remedy } = finding;
  const quote = (caption: string, text?: string): Markup | false =>
    !!text &&
    html`<figure class="${caption.toLowerCase()}"><figcaption>${caption}</figcaption><pre>${stripVTControlCharacters(text)}</pre></figure>`;
  return html`<article class="card ${tone}">
<h3>${badge(tone, label)} ${rule} <code>${placeOf(finding)}</code></h3>
<p>${sentence(message)}</p>
${diffFigure(finding)}
${quote('Output', output)}${tone !== 'good' && html`<p class="quiet">${sentence(remedy)}</p>`}</article>`;
}

function clearedCards({ heading, findings }: ClearedGroup): Markup {
  return html`<h3>${heading}</h3>${findings.slice(0, SHOWN_FINDINGS).map((one) => findingCard(one, 'good', 'accepted'))}
${rest(findings.length, SHOWN_FINDINGS, 'further accepted findings')}`;
}

export function findingsPart(report: Report): Markup {
  const { findings, approved } = report;
  const cleared = waivedAndExcused(report);
  if (findings.length + approved.length + cleared.length === 0)
    return html`<p class="quiet">There are no findings.</p>`;
  return html`${findings.slice(0, SHOWN_FINDINGS).map((one) => findingCard(one, LEVELS[one.level], one.level))}
${rest(findings.length, SHOWN_FINDINGS, 'further findings')}
${approved.slice(0, SHOWN_FINDINGS).map((one) => findingCard(one, 'good', `approved by ${one.by}`))}
${rest(approved.length, SHOWN_FINDINGS, 'further approved findings')}
${cleared.map(clearedCards)}`;
}

export function filesPart(files: readonly PlacedFile[]): Markup {
  if (files.length === 0) return html`<p class="quiet">No file changed.</p>`;
  const ordered = Object.keys(PLACES).flatMap((place) => files.filter((file) => file.place === place));
  const row = ({ path, verb, lines, place, tasks }: PlacedFile): Markup => {
    const [tone, label] = PLACES[place];
    return html`<tr><td><code>${path}</code>${verb !== 'changed' && html` <span class="quiet">${verb}</span>`}</td>
<td class="number">${lines}</td><td>${badge(tone, place === 'inside' ? `in ${tasks.join(', ')}` : label)}</td></tr>`;
  };
  return html`<table><thead><tr><th>File</th><th class="number">Lines</th><th>Scope</th></tr></thead>
<tbody>${ordered.slice(0, SHOWN_FILES).map(row)}</tbody></table>${rest(files.length, SHOWN_FILES, 'further files')}`;
}
