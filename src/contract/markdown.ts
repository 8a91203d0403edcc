type Item = Record<string, string | string[]>;

const HEADING = /^(#{1,6})\s+(.*?)\s*#*$/;
const FIELD =
  /^\s*(?:[-*+]\s+)?\**(scope|verify|proof|test|check|severity|depends_on|depends on|public_api|report|timeout|type|kind)\**:\**\s*(.*)$/i;
const BULLET = /^\s*[-*+]\s+(.+)$/;
const LISTS = new Set(['scope', 'depends_on']);
const KEYS: Record<string, string> = { test: 'verify', type: 'kind', 'depends on': 'depends_on' };

function unquote(text: string): string {
  return text.trim().replace(/^`([^`]*)`$/, '$1');
}

/** Commas part the items, except inside the braces of a pattern. */
function split(text: string): string[] {
  const items = text.replace(/^\[(.*)\]$/, '$1').split(/,(?![^{]*\})/);
  return items.map((item) => unquote(item).replace(/^(["'])(.*)\1$/, '$2')).filter(Boolean);
}

function itemFor(heading: string): Item {
  const title = heading.replace(/\s*\(phase:[^)]*\)$/i, '');
  const [, id, desc] = /^([A-Za-z]+-?\d+)(?:\s+[-–—]\s+|[:.]\s+|$)(.*)$/.exec(title) ?? [];
  return id ? { id, ...(desc && { desc }) } : { desc: title };
}

/** Contract data from prose: each heading with `scope:`, `verify:` or `check:` lines below it is one item. Undefined if there is none. */
export function contractFromMarkdown(text: string): Record<string, unknown> | undefined {
  const sections: Item[] = [{}];
  let goal: string | undefined;
  let openList: string[] | undefined;
  let fenced = false;
  for (const line of text.split('\n')) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    if (fenced) continue;
    const [, hashes, heading] = HEADING.exec(line) ?? [];
    const [, word, value = ''] = FIELD.exec(line) ?? [];
    const bullet = BULLET.exec(line)?.[1];
    if (heading !== undefined) {
      if (hashes === '#') goal ??= heading;
      sections.push(itemFor(heading));
    }
    if (word) {
      const key = KEYS[word.toLowerCase()] ?? word.toLowerCase();
      const parsed = LISTS.has(key) ? split(value) : unquote(value);
      Object.assign(sections.at(-1) ?? {}, { [key]: parsed });
      openList = Array.isArray(parsed) && parsed.length === 0 ? parsed : undefined;
    } else if (bullet && openList) openList.push(...split(bullet));
    else if (line.trim()) openList = undefined;
  }

  const items = sections.filter((item) => item.scope || item.verify || item.check);
  if (items.length === 0) return undefined;
  const isConstraint = (item: Item): boolean => /^constraint$/i.test(`${item.kind}`) || (!item.scope && !!item.check);
  const numbered = (list: Item[], letter: string): Item[] =>
    list.map(({ kind: _, ...item }, index) => ({ id: `${letter}${index + 1}`, ...item }));
  const constraints = numbered(items.filter(isConstraint), 'C');
  const tasks = numbered(
    items.filter((item) => !isConstraint(item)),
    'T',
  );
  return { ...(goal && { goal }), tasks, ...(constraints.length > 0 && { constraints }) };
}
