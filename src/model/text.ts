export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** The first few items, and how many more there are. */
export function listSome(items: readonly string[], shown = 5): string {
  const rest = items.length - shown;
  return items.slice(0, shown).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

const MAX_TITLE_CHARACTERS = 120;

/** A goal may be a whole issue. Its title is its first line. */
export function titleOfGoal(goal: string): string {
  const [line = ''] = goal.trim().split('\n', 1);
  if (line.length <= MAX_TITLE_CHARACTERS) return line.trimEnd();
  return `${[...line.slice(0, 2 * MAX_TITLE_CHARACTERS)]
    .slice(0, MAX_TITLE_CHARACTERS - 1)
    .join('')
    .replace(/\s+\S*$/, '')}…`;
}

/** One word of a POSIX shell line. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** The end of a command's output, which is where runners sum up. */
export function lastLines(output: string, lines = 30, characters = 4000): string {
  return output.trimEnd().slice(-characters).split('\n').slice(-lines).join('\n');
}
