import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { onDisk } from '../contract/on-disk.ts';
import { requirePolicy } from '../contract/policy.ts';
import { Branches } from '../git/branches.ts';
import { linesOf } from '../git/client.ts';
import { withRepository } from '../git/repository.ts';
import { requireCheckedOut } from '../git/sparse.ts';
import { GateError } from '../model/error.ts';
import { CONFIG_FILE } from '../model/layout.ts';
import { listSome } from '../model/text.ts';
import { sweepDrafts } from '../system/atomic-write.ts';
import { pathWithin } from '../system/files.ts';
import { projectRoot } from '../system/project-root.ts';
import { detectAlwaysInScope } from './always-in-scope.ts';
import { type Choices, configText, hasConfig } from './config.ts';
import { planEdits, realPath, type Step, shownPath, standingOf, sweepManagedFolders } from './files/edits.ts';
import type { Wishes } from './files/managed.ts';
import { ACTION_FOLDER } from './github/action-copy.ts';
import { missingStubs, writeStubs } from './hooks/husky.ts';
import { gateSetting, isDependency } from './hooks/reach.ts';
import { type Survey, survey, worktreesOf } from './installation.ts';
import { INTEGRATIONS } from './integrations.ts';
import { notePolicy } from './own-policy.ts';
import { isSet, makeSetting, type Setting } from './settings.ts';
import { hookPaths, initPaths } from './tracked-paths.ts';

export interface InitRequest {
  readonly cwd: string;
  /** The script that is running. */
  readonly cli: string;
  readonly wishes: Wishes;
  readonly choices: Choices;
  /** Touch nothing that git tracks. */
  readonly local?: boolean;
}

/** What a command would do, and what its user should know afterwards. */
export interface Plan {
  readonly steps: readonly Step[];
  advice(): Promise<string[]> | string[];
}

/** The husky folders, in any worktree, whose hooks git does not run for want of stubs. */
export async function foldersWithoutStubs(found: Survey): Promise<string[]> {
  const { husky } = found.hooks;
  if (!husky) return [];
  return (await worktreesOf(found)).flatMap((root) => {
    const folder = join(root, husky);
    return missingStubs(folder).length > 0 && pathWithin(realPath(root), realPath(join(folder, '_'))) ? folder : [];
  });
}

async function stubSteps(found: Survey): Promise<Step[]> {
  return (await foldersWithoutStubs(found)).map((folder) => ({
    verb: 'create',
    target: shownPath(found.site, join(folder, '_')),
    purpose: "husky's stubs, which git ignores",
    take: () => writeStubs(folder),
  }));
}

function knowsBase({ site }: Survey): Promise<boolean> {
  return withRepository(site.root, async (repository) => {
    const branches = await Branches.read(repository);
    return /^(main|master)$/.test(branches.current ?? '') || Boolean(await branches.targetOf(branches.current));
  });
}

/** With no base branch every commit would be stopped. A lone branch is the base, unless a remote may hold others. */
async function baseSetting(found: Survey): Promise<Setting[]> {
  const { git } = found;
  if ((await knowsBase(found)) || linesOf(await git(['remote'])).length > 0) return [];
  const listed = await git(['for-each-ref', '--format=%(refname)', 'refs/heads']);
  const current = await git(['symbolic-ref', '--quiet', 'HEAD'], { answers: [1] });
  const [ref, ...others] = new Set([listed, current].flatMap(linesOf));
  if (!ref || others.length > 0) return [];
  return [{ key: 'init.defaultBranch', value: ref.slice('refs/heads/'.length), purpose: 'the base branch' }];
}

async function settingSteps(found: Survey, cli: string): Promise<Step[]> {
  const { site, git, hooks } = found;
  const steps: Step[] = [];
  for (const setting of [...gateSetting(site, cli), ...(await baseSetting(found)), ...hooks.settings]) {
    if (await isSet(git, setting)) continue;
    const purpose = `${setting.value}: ${setting.purpose}`;
    steps.push({ verb: 'set', target: setting.key, purpose, take: () => makeSetting(git, setting) });
  }
  return steps;
}

/** The tracked files of ours that git's ignore rules would keep out of a commit. */
export async function ignoredFiles({ site, git, files }: Survey): Promise<string[]> {
  const present = files.filter((file) => !isAbsolute(file.path) && /intact|edited/.test(standingOf(site, file)));
  const input = [...new Set(present.map(({ path }) => `${path}\n`))].join('');
  return linesOf(await git(['check-ignore', '--stdin'], { input, answers: [1, 128] }));
}

/** Whether `init` would add something to the hooks. */
export async function isUnfinished({ site, git, hooks }: Survey): Promise<boolean> {
  const settled = await Promise.all(hooks.settings.map((setting) => isSet(git, setting)));
  return settled.includes(false) || hooks.files.some((file) => file.wanted && standingOf(site, file) === 'absent');
}

async function adviceAfter(found: Survey, { choices }: InitRequest): Promise<string[]> {
  const { site } = found;
  const policy = await requirePolicy(onDisk(site.root));
  const ignored = await ignoredFiles(found);
  const notes = [
    !(await knowsBase(found)) &&
      'The hooks cannot tell the base branch, and will stop every commit until you run ' +
        '`git remote set-head origin --auto` or `git config init.defaultBranch BRANCH`.',
    found.hooks.caveat,
    !isDependency(site) &&
      "The hooks run the gate that each person has installed, as it is not one of the project's dependencies. " +
        (existsSync(join(site.root, ACTION_FOLDER))
          ? `Where they find none, they use the copy in ${ACTION_FOLDER}.`
          : 'Where they find none, they stop git, except in observe mode and in CI.'),
    /git|pre-commit/.test(found.hooks.manager) &&
      !found.hooks.files.some(({ path, wanted }) => wanted && path === 'package.json') &&
      'Git does not copy hooks, so each other clone needs `agent-gate init --local` once.',
    ignored.length > 0 && `Git ignores ${listSome(ignored)}. Add them with \`git add -f\`, or other clones go without.`,
    !policy.test && `No test command is known. Set \`test\` in ${CONFIG_FILE}, so that the gate runs your suite.`,
    policy.mode === 'observe' && `Observe mode stops nothing. To enforce, set \`mode: enforce\` in ${CONFIG_FILE}.`,
    choices.test &&
      choices.test !== policy.test &&
      `The policy was kept as it is. Set \`test\` in ${CONFIG_FILE} yourself.`,
    choices.mode === 'observe' &&
      policy.mode !== 'observe' &&
      `The policy was kept as it is. To observe, set \`mode: observe\` in ${CONFIG_FILE}.`,
  ];
  const others = await Promise.all(INTEGRATIONS.map((integration) => integration.advice?.(site) ?? []));
  return [...notes.filter((note) => typeof note === 'string'), ...others.flat()];
}

/** A clone's own hooks only lead on to the tracked ones. */
function requireAdopted({ site, hooks }: Survey): void {
  const tracked = hooks.files.filter(({ path, wanted }) => wanted && !isAbsolute(path));
  if (tracked.length === 0 || tracked.some((file) => standingOf(site, file) !== 'absent')) return;
  throw new GateError('This project has no hooks of the gate to turn on. Run `agent-gate init` without `--local`.');
}

function withPolicyNoted(found: Survey, step: Step, choices: Choices): Step {
  return { ...step, take: () => notePolicy(found, configText(choices)).then(step.take) };
}

/** Adds what is missing. What is already there, edited or not, stays as it is. */
export async function planInit(request: InitRequest): Promise<Plan> {
  const { cwd, cli, wishes, local } = request;
  const choices = { ...request.choices, alwaysInScope: local ? [] : detectAlwaysInScope(projectRoot(cwd)) };
  const found = await survey(cwd, wishes, choices);
  const { site, hooks } = found;
  if (hooks.obstacle) throw hooks.obstacle;
  if (local) await requireCheckedOut(site.root, hookPaths(found), 'The hooks cannot run, so nothing is checked.');
  else await requireCheckedOut(site.root, initPaths(found));
  if (local) requireAdopted(found);
  else
    await requirePolicy(
      hasConfig(site.root) ? onDisk(site.root) : { bytesUpTo: () => Buffer.from(configText(choices)) },
    );
  const files = found.files.filter(({ path }) => !local || isAbsolute(path));
  sweepManagedFolders(site, files);
  if (hooks.husky) sweepDrafts(join(site.root, hooks.husky, '_'));
  const edits = planEdits(site, files, (file, standing, text) =>
    file.wanted && standing === 'absent' ? file.install(text) : text,
  );
  // Where the gate is must be known before a hook looks for it, and git turns to the hooks last.
  const settings = await settingSteps(found, cli);
  const isSwitch = ({ target }: Step): boolean => target === 'core.hooksPath';
  return {
    steps: [
      ...settings.filter((step) => !isSwitch(step)),
      ...edits.map((step) => (step.target === CONFIG_FILE ? withPolicyNoted(found, step, choices) : step)),
      ...(await stubSteps(found)),
      ...settings.filter(isSwitch),
    ],
    advice: () => adviceAfter(found, request),
  };
}
