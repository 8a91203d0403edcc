type Section = Record<string, string>;

const HEADING = /^\[([^\]]+)\]/;
const SEPARATOR = /[=:]/;

/**
 * Reads INI and properties files. A line that is indented further than the key above it continues that key's value.
 * Keys before the first heading are in the section ''.
 */
export function parseIni(text: string): Record<string, Section> {
  const sections: Record<string, Section> = Object.create(null);
  let section: Section = Object.create(null);
  sections[''] = section;
  let lastKey: { name: string; indent: number } | undefined;

  for (const line of text.split('\n')) {
    const content = line.trim();
    if (content === '' || content.startsWith('#') || content.startsWith(';')) continue;
    const indent = line.length - line.trimStart().length;
    const heading = HEADING.exec(content)?.[1];
    const separator = content.search(SEPARATOR);

    if (lastKey && indent > lastKey.indent) {
      section[lastKey.name] += `\n${content}`;
    } else if (heading) {
      section = sections[heading] ?? Object.create(null);
      sections[heading] = section;
      lastKey = undefined;
    } else if (separator > 0) {
      lastKey = { name: content.slice(0, separator).trim(), indent };
      section[lastKey.name] = content.slice(separator + 1).trim();
    }
  }
  return sections;
}
