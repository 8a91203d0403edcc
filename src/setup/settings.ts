// Git settings of this clone. Each one that `init` makes is noted beside it, so that `uninstall` undoes only those.
import { fieldsOf, type Git } from '../git/client.ts';

const NOTED = 'agent-gate.added';

export interface Setting {
  readonly key: string;
  readonly value: string;
  readonly purpose: string;
}

export interface HooksPath {
  /** From this repository's own config. */
  readonly own?: string;
  /** From the user's or the system's. */
  readonly shared?: string;
}

export async function readHooksPath(git: Git): Promise<HooksPath> {
  const query = ['config', '--show-scope', '-z', '--type=path', '--get-all', 'core.hooksPath'];
  const fields = fieldsOf(await git(query, { answers: [1] }));
  const last = (scopes: RegExp): string | undefined =>
    fields.findLast((_, index) => index % 2 === 1 && scopes.test(fields[index - 1] ?? ''));
  return { own: last(/local|worktree/), shared: last(/system|global/) };
}

async function valuesOf(git: Git, key: string): Promise<string[]> {
  return fieldsOf(await git(['config', '--local', '-z', '--get-all', key], { answers: [1] }));
}

export async function isSet(git: Git, { key, value }: Omit<Setting, 'purpose'>): Promise<boolean> {
  return (await valuesOf(git, key)).at(-1) === value;
}

export async function makeSetting(git: Git, { key, value }: Setting): Promise<void> {
  const note = `${key}=${value}`;
  if (!(await valuesOf(git, NOTED)).includes(note)) await git(['config', '--local', '--add', NOTED, note]);
  await git(['config', '--local', '--replace-all', key, value]);
}

/** The settings that `init` made, and that nobody has changed since. */
export async function ownSettings(git: Git): Promise<Setting[]> {
  const settings: Setting[] = [];
  for (const note of await valuesOf(git, NOTED)) {
    const [, key = '', value = ''] = /^([^=]*)=(.*)/s.exec(note) ?? [];
    if (key && (await isSet(git, { key, value }))) settings.push({ key, value, purpose: '' });
  }
  return settings;
}

export async function undoSettings(git: Git, settings: readonly Setting[]): Promise<void> {
  for (const key of [...settings.map((setting) => setting.key), NOTED]) {
    await git(['config', '--local', '--unset-all', key], { answers: [5] });
  }
}
