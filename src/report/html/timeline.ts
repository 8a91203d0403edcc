import type { WorkEntry } from '../../model/knowledge.ts';
import { badge, html, type Markup, rest, type Tone } from './markup.ts';

const SHOWN = 200;
const STATES: Record<string, Tone> = { done: 'good', blocked: 'bad', waiting: 'warn', 'in-review': 'ask' };

function item({ kind, at, task, state, summary, evidence, next }: WorkEntry): Markup {
  const tone = kind === 'handoff' ? 'bad' : (STATES[state] ?? 'quiet');
  return html`<li class="${tone}">
<p class="quiet"><time datetime="${at}">${at.slice(0, 16).replace('T', ' ')} UTC</time> · ${task}
${badge(tone, kind === 'handoff' ? 'handoff' : state)}</p>
<p>${summary}</p>
${evidence.map((line) => html`<p class="quiet">Evidence: ${line}</p>`)}
${next && html`<p class="quiet">Next: ${next}</p>`}</li>`;
}

export function timelinePart(worklog: readonly WorkEntry[]): Markup {
  return html`<p class="quiet">Newest first. These are the writers' own words; the verdict does not rest on them.</p>
<ol class="timeline">${worklog.slice(-SHOWN).reverse().map(item)}</ol>${rest(worklog.length, SHOWN, 'older entries')}`;
}
