// The pre-commit framework. It passes on only the first ref of a push, so the gate takes pushes from git itself.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/files.ts';
import { capture } from '../../system/spawn.ts';
import type { Managed } from '../files/managed.ts';
import { dataOf, entry, valueAt } from '../files/yaml-entry.ts';
import { TRACKED_SHIMS } from './shims.ts';

export const PRE_COMMIT_CONFIG = '.pre-commit-config.yaml';
const ID = 'agent-gate';

function listAt(data: unknown, key: string): unknown[] {
  const list = valueAt(data, [key]);
  return Array.isArray(list) ? list : [];
}

const idsIn = (repo: unknown): unknown[] => listAt(repo, 'hooks').map((hook) => valueAt(hook, ['id']));

function localRepo(stage: string): unknown {
  const always = { always_run: true, pass_filenames: false, verbose: true };
  const hook = { id: ID, name: ID, entry: `sh ${TRACKED_SHIMS}/pre-commit`, language: 'system', stages: [stage] };
  return { repo: 'local', hooks: [{ ...hook, ...always }] };
}

/** Before 3.2 the stage was called `commit`; since 4.0 that name draws a warning. */
async function stageName(root: string): Promise<string> {
  const version = await capture(['pre-commit', '--version'], { cwd: root }).then(
    ({ stdout }) => stdout.toString(),
    // Where the framework is not installed, a current one is assumed.
    () => '',
  );
  return / ([12]\.|3\.[01]\.)/.test(version) ? 'commit' : 'pre-commit';
}

export async function preCommitFiles(root: string, wanted: boolean): Promise<Managed[]> {
  if (!existsSync(join(root, PRE_COMMIT_CONFIG))) return [];
  const place = (data: unknown): [string, number] => {
    const repos = listAt(data, 'repos');
    const index = repos.findIndex((repo) => idsIn(repo).includes(ID));
    return ['repos', index < 0 ? repos.length : index];
  };
  const ours = entry({
    path: PRE_COMMIT_CONFIG,
    purpose: 'runs the gate on commit',
    wanted,
    place,
    value: localRepo(await stageName(root)),
    variants: ['commit', 'pre-commit'].map(localRepo),
  });
  const standing: Managed['standing'] = (text) => {
    const found = ours.standing(text);
    if (found !== 'edited') return found;
    // The published hook, or an entry that holds other hooks too, is the user's.
    const data = dataOf(PRE_COMMIT_CONFIG, text);
    const repo = valueAt(data, place(data));
    return valueAt(repo, ['repo']) === 'local' && idsIn(repo).length === 1 ? found : 'theirs';
  };
  return [{ ...ours, standing }];
}

/** What makes the framework run the gate alone. */
export function preCommitAlone(root: string): NodeJS.ProcessEnv {
  const data = dataOf(PRE_COMMIT_CONFIG, readText(join(root, PRE_COMMIT_CONFIG)) ?? '');
  const others = listAt(data, 'repos').flatMap(idsIn);
  return { SKIP: [process.env.SKIP ?? [], ...others.filter((id) => !`${id}`.startsWith(ID))].join() };
}
