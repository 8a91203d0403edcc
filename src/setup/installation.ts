import { existsSync } from 'node:fs';
import { type Git, gitClient, linesOf } from '../git/client.ts';
import { locate } from '../git/repository.ts';
import { requireRecentGit } from '../git/version.ts';
import { gitEnvironment } from '../system/environment.ts';
import { type Choices, configFile } from './config.ts';
import type { Managed, Site, Wishes } from './files/managed.ts';
import { type HookPlan, planHooks } from './hooks/plan.ts';
import { INTEGRATIONS } from './integrations.ts';

/** What init, upgrade, uninstall and doctor all start from. */
export interface Survey {
  readonly site: Site;
  readonly git: Git;
  readonly hooks: HookPlan;
  /** In an order that is safe to write in: nothing is called before it is there. */
  readonly files: readonly Managed[];
}

export async function survey(
  cwd: string,
  wishes: Wishes = {},
  choices: Choices = { mode: 'enforce' },
): Promise<Survey> {
  await requireRecentGit(cwd);
  const site = { ...(await locate(cwd)), wishes: { ...wishes, test: choices.test } };
  const git = gitClient(site.root, gitEnvironment());
  const hooks = await planHooks(site, git);
  const others = await Promise.all(INTEGRATIONS.map((integration) => integration.files(site)));
  return { site, git, hooks, files: [configFile(site.root, choices), ...hooks.files, ...others.flat()] };
}

/** The roots of all of the repository's working trees. */
export async function worktreesOf({ site, git }: Survey): Promise<string[]> {
  const listed = linesOf(await git(['worktree', 'list', '--porcelain'])).map(
    (line) => /^worktree (.*)/.exec(line)?.[1],
  );
  const roots = listed.flatMap((root) => (root && existsSync(`${root}/.git`) ? root : []));
  return [...new Set([site.root, ...roots])];
}
