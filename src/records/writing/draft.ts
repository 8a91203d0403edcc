// A record on its way to the disk.
import { randomBytes } from 'node:crypto';
import { posix } from 'node:path';
import { version } from '../../../package.json';
import { canonical } from '../../model/digest.ts';
import { inFolder } from '../bundles.ts';
import type { Fields, ParsedRecord } from '../parsing/record.ts';
import type { Pin } from '../provenance/pins.ts';
import { pinFields, resourceFor } from '../provenance/sources.ts';
import { FORMAT_VERSION } from '../validation/fields.ts';
import { composeRecord, slugOf } from './compose.ts';

/** A file of the project with its pin, or a URL. */
export interface DraftSource extends Partial<Pin> {
  readonly place: string;
}

export interface Draft {
  readonly type: string;
  readonly title: string;
  readonly body?: string;
  readonly fields?: Fields;
  readonly sources?: readonly DraftSource[];
  /** Now, if left out. */
  readonly at?: Date;
}

/** Events are filed by month and sort by time; the rest is named for what it says. */
const DATED = new Map([
  ['Worklog', 'worklog'],
  ['Experience', 'experiences'],
  ['Handoff', 'handoffs'],
  ['Seal', 'seals'],
  ['Quarantine', 'quarantine'],
  ['Confirmation', 'confirmations'],
  ['Dismissal', 'dismissals'],
  ['Execution', 'executions'],
]);
const NAMED = new Map([
  ['WikiEntry', 'wiki'],
  ['AgentSkill', 'skills'],
  ['SkillProposal', 'proposals'],
  ['Decision', 'decisions'],
  ['Finding', 'findings'],
  ['Hypothesis', 'hypotheses'],
  ['Dataset', 'datasets'],
]);
const TIMES = ['id', 'generated', 'verified', 'timestamp', 'created_at', 'observed_at'];

/** The random end is what lets any number of branches and processes write at once. */
function newId(type: string, title: string, at: string): string {
  const name = [slugOf(title), randomBytes(4).toString('hex')].filter(Boolean).join('-');
  const dated = DATED.get(type);
  if (dated) return `${dated}/${at.slice(0, 7)}/${at.slice(0, 19).replace(/[-:]/g, '')}Z-${name}`;
  return NAMED.has(type) ? `${NAMED.get(type)}/${name}` : `records/${slugOf(type) || 'record'}-${name}`;
}

function sourceEntries({ sources = [] }: Draft, page: Pick<ParsedRecord, 'path' | 'bundle'>): Fields[] {
  const taken: string[] = [];
  return sources.map(({ place, ...pin }) => {
    const stem = slugOf(posix.parse(place).name.replace(/^\d{8}T\d{6}Z-|-[0-9a-f]{8}$/g, '')) || 'source';
    const earlier = taken.filter((other) => other === stem).length;
    taken.push(stem);
    return {
      id: earlier > 0 ? `${stem}_${earlier + 1}` : stem,
      resource: pin.sha256 ? resourceFor(page, place) : place,
      ...pinFields(pin),
    };
  });
}

export function renderDraft(draft: Draft, bundle: string): { readonly path: string; readonly text: string } {
  const { type, title, body } = draft;
  const at = (draft.at ?? new Date()).toISOString();
  const id = newId(type, title, at);
  const path = inFolder(bundle, `${id}.md`);
  const sources = sourceEntries(draft, { path, bundle });
  const fields = {
    type,
    id,
    title,
    ...draft.fields,
    sources: sources.length > 0 ? sources : undefined,
    generated: { by: `agent-gate/${version}`, at },
    agent_gate: FORMAT_VERSION,
  };
  const heading = `# ${title.replace(/[\\`*[\]<>]/g, '\\$&')}`;
  return { path, text: composeRecord(fields, body?.startsWith('# ') ? body : `${heading}\n\n${body ?? ''}`) };
}

/** Equal for two records that differ only in their ids and times. */
export function contentOf({ fields, body }: ParsedRecord): string {
  return canonical([Object.fromEntries(Object.entries(fields).filter(([name]) => !TIMES.includes(name))), body.trim()]);
}
