// Finds the `#[cfg(test)]` modules of a source file without parsing it.

const TOKEN = RegExp(
  [
    // The start of a test module.
    String.raw`#\[cfg\((?:all\()?test\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\S* )?mod (?<module>\w+)\s*\{`,
    // Comments, raw strings, strings and characters, in which a brace does not count.
    String.raw`//.*|/\*[^]*?(?:\*/|$)`,
    String.raw`\bb?r(?<fence>#*)"[^]*?(?:"\k<fence>|$)|"(?:[^"\\]+|\\[^])*"?|'(?:\\?.|\\u\{\w+\})'`,
    '[{}]',
  ].join('|'),
  'g',
);

/** The text of each `#[cfg(test)] mod NAME { … }`, by name. */
function testModules(source: string): Map<string, string> {
  const modules = new Map<string, string>();
  let open: { name: string; start: number; depth: number } | undefined;
  for (const { 0: token, index, groups } of source.matchAll(TOKEN)) {
    if (groups?.module) open ??= { name: groups.module, start: index, depth: 0 };
    if (!open) continue;
    if (token === '{' || groups?.module) open.depth++;
    if (token === '}') open.depth--;
    if (open.depth > 0) continue;
    // Inner modules may each have one of the same name.
    const key = modules.has(open.name) ? `${open.name} ${modules.size}` : open.name;
    modules.set(key, source.slice(open.start, index + 1));
    open = undefined;
  }
  return modules;
}

/** The source with its test modules blanked out. Every line stays where it was. */
export function withoutTests(source: string): string {
  let rest = source;
  for (const text of testModules(source).values()) rest = rest.replace(text, () => text.replace(/[^\n]+/g, ''));
  return rest;
}

/** The source `before`, with the test modules of `after` in place of its own. */
export function withLaterTests(before: string, after: string): string {
  const later = testModules(after);
  const earlier = testModules(before);
  let source = before;
  for (const [name, text] of earlier) source = source.replace(text, () => later.get(name) ?? '');
  const added = [...later].filter(([name]) => !earlier.has(name)).map(([, text]) => `\n${text}\n`);
  return source + added.join('');
}

/** The source `after`, with its test modules as `before` has them. */
export function withEarlierTests(before: string, after: string): string {
  const earlier = testModules(before);
  let source = after;
  for (const [name, text] of testModules(after)) source = source.replace(text, () => earlier.get(name) ?? text);
  return source;
}
