// Our entries in the JSON file where an agent keeps a project's hooks.
import type { Agent } from '../agents/protocol.ts';
import { canonical, isMapping } from '../model/digest.ts';
import { GateError } from '../model/error.ts';
import { appendChild, countComments, type JsonNode, memberOf, parseJson, removeChild } from './files/json-edit.ts';
import type { Managed } from './files/managed.ts';

type Settings = NonNullable<Agent['settings']>;

const OURS = '/.agent-gate/hooks/run.sh';

/**
 * The launcher exits 2 where the gate is not installed. To an agent that means "refuse": every tool, the one that
 * would install the gate included, and every stop. Exit 1 is shown to the user and lets the work go on.
 */
export function hookCommand(name: string, settings?: Settings): string {
  const goHome = settings?.projectVariable ? `cd "\${${settings.projectVariable}:-.}" && ` : '';
  return `${goHome}sh "$(git rev-parse --show-toplevel)${OURS}" hook ${name} || exit 1`;
}

const isOurs = ({ value }: JsonNode): boolean => JSON.stringify(value).includes(`${OURS}\\" hook `);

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
  const standing: Managed['standing'] = (text) => {
    // A file that is not ours to mend must not stop `upgrade` or `uninstall`.
    if (!text.includes(OURS)) return 'absent';
    const events = memberOf(parseJson(path, text), 'hooks')?.children.filter(isOurs) ?? [];
    const found = events.flatMap(({ key = '', children }) => children.filter(isOurs).map(({ value }) => [key, value]));
    if (found.length === 0) return 'absent';
    const isAsWritten =
      found.length === Object.keys(entries).length && canonical(Object.fromEntries(found)) === canonical(entries);
    const holdsComment = countComments(withoutOurs(path, text)) < countComments(text);
    return isAsWritten && !holdsComment ? 'intact' : 'edited';
  };
  return {
    path,
    purpose: `hooks for ${title}`,
    wanted,
    standing,
    install(current) {
      if (current !== undefined && standing(current) === 'intact') return current;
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
