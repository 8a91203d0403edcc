type Section = Record<string, string>;

/** Reads INI and properties files, with Python's indented continuation lines. Keys before any heading are under ''. */
export function parseIni(text: string): Record<string, Section> {
  let section: Section = Object.create(null);
  const sections: Record<string, Section> = Object.assign(Object.create(null), { '': section });
  let last: { key: string; indent: number } | undefined;
  for (const line of text.split('\n')) {
    const content = line.trim();
    if (/^([#;]|$)/.test(content)) continue;
    const indent = line.search(/\S/);
    const heading = /^\[([^\]]+)\]/.exec(content)?.[1];
    const split = content.search(/[=:]/);
    if (last && indent > last.indent) section[last.key] += `\n${content}`;
    else if (heading) {
      section = sections[heading] ?? Object.create(null);
      sections[heading] = section;
      last = undefined;
    } else if (split > 0) {
      last = { key: content.slice(0, split).trim(), indent };
      section[last.key] = content.slice(split + 1).trim();
    }
  }
  return sections;
}
