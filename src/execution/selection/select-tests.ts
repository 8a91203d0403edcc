// Turns a command that runs some tests into one that runs the hidden files, with the user's other options kept.
import { parse, type Word } from 'unbash';
import { isMapping } from '../../model/digest.ts';
import { shellWord } from '../../model/text.ts';
import { SELECTORS, type Selector, type Target } from '../../vault/selectors.ts';

interface Edit {
  readonly pos: number;
  readonly end: number;
  readonly text: string;
}

/** The words of each simple command in a syntax tree. */
function commandsIn(node: unknown): Word[][] {
  if (Array.isArray(node)) return node.flatMap(commandsIn);
  if (!isMapping(node)) return [];
  if (node.type !== 'Command') return Object.values(node).flatMap(commandsIn);
  return [[node.name, node.args].flat().filter((word): word is Word => isMapping(word) && word.type === 'Word')];
}

/** The arguments that choose tests. */
function choosing(args: readonly Word[], { filters, switches, bare }: Selector): Word[] {
  let expected: 'filter' | 'value' | undefined;
  return args.filter(({ value }) => {
    const owed = expected;
    expected = undefined;
    if (owed === 'filter') return true;
    if (!value.startsWith('-')) return owed === undefined;
    const [, name = '', attached] = /^([^=]*)(=)?/.exec(value) ?? [];
    const dropped = filters.test(name) || switches.test(name);
    if (attached || name === '--' || switches.test(name) || bare.test(name)) return dropped;
    expected = dropped ? 'filter' : 'value';
    return dropped;
  });
}

function quoted(word: string): string {
  return process.platform === 'win32' ? `"${word}"` : shellWord(word);
}

function editsFor(words: readonly Word[], target: Target): Edit[] {
  const line = words.map(({ value }) => value.replace(/^.*[/\\]|\s|\.exe$/g, '') || '.').join(' ');
  for (const selector of SELECTORS) {
    const paths = target.paths.filter((path) => selector.files.test(path));
    const found = paths.length > 0 && selector.call.exec(line);
    if (!found || /^(echo|printf|which|(pip\S*|npm) install)\b/.test(line)) continue;
    const called = line.slice(0, found.index + found[0].length).split(' ').length;
    const end = words.at(selector.leads ? called - 1 : -1)?.end ?? 0;
    const text = selector.select({ ...target, paths }).map((word) => ` ${quoted(word)}`);
    const removals = choosing(words.slice(called), selector).map(({ pos, end }) => ({ pos: pos - 1, end, text: '' }));
    return [{ pos: end, end, text: text.join('') }, ...removals];
  }
  return [];
}

/** The same line, if it calls no runner that could run the target. */
export function aim(command: string, target: Target): string {
  const script = parse(command);
  const edits = commandsIn(script.errors?.length ? [] : script.commands).flatMap((words) => editsFor(words, target));
  return edits
    .sort((a, b) => b.pos - a.pos || b.end - a.end)
    .reduce((line, { pos, end, text }) => line.slice(0, pos) + text + line.slice(end), command);
}

/** A package.json whose scripts are aimed; nothing if none of them calls a runner. */
export function aimScripts(manifest: string, target: Target): string | undefined {
  let data: unknown;
  try {
    data = JSON.parse(manifest);
  } catch {
    // It stays as it is, and the package manager reports the fault when a script is run.
    return undefined;
  }
  if (!isMapping(data) || !isMapping(data.scripts)) return undefined;
  const before = Object.entries(data.scripts);
  const after = before.map(([name, script]) => [name, typeof script === 'string' ? aim(script, target) : script]);
  if (after.every(([, script], index) => script === before[index]?.[1])) return undefined;
  return `${JSON.stringify({ ...data, scripts: Object.fromEntries(after) }, null, 2)}\n`;
}
