// Finds the names that a change to the source code replaces by others.
import { groupBy } from '../../model/collections.ts';
import type { Code } from './changed-file.ts';
import { NAME, type Renames } from './source-change.ts';

/** The lines that hold one of `names`, grouped by what they are without those. */
function linesByShape(lines: readonly string[], names: ReadonlySet<string>): Map<string, string[][]> {
  const found = lines.flatMap((line) => {
    const held = line.match(NAME)?.filter((name) => names.has(name)) ?? [];
    const shape = line.replace(NAME, (name) => (names.has(name) ? '\0' : name)).replace(/\s/g, '');
    return held.length > 0 ? { shape, held } : [];
  });
  return new Map(
    [...groupBy(found, ({ shape }) => shape)].map(([shape, group]) => [shape, group.map(({ held }) => held)]),
  );
}

/**
 * A name is renamed if a line is the same but for it, the old name was declared here and is gone, and the new one is
 * new.
 */
export function renamesIn(before: Code, after: Code): Renames {
  const gone = linesByShape(before.lines, new Set([...before.names].filter((name) => !after.names.has(name))));
  const come = linesByShape(after.lines, new Set([...after.names].filter((name) => !before.names.has(name))));
  // Each pair of lines with one shape gives an old name and the new name in its place.
  const candidates = [...gone].flatMap(([shape, lines]) => {
    const later = come.get(shape) ?? [];
    if (later.length !== lines.length) return [];
    const laterNames = later.flat();
    return lines.flat().map((name, index) => [name, laterNames[index] ?? name] as const);
  });
  const [wasDeclared, isDeclared] = [before, after].map(({ declared, members }) => new Set([...declared, ...members]));
  const renames = new Map<string, string>();
  const byCount = [...groupBy(candidates, (pair) => pair.join()).values()].sort((a, b) => b.length - a.length);
  for (const [old, now] of byCount.flatMap((same) => same.slice(0, 1))) {
    if (!renames.has(old) && wasDeclared?.has(old) && isDeclared?.delete(now)) renames.set(old, now);
  }
  return renames;
}
