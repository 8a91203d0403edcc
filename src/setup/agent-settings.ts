// Our entries in the JSON file where an agent keeps a project's hooks.
import type { Agent } from '../agents/protocol.ts';
import { canonical, isMapping, sha256 } from '../model/digest.ts';
import { GateError } from '../model/error.ts';
import { appendChild, countComments, type JsonNode, memberOf, parseJson, removeChild } from './files/json-edit.ts';
import type { Managed } from './files/managed.ts';
import { hookCommand, LAUNCHER } from './hook-command.ts';

type Settings = NonNullable<Agent['settings']>;

/** The starts of the SHA-256 digests of the entries that earlier releases wrote. `upgrade` may replace those. */
const EARLIER_ENTRIES = [
  'f68c9892dcab83b9', // .claude/settings.json
  'fee519601f3a9a70', // .codex/hooks.json
  '695562e8952cc437', // .gemini/settings.json
  '6c4efab523835e8b', // .cursor/hooks.json
];

const isOurs = ({ value }: JsonNode): boolean =>
  JSON.stringify(value).replaceAll('\\"', '').includes(`${LAUNCHER} hook `);

function withoutOurs(path: string, text: string): string {
  const root = parseJson(path, text);
  const hooks = memberOf(root, 'hooks');
  const event = hooks?.children.find(isOurs);
  const entry = event?.children.find(isOurs);
  if (!hooks || !event || !entry) return text;
  const handlers = memberOf(entry, 'hooks');
  const handler = handlers?.children.find(isOurs);
  // From the inside out, the first that holds something else too. The user may have put a handler beside ours.
  const levels = [
    [handlers, handler],
    [event, entry],
    [hooks, event],
  ];
  const [parent = root, child = hooks] = levels.find(([holder]) => (holder?.children.length ?? 0) > 1) ?? [];
  return withoutOurs(path, removeChild(text, parent, child));
}

function withEntry(path: string, text: string, event: string, entry: object): string {
  const root = parseJson(path, text);
  const hooks = memberOf(root, 'hooks');
  const entries = memberOf(hooks, event);
  if (!isMapping(root.value) || (hooks && !isMapping(hooks.value)) || (entries && !Array.isArray(entries.value))) {
    throw new GateError(`${path} must be an object in which \`hooks.${event}\` is a list. Mend it, and try again.`);
  }
  if (entries) return appendChild(text, entries, entry);
  return hooks ? appendChild(text, hooks, [entry], event) : appendChild(text, root, { [event]: [entry] }, 'hooks');
}

export function settingsFile(name: string, title: string, settings: Settings, wanted: boolean): Managed {
  const { path, defaults = {} } = settings;
  const entries = settings.hooks(hookCommand(name, settings));
  /** Our entries in the file, as `canonical` writes them. Undefined if there are none. */
  const entriesIn = (text: string): string | undefined => {
    // A file that is not ours to mend must not stop `upgrade` or `uninstall`.
    if (!text.includes(LAUNCHER)) return undefined;
    const events = memberOf(parseJson(path, text), 'hooks')?.children.filter(isOurs) ?? [];
    const found = events.flatMap(({ key = '', children }) => children.filter(isOurs).map(({ value }) => [key, value]));
    const byEvent = Object.fromEntries(found);
    if (found.length === 0) return undefined;
    return canonical(Object.keys(byEvent).length === found.length ? byEvent : found);
  };
  const standing: Managed['standing'] = (text) => {
    const found = entriesIn(text);
    if (found === undefined) return 'absent';
    const isAsWritten =
      found === canonical(entries) || EARLIER_ENTRIES.some((start) => sha256(found).startsWith(start));
    const holdsComment = countComments(withoutOurs(path, text)) < countComments(text);
    return isAsWritten && !holdsComment ? 'intact' : 'edited';
  };
  return {
    path,
    purpose: `hooks for ${title}`,
    wanted,
    standing,
    install(current) {
      if (current !== undefined && standing(current) === 'intact' && entriesIn(current) === canonical(entries))
        return current;
      let text = current?.trim() ? withoutOurs(path, current) : '{}\n';
      for (const [key, value] of Object.entries(defaults)) {
        const root = parseJson(path, text);
        if (isMapping(root.value) && !memberOf(root, key)) text = appendChild(text, root, value, key);
      }
      return Object.entries(entries).reduce((edited, [event, entry]) => withEntry(path, edited, event, entry), text);
    },
    remove(current) {
      const text = withoutOurs(path, current);
      const isBare = !/\/[/*]/.test(text) && canonical(parseJson(path, text).value) === canonical(defaults);
      return isBare ? undefined : text;
    },
  };
}
