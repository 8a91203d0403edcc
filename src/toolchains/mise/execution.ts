// mise reads a project's config only if the user trusts its folder, and keeps a link to each config that it has read. The
// checkout gets a state folder of its own, in which it is trusted exactly as far as the user's folder is.

import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import type { DependencySharing, SharingContext } from '../../execution/dependency-sharing.ts';
import { fileAbove } from '../../execution/dependency-sharing.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { decode } from '../../model/decode.ts';
import { namesIn, readBytes, staysWithin } from '../../system/files.ts';
import { capture } from '../../system/spawn.ts';
import { expandHome, linkEntries, xdgFolder } from '../user-settings.ts';

/** The end of a config's path. What stands before it is the folder that the config applies to. */
const CONFIG =
  /(^|[/\\])(\.tool-versions|(\.config\/)?(\.?mise(\.[\w-]+)*|\.?mise\/(config(\.[\w-]+)*|conf\.d\/[^/]+))\.toml)$/;
const INHERITED = ['mise.toml', '.mise.toml', 'mise.local.toml', '.mise.local.toml'];
/** The folders of mise's state that hold the user's decisions, as links to the folders concerned. */
const DECISIONS = { trusted: 'trusted-configs', ignored: 'ignored-configs' };

/** One config in the checkout, and the place that it has or would have in the user's folder. */
interface Config {
  readonly copy: string;
  readonly original: string;
}

function configsOf({ checkout, current, files }: SharingContext): Config[] {
  const inside = [...files, ...current.ignored]
    .filter((path) => CONFIG.test(path) && staysWithin(checkout, path))
    .map((path) => ({ copy: join(checkout, path), original: join(current.sourceRoot, path) }));
  const above = [...INHERITED, '.tool-versions'].flatMap((name) => {
    const original = fileAbove(current.sourceRoot, name);
    return original ? [{ copy: join(dirname(checkout), name), original }] : [];
  });
  return [...inside, ...above].filter(({ copy }) => existsSync(copy));
}

/** With only its shims on PATH, mise is usually where its installer puts it. */
function findProgram(env: NodeJS.ProcessEnv): string | undefined {
  const name = process.platform === 'win32' ? 'mise.exe' : 'mise';
  const folders = [...(env.PATH ?? env.Path ?? '').split(delimiter), join(homedir(), '.local/bin')];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** What mise trusts as seen from `folder`: folders, or in paranoid mode files. This runs nothing from the configs. */
async function trustedFrom(folder: string, program: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  if (!existsSync(folder)) return [];
  const { stdout } = await capture([program, 'trust', '--show'], {
    cwd: folder,
    env: { ...env, PWD: folder, NO_COLOR: '1' },
  });
  return [...decode(stdout).matchAll(/^(.*): trusted\r?$/gm)].map(([, path = '']) => expandHome(path));
}

function hasSameContent({ copy, original }: Config): boolean {
  const bytes = readBytes(original);
  return bytes !== undefined && readBytes(copy)?.equals(bytes) === true;
}

function targetsOfLinksIn(folder: string): string[] {
  const links = namesIn(folder).map((name) => join(folder, name));
  return links.filter(existsSync).map((link) => realpathSync(link));
}

const DEPENDENCIES: DependencySharing = {
  localFiles: /^\.?mise(\.[\w-]+)*\.(toml|lock)$/,
  inheritedFiles: INHERITED,
  async prepare(sharing, env) {
    const configs = configsOf(sharing);
    const program = configs.length > 0 ? findProgram(env) : undefined;
    if (!program) return {};
    const userState = env.MISE_STATE_DIR || join(xdgFolder('state', env), 'mise');
    const ownState = join(sharing.scratchFolder, 'mise');
    mkdirSync(ownState);
    for (const name of Object.values(DECISIONS)) linkEntries(join(userState, name), join(ownState, name));
    const ignored = targetsOfLinksIn(join(userState, DECISIONS.ignored));
    // If this fails, the config stays untrusted, and mise says so in the command's output.
    const record = (...args: string[]): Promise<unknown> =>
      capture([program, 'trust', ...args], { cwd: sharing.scratchFolder, env: { ...env, MISE_STATE_DIR: ownState } });

    const answers = new Map<string, string[]>();
    for (const config of configs) {
      const folder = config.original.replace(CONFIG, '');
      const trusted = answers.get(folder) ?? (await trustedFrom(folder, program, env));
      answers.set(folder, trusted);
      const isTrusted = trusted.includes(folder) || (trusted.includes(config.original) && hasSameContent(config));
      if (ignored.includes(folder)) await record('--ignore', config.copy);
      else if (isTrusted) await record(config.copy);
    }
    return { env: { MISE_STATE_DIR: ownState } };
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
