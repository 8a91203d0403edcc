// Files of other tools through which the gate gets run. Only the part that concerns the gate counts, so that a
// dependency bump or another job in the same file stays silent.
import { canonical, isMapping } from '../model/digest.ts';

interface Wiring {
  readonly pattern: RegExp;
  readonly role: string;
  /** Picks the part that concerns the gate out of the parsed file. Without it the whole text counts. */
  readonly part?: (data: Record<string, unknown>) => unknown;
  readonly lines?: true;
}

const MENTION = /agent-gate/i;
const mentions = (value: unknown): boolean => MENTION.test(JSON.stringify(value) ?? '');

/** Drops the members of the named collections that do not mention the gate, at any depth. */
function prune(data: unknown, collections: readonly string[], isCollection = false): unknown {
  if (Array.isArray(data))
    return data.filter((item) => !isCollection || mentions(item)).map((item) => prune(item, collections));
  if (!isMapping(data)) return data;
  const kept = Object.entries(data).filter((entry) => !isCollection || mentions(entry));
  const pruned = kept.map(([key, value]) => [key, prune(value, collections, collections.includes(key))] as const);
  return Object.fromEntries(pruned.filter(([key, value]) => !collections.includes(key) || mentions(value)));
}

function workflow({ name: _, 'run-name': __, jobs, ...settings }: Record<string, unknown>): unknown {
  const all = Object.entries(isMapping(jobs) ? jobs : {});
  const gates = all.filter(mentions);
  // A job that sums up the gate's jobs may be the required check.
  const needing = ([, job]: [string, unknown]): boolean =>
    isMapping(job) && job.if !== undefined && gates.some(([id]) => [job.needs].flat().includes(id));
  const text = canonical({ ...settings, jobs: Object.fromEntries([...gates, ...all.filter(needing)]) });
  return text.replace(/"uses":"([^"@]+)@[^"]*"/g, (use, action: string) => (MENTION.test(action) ? use : action));
}

function lefthook(data: Record<string, unknown>): unknown {
  const kept = Object.entries(data).filter(
    (entry) => mentions(entry) || /^(extends|remotes|rc|source_dir)$/.test(entry[0]),
  );
  return prune(Object.fromEntries(kept), ['jobs', 'commands', 'scripts']);
}

function agentSettings({ hooks, disableAllHooks, hooksConfig }: Record<string, unknown>): unknown {
  const events = Object.entries(isMapping(hooks) ? hooks : {}).filter(mentions);
  const ours = events.map(([event, handlers]) => [event, [handlers].flat().filter(mentions)]);
  return { hooks: Object.fromEntries(ours), disableAllHooks, hooksConfig };
}

const HOOK = 'a hook that runs the gate';
const WIRING: readonly Wiring[] = [
  { pattern: /^\.github\/workflows\/[^/]+\.ya?ml$/, role: 'a workflow that runs the gate', part: workflow },
  { pattern: /^(\.config\/)?\.?lefthook(-local)?\.(ya?ml|jsonc?)$/, role: HOOK, part: lefthook },
  {
    pattern: /^\.pre-commit-config\.ya?ml$/,
    role: HOOK,
    part: ({ repos, default_install_hook_types }) => prune({ repos, default_install_hook_types }, ['repos', 'hooks']),
  },
  {
    pattern:
      /^\.(claude|gemini)\/settings(\.local)?\.json$|^\.(codex|cursor)\/hooks\.json$|^\.github\/hooks\/[^/]+\.json$/,
    role: HOOK,
    part: agentSettings,
  },
  {
    pattern:
      /(^|\/)(\.husky|\.lefthook|\.?githooks|\.?git-hooks|\.opencode\/plugins)\/|^(\.config\/)?\.?lefthook\.toml$/,
    role: HOOK,
  },
  { pattern: /^(\.github\/|docs\/)?CODEOWNERS$/, role: "where the gate's files get their owners", lines: true },
];

export function integrationFor(path: string): Wiring | undefined {
  return WIRING.find(({ pattern }) => pattern.test(path));
}

/** What of `text` decides how the gate runs. `parse` gives nothing for a file that is not sound. */
export function gateSettingsIn(
  integration: Wiring,
  text: string | undefined,
  parse: (text: string) => unknown,
): string {
  if (text === undefined || !MENTION.test(text)) return '';
  if (integration.lines)
    return text
      .split('\n')
      .filter((line) => MENTION.test(line) && !line.startsWith('#'))
      .join('\n');
  const data = integration.part && parse(text);
  if (!integration.part || !isMapping(data)) return text.replace(/^\s*(#(?!!).*)?(\n|$)/gm, '');
  const part = canonical(integration.part(data));
  return MENTION.test(part) ? part : '';
}
