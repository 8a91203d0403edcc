import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { linesOf } from '../../git/client.ts';
import type { DoctorResult } from '../../model/doctor-result.ts';
import type { Progress } from '../../model/progress.ts';
import { listSome } from '../../model/text.ts';
import { foldersWithoutStubs, ignoredFiles, isUnfinished } from '../init.ts';
import type { Survey } from '../installation.ts';
import { refreshes } from '../upgrade.ts';
import { type Firing, fireCommit, fireInNewWorktree, firePush } from './trigger-hook.ts';

const INIT = 'Run `agent-gate init`. It keeps the hooks that are there.';
const SWITCHES = [
  ['HUSKY', /^0$/],
  ['LEFTHOOK', /^(0|false)$/],
  ['LEFTHOOK_EXCLUDE', /\bagent-gate\b/],
  ['SKIP', /\bagent-gate\b/],
] as const;

async function remedyFor(found: Survey, { outcome, output }: Firing): Promise<string> {
  const off = SWITCHES.find(([name, value]) => value.test(process.env[name] ?? ''))?.[0];
  if (off) return `${off}=${process.env[off]} in your environment switches the hook off. Unset it.`;
  if (found.hooks.obstacle) return found.hooks.obstacle.message;
  if (await isUnfinished(found)) return INIT;
  const own = { ...found, files: found.hooks.files };
  if (refreshes(own).length > 0) return 'Run `agent-gate upgrade --force` to restore the hooks.';
  if (outcome === 'ignored')
    return "Let the gate's exit code end the hook: look for `|| true`, `&` or a pipe around it.";
  if (found.hooks.caveat) return found.hooks.caveat;
  if ((await ignoredFiles(own)).length > 0) return "Git ignores some of the hooks' files. Add them with `git add -f`.";
  if (output) return 'Mend what the hook complains of.';
  const suspects = {
    husky: 'an `exit` above the gate in the hook, or HUSKY=0 in ~/.config/husky/init.sh',
    lefthook: 'a `skip` or `only` in the lefthook settings, lefthook-local included',
    'pre-commit': 'a `stages` setting that leaves the gate out',
    git: 'an `exit` above the gate in the hook, or a hook that git ignores',
  };
  return `Run \`agent-gate init\`. If that changes nothing, look for ${suspects[found.hooks.manager]}.`;
}

async function proofOf(found: Survey, id: string, action: string, firing: Firing): Promise<DoctorResult> {
  if (firing.outcome === 'stopped') return { id, status: 'ok', message: `${action} asks the gate, and obeys it.` };
  const fault = firing.outcome === 'ignored' ? 'goes on after the gate has refused it' : 'never reaches the gate';
  const message = `${action} ${fault}.${firing.output && ` The hooks said:\n${firing.output}`}`;
  return { id, status: 'failed', message, remedy: await remedyFor(found, firing) };
}

async function provePath(found: Survey, commit: Firing): Promise<DoctorResult> {
  const id = 'hooks.path';
  const args = ['config', '--show-scope', '--get', 'core.hooksPath'];
  const [scope, path] = linesOf(await found.git(args, { answers: [1] }))[0]?.split('\t') ?? [];
  if (scope === undefined) return { id, status: 'ok', message: 'Nothing has set core.hooksPath.' };
  const isTaken = scope === 'command' || found.hooks.obstacle || (await isUnfinished(found));
  if (commit.outcome !== 'unreached' || !isTaken) return { id, status: 'ok', message: `core.hooksPath is ${path}.` };
  return {
    id,
    status: 'failed',
    message: `Git's ${scope} settings point core.hooksPath at ${path}, where nothing calls the gate.`,
    remedy: scope === 'command' ? 'Unset the GIT_CONFIG_ variables that set it.' : await remedyFor(found, commit),
  };
}

async function proveWorktrees(found: Survey): Promise<DoctorResult> {
  const id = 'hooks.worktree';
  const proof = await proofOf(found, id, '`git commit` in a new worktree', await fireInNewWorktree(found));
  const unguarded = (await foldersWithoutStubs(found)).filter((folder) => existsSync(join(folder, 'pre-commit')));
  if (proof.status !== 'ok' || unguarded.length === 0) return proof;
  const message = `Git runs none of the hooks in ${listSome(unguarded, 3)}, as husky's stubs are missing there.`;
  return { id, status: 'failed', message, remedy: 'Run `agent-gate init --local`.' };
}

export async function proveHooks(found: Survey, progress: Progress): Promise<DoctorResult[]> {
  const finish = progress('Trying the hooks');
  const commit = await fireCommit(found, found.site.root);
  const proofs = [
    await provePath(found, commit),
    await proofOf(found, 'hooks.commit', '`git commit`', commit),
    await proofOf(found, 'hooks.push', '`git push`', await firePush(found)),
    await proveWorktrees(found),
  ];
  finish(true);
  return proofs;
}
