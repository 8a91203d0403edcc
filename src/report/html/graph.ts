// The provenance graph as SVG: sources on the left, and each record to the right of what it rests on.
import type { Graph, RecordTrust } from '../../model/knowledge.ts';
import { markOf } from '../knowledge.ts';
import { badge, html, type Markup, rest } from './markup.ts';

const SHOWN = 150;
const [WIDTH, HEIGHT, COLUMN, ROW, CHARACTERS] = [230, 46, 280, 58, 30];
const CAUSES = { changed: 'changed', missing: 'is gone', expired: 'has expired', retracted: 'was retracted' };

interface Node {
  readonly path: string;
  readonly title: string;
  readonly detail: string;
  readonly stale: boolean;
}

interface Placed extends Node {
  readonly x: number;
  readonly y: number;
}

/** What has an edge, stale first, so that a cut keeps what matters. */
function nodesOf({ files, records, edges }: Graph): Node[] {
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const nodes = [
    ...files.map(({ path, state }) => ({
      path,
      title: path.length > CHARACTERS ? `…${path.slice(1 - CHARACTERS)}` : path,
      detail: state === 'current' ? 'file' : `file · ${state}`,
      stale: state !== 'current',
    })),
    ...records.map((record) => {
      const { path, title, type, stability } = record;
      const mark = markOf(record);
      return { path, title, detail: `${type} · ${stability.toFixed(2)}${mark ? ` · ${mark}` : ''}`, stale: !!mark };
    }),
  ];
  return nodes.filter(({ path }) => linked.has(path)).sort((a, b) => Number(b.stale) - Number(a.stale));
}

function layOut(nodes: readonly Node[], edges: Graph['edges']): Map<string, Placed> {
  const byPath = new Map(nodes.map((node) => [node.path, node]));
  const placed = new Map<string, Placed>();
  const entered = new Set<string>();
  const nextFree = new Map<number, number>();
  const place = (path: string): Placed | undefined => {
    const node = byPath.get(path);
    // A record that is entered twice before it is placed lies on a cycle.
    if (!node || entered.has(path)) return placed.get(path);
    entered.add(path);
    const sources = edges.filter(({ to }) => to === path).flatMap(({ from }) => place(from) ?? []);
    const x = Math.max(-COLUMN, ...sources.map((source) => source.x)) + COLUMN;
    const y = Math.max(nextFree.get(x) ?? 0, sources[0]?.y ?? 0);
    nextFree.set(x, y + ROW);
    return placed.set(path, { ...node, x, y }).get(path);
  };
  for (const { path } of nodes) place(path);
  return placed;
}

function clip(text: string): string {
  const characters = [...text];
  return characters.length > CHARACTERS ? `${characters.slice(0, CHARACTERS - 1).join('')}…` : text;
}

function drawing(placed: ReadonlyMap<string, Placed>, edges: Graph['edges']): Markup {
  const nodes = [...placed.values()];
  const width = Math.max(...nodes.map(({ x }) => x)) + WIDTH + 2;
  const height = Math.max(...nodes.map(({ y }) => y)) + HEIGHT + 2;
  const curves = edges.map(({ from, to, stale }) => {
    const [a, b] = [placed.get(from), placed.get(to)];
    if (!a || !b) return false;
    const [x1, y1, y2] = [a.x + WIDTH, a.y + HEIGHT / 2, b.y + HEIGHT / 2];
    // An edge that skips columns keeps to its source's row, and turns in the last gap.
    const [turn, middle] = [b.x - (COLUMN - WIDTH), b.x - (COLUMN - WIDTH) / 2];
    return html`<path class="${stale && 'stale'}" d="M${x1} ${y1}H${turn}C${middle} ${y1} ${middle} ${y2} ${b.x} ${y2}m-6 -4l6 4l-6 4"/>`;
  });
  const boxes = nodes.map(
    ({ path, title, detail, stale, x, y }) => html`<g class="${stale && 'stale'}" transform="translate(${x} ${y})">
<title>${title} (${path})</title><rect width="${WIDTH}" height="${HEIGHT}" rx="6"/>
<text x="10" y="19">${clip(title)}</text><text class="detail" x="10" y="36">${clip(detail)}</text></g>`,
  );
  return html`<div class="scroll" tabindex="0"><svg role="img" aria-label="Records and their sources" width="${width}" height="${height}" viewBox="-1 -1 ${width} ${height}">${curves}${boxes}</svg></div>`;
}

function staleItem({ title, path, stale, retracted }: RecordTrust): Markup | undefined {
  return (
    stale &&
    html`<li>${badge('warn', retracted?.reason ?? 'stale')} ${title} <span class="quiet">(<code>${path}</code>): <code>${stale.origin}</code> ${CAUSES[stale.cause]}.</span></li>`
  );
}

export function graphPart(graph: Graph): Markup {
  const nodes = nodesOf(graph);
  const stale = graph.records.filter((record) => record.stale);
  return html`<p class="quiet">An arrow leads from a source to a record that rests on it. The number is the record's stability.</p>
${nodes.length > 0 && drawing(layOut(nodes.slice(0, SHOWN), graph.edges), graph.edges)}
${rest(nodes.length, SHOWN, 'further records and files')}
<ul class="plain">${stale.slice(0, SHOWN).map(staleItem)}</ul>${rest(stale.length, SHOWN, 'further stale records')}`;
}
