// Has git really start a commit and a push, and sees whether the gate answers and git stops. Neither can go through:
// the commit's editor fails, and the push is a dry run to an empty folder.

import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { fieldsOf, gitClient, linesOf } from '../../git/client.ts';
import { locate } from '../../git/repository.ts';
import { GateError } from '../../model/error.ts';
import { lastLines } from '../../model/text.ts';
import { atExit } from '../../system/cleanup.ts';
import { gitEnvironment } from '../../system/environment.ts';
import { scratchFolder } from '../../system/scratch.ts';
import { runCommand } from '../../system/spawn.ts';
import { removeEmptyFolders } from '../files/edits.ts';
import { lefthookAlone } from '../hooks/lefthook.ts';
import { preCommitAlone } from '../hooks/pre-commit.ts';
import { PROBE } from '../hooks/probe.ts';
import { lastingPath } from '../hooks/reach.ts';
import type { Survey } from '../installation.ts';

export interface Firing {
  /** `ignored`: the gate refused, and git went on. */
  readonly outcome: 'stopped' | 'ignored' | 'unreached';
  /** What the hooks said instead. */
  readonly output: string;
}

const TIMEOUT_MS = 120_000;
const WENT_ON = 'git-went-on';
const IDENTITY = ['-c', 'user.name=agent-gate', '-c', 'user.email=agent-gate@localhost'];

async function inScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const scratch = scratchFolder();
  return use(scratch.path).finally(scratch.remove);
}

/** The user's other jobs are told to sit this one out. */
function probeEnvironment({ site, hooks }: Survey, token: string): NodeJS.ProcessEnv {
  const alone = { lefthook: lefthookAlone, 'pre-commit': preCommitAlone, husky: undefined, git: undefined };
  const env = Object.entries(gitEnvironment()).filter(([name]) => name.toUpperCase() !== 'PATH');
  return { ...Object.fromEntries(env), ...alone[hooks.manager]?.(site.root), PATH: lastingPath(), [PROBE]: token };
}

async function fire(found: Survey, cwd: string, args: readonly string[], extra?: NodeJS.ProcessEnv): Promise<Firing> {
  const token = randomUUID();
  const env = { ...probeEnvironment(found, token), ...extra };
  const { exitCode, output, timedOut } = await runCommand(['git', ...IDENTITY, ...args], {
    cwd,
    env,
    timeoutMs: TIMEOUT_MS,
  });
  const wentOn = exitCode === 0 || output.includes(WENT_ON);
  if (output.includes(token)) return { outcome: wentOn ? 'ignored' : 'stopped', output: '' };
  if (timedOut) {
    throw new GateError(`A hook was still running after ${TIMEOUT_MS / 1000} seconds, before the gate was reached.`);
  }
  return { outcome: 'unreached', output: wentOn ? '' : lastLines(output, 8) };
}

export function fireCommit(found: Survey, root: string): Promise<Firing> {
  return inScratch(async (scratch) => {
    const env = { GIT_INDEX_FILE: join(scratch, 'index'), GIT_EDITOR: `echo ${WENT_ON}; false` };
    const { indexFile } = await locate(root);
    if (existsSync(indexFile)) copyFileSync(indexFile, env.GIT_INDEX_FILE);
    // The pre-commit framework would stash what is not staged. Other managers would format what is.
    const level = found.hooks.manager === 'pre-commit' ? ['add', '--update'] : ['read-tree', '--reset', 'HEAD'];
    await gitClient(root, gitEnvironment())(level, { env, answers: [128] });
    return fire(found, root, ['commit', '--allow-empty', '--edit'], env);
  });
}

/** A commit that no ref leads to, holding only the hooks' own files as they are on disk. */
function wiringCommit({ site, git, hooks }: Survey): Promise<string> {
  return inScratch(async (scratch) => {
    const env = { GIT_INDEX_FILE: join(scratch, 'index') };
    const paths = hooks.files.map(({ path }) => path).filter((path) => !isAbsolute(path) && !path.startsWith('..'));
    const listing = ['--literal-pathspecs', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    const listed = fieldsOf(await git([...listing, '--', ...paths]));
    const input = listed.flatMap((path) => (existsSync(join(site.root, path)) ? `${path}\0` : [])).join('');
    await git(['update-index', '--add', '-z', '--stdin'], { env, input });
    const [tree = ''] = linesOf(await git(['write-tree'], { env }));
    return linesOf(await git([...IDENTITY, 'commit-tree', '--no-gpg-sign', '-m', 'A probe', tree]))[0] ?? '';
  });
}

export function firePush(found: Survey): Promise<Firing> {
  return inScratch(async (remote) => {
    const { site, git } = found;
    await git(['init', '--quiet', '--bare', '--template=', `--object-format=${site.objectFormat}`, remote]);
    return fire(found, site.root, ['push', '--dry-run', remote, `${await wiringCommit(found)}:refs/heads/probe`]);
  });
}

/** Adds a real worktree, of the hooks' files alone so that the size of the project does not matter. */
export function fireInNewWorktree(found: Survey): Promise<Firing> {
  return inScratch(async (root) => {
    const { site, git, hooks } = found;
    const worktrees = join(site.commonDir, 'worktrees');
    const forget = atExit(() => {
      rmSync(join(worktrees, basename(root)), { recursive: true, force: true });
      removeEmptyFolders(worktrees);
    });
    // Only the gate's own post-checkout hook knows to do nothing else during a probe.
    const runsOurs = hooks.files.some(({ path, wanted }) => wanted && path.endsWith('/post-checkout'));
    const quiet = runsOurs ? [] : ['-c', `core.hooksPath=${devNull}`];
    try {
      const add = ['worktree', 'add', '--quiet', '--detach', root, await wiringCommit(found)];
      const { exitCode, stderr } = await git([...quiet, ...add], {
        env: { [PROBE]: 'checkout' },
        answers: [1, 2, 127],
      });
      return exitCode === 0 ? await fireCommit(found, root) : { outcome: 'unreached', output: lastLines(stderr, 8) };
    } finally {
      forget();
    }
  });
}
